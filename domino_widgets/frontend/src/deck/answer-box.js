// An answer that is typed or picked, and then left, must not be lost without a word.
/** @import { Ui } from "../types.js" */
import { first } from "../dom.js";

/** @param {Ui} ui */
export function answerBox(ui) {
  return /** @type {HTMLInputElement | undefined} */ (first(ui.root, ".dw-entry input"));
}

/**
 * It reads the box that is on show now, so that no answer can pass to another question.
 * @param {Ui} ui
 */
export function keepTyped(ui) {
  const [box, { deck }] = [answerBox(ui), ui.screen];
  if (!deck?.card || !deck.test || !box?.value || !ui.edited) return;
  ui.act({ type: "answer", answer: box.value });
}

/**
 * Whether an answer is typed, picked or waiting for its end, but has not been sent.
 * @param {Ui} ui
 */
export function isUnchecked(ui) {
  return ui.selected || (ui.edited && (answerBox(ui)?.value || ui.picked[0]));
}

/**
 * @param {Ui} ui
 * @param {boolean} locked While a slow kernel turns the page, when typing would come too late.
 */
export function lockBox(ui, locked) {
  first(ui.root, ".dw-entry")?.toggleAttribute("inert", locked);
}

/** @param {Ui} ui */
export function keepTypedOnLeaving(ui) {
  const { root } = ui;
  /** @param {Event} event */
  const pressed = ({ target }) => /** @type {Element} */ (target).closest("button");
  const typing = () => answerBox(ui)?.matches(":focus");
  function keep() {
    removeEventListener("pagehide", keep);
    keepTyped(ui);
  }
  // Deferred, because the focus can leave in the middle of a redraw.
  root.addEventListener("focusout", () => queueMicrotask(keep));
  root.addEventListener("input", () => {
    ui.edited = true;
    addEventListener("pagehide", keep);
  });
  // The reply can move the buttons, so a press leaves the box only once it has become a click.
  root.addEventListener("mousedown", (event) => {
    if (typing() && pressed(event)) event.preventDefault();
  });
  root.addEventListener(
    "click",
    (event) => {
      if (!pressed(event)) return;
      if (typing()) pressed(event)?.focus();
      // Before the button acts. A window that has lost the focus never hears it leave the box.
      keepTyped(ui);
    },
    { capture: true },
  );
}
