/** @import { Ui } from "../types.js" */

const SAME_SPOT = 16;

/**
 * Clicks that concern the whole widget.
 * @param {Ui} ui
 * @param {() => void} skipReplay
 */
export function guardClicks(ui, skipReplay) {
  let [x, y] = [0, 0];
  ui.root.addEventListener(
    "click",
    (event) => {
      const control = /** @type {Element} */ (event.target).closest("button, .dw-usable");
      // A browser calls two quick taps a double one even when they are a tile apart.
      const twice =
        event.detail > 1 && Math.hypot(event.screenX - x, event.screenY - y) < SAME_SPOT;
      [x, y] = [event.screenX, event.screenY];
      if (twice && (control || ui.replaying) && !control?.matches("[data-repeats]")) {
        event.stopPropagation();
        ui.tell(ui.words.doubleClick);
      } else if (ui.replaying) {
        // A move aimed at a table that is still changing is not meant for the final one.
        if (control?.closest(".dw-felt")) event.stopPropagation();
        skipReplay();
      }
    },
    { capture: true },
  );
}
