// The part of the felt that the table has, and how large its tiles can be drawn there.
/** @import { Layout, Scene, Ui } from "../types.js" */

// In ems, as the styles have it.
const NARROW_BELOW = 35;
const MARGIN = 12;

/** @param {Ui} ui */
export function isNarrow({ viewport: { stage, width, em = 14 } }) {
  return (stage?.[0] ?? width) < NARROW_BELOW * em;
}

/**
 * Beside a panel, the stage has what is left of the view's height. In a stack it has up to `tall`
 * times its width, and on a board in play it takes all that, so the hand never moves.
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {number} tall
 */
export function stageOf({ viewport, screen }, scene, tall) {
  const [across, measured] = viewport.stage ?? [viewport.width, 0];
  const down = (viewport.beside && measured) || Math.round(across * tall);
  return {
    across,
    /**
     * The size of half a tile at which a layout just fits.
     * @param {Layout} layout
     */
    unitFor: ({ box }) => Math.min((across - MARGIN) / box[2], (down - MARGIN / 2) / box[3]),
    /** @param {number} needed */
    styleFor(needed) {
      const reserved = !screen.page && !scene.outcome;
      return (
        !viewport.beside &&
        `height:${reserved ? down : Math.min(down, Math.ceil(needed + MARGIN / 2))}px`
      );
    },
  };
}
