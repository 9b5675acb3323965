/** @import { Ui } from "./types.js" */
import { all } from "./dom.js";

const SAME_SPOT = 16;

// Where focus goes when the element that had it is gone, best first.
const FOCUS_ORDER = [
  ".dw-felt .dw-primary",
  "button[data-mark=playable]",
  ".dw-hand button",
  ".dw-entry input",
  ".dw-reply .dw-primary",
  ".dw-felt .dw-button",
  ".dw-reply .dw-button:enabled",
];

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
        ui.update({ notice: { tone: "plain", text: ui.kit.words.doubleClick } });
      } else if (ui.replaying) {
        // A move aimed at a table that is still changing is not meant for the final one.
        if (control?.closest(".dw-felt")) event.stopPropagation();
        skipReplay();
      }
    },
    { capture: true },
  );
}

/**
 * The focused element, if it is inside `root`. Some hosts put widgets in a shadow root.
 * @param {HTMLElement} root
 */
export function focusWithin(root) {
  const { activeElement } = /** @type {Document | ShadowRoot} */ (root.getRootNode());
  return root.contains(activeElement) ? activeElement : null;
}

/** @param {HTMLElement} root */
export function focusNextStep(root) {
  const best = FOCUS_ORDER.flatMap((selector) => all(root, selector))[0];
  best?.focus({ preventScroll: true });
}
