// Getting handed-in work out of the browser: as a file, or as text to paste.
/** @import { Ui } from "./types.js" */
import { buttonRow } from "./buttons.js";
import { all, h } from "./dom.js";

/** @param {Ui} ui */
export function receiptView(ui) {
  const { words } = ui.kit;
  /**
   * @param {string} label
   * @param {() => void} onclick
   */
  const button = (label, onclick) =>
    h("button", { key: label, type: "button", class: "dw-button", onclick }, label);
  return h(
    "div",
    { class: "dw-receipt" },
    h("b", {}, words.send),
    h("textarea", { readonly: "", rows: 3, "aria-label": words.pasteText }, ui.pasteText),
    h(
      "div",
      { class: "dw-buttons" },
      button(words.download, () => download(ui)),
      button(words.copy, () => copy(ui)),
    ),
    h(
      "div",
      { class: "dw-clear" },
      words.shared,
      buttonRow(ui, [{ label: words.clear, confirm: words.sureClear, action: { type: "clear" } }]),
    ),
  );
}

/** @param {Ui} ui */
export function download({ screen: { deck, header } }) {
  const name = `${deck?.name} - ${header.title}`.replace(/[^\p{L}\p{M}\p{N} -]/gu, "_");
  const href = URL.createObjectURL(new Blob([deck?.receipt ?? ""], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `${name.slice(0, 80)}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {Ui} ui */
async function copy(ui) {
  /** @type {HTMLTextAreaElement} */ (all(ui.root, "textarea")[0]).select();
  let text = ui.kit.words.copied;
  try {
    await navigator.clipboard.writeText(ui.pasteText);
  } catch {
    text = ui.kit.words.selected;
  }
  ui.update({ notice: { tone: "plain", text } });
}

/**
 * The form that storage/pasted.py reads.
 * @param {string} receipt
 */
export async function toPaste(receipt) {
  const packed = new Blob([receipt]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `DOMINO1:${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}:END`;
}
