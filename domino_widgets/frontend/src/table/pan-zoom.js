/** @import { Layout, Scene, Ui } from "../types.js" */
import { button, centreOf, div, first } from "../dom.js";
import { isNarrow, stageOf } from "./stage.js";

// Sizes of half a tile, in ems. A table that would have to be smaller than the first scrolls.
const [SMALLEST_WHOLE, SCROLLING, LARGEST] = [0.75, 1.1, 2.6];
const ZOOM_STEP = 1.35;

/**
 * How a table that grows in every direction sits in its window.
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Layout} layout
 */
export function framing(ui, scene, layout) {
  const { em = 14 } = ui.viewport;
  const stage = stageOf(ui, scene, isNarrow(ui) ? 0.8 : 0.5);
  const fit = Math.min(stage.unitFor(layout), LARGEST * em);
  const natural = scene.outcome || fit >= SMALLEST_WHOLE * em ? fit : SCROLLING * em;
  const unit = Math.max(fit, ui.zoom ?? natural);
  const style = stage.styleFor(layout.box[3] * Math.max(unit, natural));
  return { unit, fit, largest: 2 * LARGEST * em, style };
}

/**
 * @param {Ui} ui
 * @param {ReturnType<typeof framing>} frame
 */
export function zoomButtons(ui, { unit, fit, largest }) {
  const { words } = ui;
  /** @type {[string, string, number, boolean][]} */
  const controls = [
    ["−", words.zoomOut, unit / ZOOM_STEP, unit <= fit],
    ["+", words.zoomIn, unit * ZOOM_STEP, unit >= largest],
    [words.fit, words.fit, 0, unit <= fit],
  ];
  const buttons = controls.map(([label, name, zoom, disabled]) =>
    button(
      {
        key: name,
        class: "dw-button",
        "aria-label": name,
        "data-repeats": "",
        "aria-disabled": disabled && "true",
        onclick: () => disabled || zoomTo(ui, zoom),
      },
      label,
    ),
  );
  return div("dw-buttons dw-zoom", buttons);
}

/**
 * @param {Ui} ui
 * @param {number} zoom
 */
function zoomTo(ui, zoom) {
  const pane = first(ui.root, ".dw-pane");
  const x = (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth;
  const y = (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight;
  ui.jump({ zoom });
  pane.scrollTo(
    x * pane.scrollWidth - pane.clientWidth / 2,
    y * pane.scrollHeight - pane.clientHeight / 2,
  );
}

/**
 * Let a mouse drag the table. Touch and keys scroll it as they scroll anything.
 * @param {PointerEvent} event
 */
export function pan(event) {
  if (event.pointerType !== "mouse" || event.buttons !== 1) return;
  const pane = /** @type {HTMLElement} */ (event.currentTarget);
  pane.scrollBy(-event.movementX, -event.movementY);
}

/**
 * Scroll the table, and never the page, to what a hint points at or else the newest tile.
 * @param {HTMLElement} root
 */
export function followAction(root) {
  const pane = first(root, ".dw-pane");
  const focus =
    pane && first(pane, ".dw-end.dw-spotlit", ".dw-slot ~ [data-caption]", "[data-mark=latest]");
  if (!focus) return;
  const [[x, y], [u, v]] = [centreOf(focus), centreOf(pane)];
  const strayed = Math.abs(x - u) > pane.clientWidth / 3 || Math.abs(y - v) > pane.clientHeight / 3;
  if (strayed) pane.scrollBy(x - u, y - v);
}
