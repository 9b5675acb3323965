// The question that is asked before a step that cannot be taken back.
/** @import { Ui } from "./types.js" */
import { button, centreOf, classes, div, first, h } from "./dom.js";

const MARGIN = 12;

/** @param {Ui} ui */
const dialogOf = (ui) => /** @type {HTMLDialogElement} */ (first(ui.root, ".dw-dialog"));

/**
 * It opens next to the button that asked, because the middle of a tall frame may be out of sight.
 * @param {Ui} ui
 * @param {HTMLElement} opener
 * @param {NonNullable<Ui["confirming"]>} confirming
 */
export function askFirst(ui, opener, confirming) {
  // Closing gives the focus back to where it was, and Safari gives none to a clicked button.
  opener.focus();
  ui.update({ confirming });
  const dialog = dialogOf(ui);
  dialog.showModal();
  const { width, height } = dialog.getBoundingClientRect();
  const { top, bottom } = opener.getBoundingClientRect();
  const [middleX, middleY] = centreOf(ui.root);
  const above = top - height - MARGIN;
  const fitsBelow = bottom + height + 2 * MARGIN < innerHeight;
  const y = !fitsBelow || (top > middleY && above > MARGIN) ? above : bottom + MARGIN;
  /** @type {(wanted: number, size: number) => string} */
  const inView = (wanted, size) => `clamp(${MARGIN}px, ${wanted}px, 100% - ${size + MARGIN}px)`;
  dialog.style.inset = `${inView(y, height)} auto auto ${inView(middleX - width / 2, width)}`;
}

/** @param {Ui} ui */
export function dialogView(ui) {
  if (!ui.confirming) return;
  const { question, label, action } = ui.confirming;
  // Whatever else asks first throws something away: answers, a game or a mark.
  const look = classes("dw-button dw-primary", action.type !== "hand-in" && "dw-loses");
  function close() {
    dialogOf(ui).close();
    ui.update({ confirming: null });
  }
  function agree() {
    close();
    ui.act(action);
  }
  return h(
    "dialog",
    { class: "dw-dialog", role: "alertdialog", "aria-label": question, oncancel: close },
    h("p", {}, question),
    div(
      "dw-buttons",
      // Cancel is first and so has the focus: one Enter too many does no harm.
      button({ key: "no", class: "dw-button", onclick: close }, ui.words.cancel),
      button({ key: "yes", class: look, onclick: agree }, label),
    ),
  );
}
