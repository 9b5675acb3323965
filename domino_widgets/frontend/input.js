/** @import { Ui } from "./types.js" */
import { all } from "./dom.js";

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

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
 * Keys and clicks that concern the whole widget.
 * @param {Ui} ui
 * @param {() => void} skipReplay
 */
export function guardInput(ui, skipReplay) {
  for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
    ui.root.addEventListener(type, (event) => {
      // Notebooks treat plain keys as commands: "d d" would delete the cell.
      const runsCell = event.key === "Enter" && event.shiftKey;
      if (event.key === "Tab" || runsCell || event.ctrlKey || event.metaKey || event.altKey) return;
      event.stopPropagation();
      if (type !== "keydown") return;
      if (ui.replaying && [" ", "Enter", "Escape"].includes(event.key)) {
        event.preventDefault();
        if (!event.repeat) skipReplay();
      } else keyPressed(ui, event);
    });
  }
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
 * @param {Ui} ui
 * @param {KeyboardEvent} event
 */
function keyPressed(ui, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (/^\d$/.test(event.key)) all(ui.root, ".dw-entry input")[0]?.focus();
  if (event.key === "Escape" && ui.picked.length) ui.update({ picked: [] });
  if (event.key === "Escape" && ui.selected) {
    all(ui.root, ".dw-hand [aria-pressed=true]")[0]?.focus();
    ui.update({ selected: null });
  }
  const group = target.closest(
    ".dw-hand, .dw-table, .dw-ends, .dw-steps, .dw-choices, .dw-buttons",
  );
  const step = ARROW_STEPS[event.key];
  if (!group || !step) return;
  event.preventDefault();
  const buttons = all(group, target.matches(".dw-open") ? ".dw-open" : "button");
  buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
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
