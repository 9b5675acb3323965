/** @import { Ui } from "../types.js" */

const SAME_SPOT = 16;
// A key has no double click of its own, so two presses within this time are taken for one.
const DOUBLE_PRESS = 500;
// Slower clicks on one control are each meant, though a browser counts them as a double click.
const DELIBERATE = 300;
// Nobody reads and answers a new question within this time.
const TOO_SOON = 800;

/**
 * Clicks that concern the whole widget. Returns the means to show that one has been taken.
 * @param {Ui} ui
 * @param {() => void} skipReplay
 */
export function guardClicks(ui, skipReplay) {
  let [x, y, time] = [0, 0, 0];
  /** @type {string | undefined} */
  let page;
  /** @type {Element | null} */
  let control = null;
  /** @type {Element | null} */
  let previous = null;
  /** @type {(Animation | undefined)[]} */
  const fades = [];
  ui.root.addEventListener(
    "click",
    (event) => {
      const { detail, screenX, screenY, timeStamp } = event;
      control = /** @type {Element} */ (event.target).closest("button, .dw-usable");
      const since = timeStamp - time;
      const unread =
        since < TOO_SOON &&
        page !== ui.screen.page?.key &&
        control?.matches(".dw-choice, .dw-tile");
      const double = detail > 1 && (control !== previous || since < DELIBERATE);
      // A browser calls two quick taps a double one even when they are a tile apart.
      const twice = detail
        ? (double || unread) && Math.hypot(screenX - x, screenY - y) < SAME_SPOT
        : // A card's end is focused as its tile is chosen, and there a first try cannot be undone.
          control?.matches("[data-shows=card] .dw-end") && since < DOUBLE_PRESS;
      [x, y, time, page, previous] = [screenX, screenY, timeStamp, ui.screen.page?.key, control];
      if (twice && (control || ui.replaying) && !control?.matches("[data-repeats]")) {
        event.stopPropagation();
        ui.tell(detail ? ui.words.doubleClick : ui.words.doublePress);
      } else if (ui.replaying) {
        // A move aimed at a table that is still changing is not meant for the final one.
        if (control?.closest(".dw-felt")) event.stopPropagation();
        skipReplay();
      }
    },
    { capture: true },
  );
  return {
    mark() {
      // A prompt reply comes before the fade begins, and so costs no extra paint.
      fades.push(control?.animate({ opacity: 0.5 }, { delay: 60, fill: "forwards" }));
      control = null;
    },
    clear() {
      for (const fade of fades.splice(0)) fade?.cancel();
    },
  };
}
