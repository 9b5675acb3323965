/** @import { Ui } from "./types.js" */
import { first } from "./dom.js";

/**
 * Copy the text in the view's box.
 * @param {Ui} ui
 */
export async function copyBox(ui) {
  const box = /** @type {HTMLTextAreaElement} */ (first(ui.root, "textarea"));
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    ui.tell(ui.words.copied);
  } catch {
    // A frame that is refused the clipboard may still copy what is selected.
    ui.tell(document.execCommand("copy") ? ui.words.copied : ui.words.copyByHand);
  }
}
