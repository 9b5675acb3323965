// Getting handed-in work out of the browser: as a file, or as text to paste.
/** @import { Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { button, div, first, h } from "../dom.js";

/** @param {Ui} ui */
export function receiptView(ui) {
  const { words } = ui;
  return div(
    "dw-receipt",
    h("b", {}, ui.downloaded ? words.sendDownloaded : words.send),
    div(
      "dw-buttons",
      button({ class: "dw-button dw-primary", onclick: () => download(ui) }, words.download),
      button({ class: "dw-button", onclick: () => copy(ui) }, words.copy),
    ),
    h("textarea", { readonly: "", rows: 2, "aria-label": words.pasteLabel }, ui.pasteText),
    div(
      "dw-clear",
      words.shared,
      buttonRow(ui, [{ label: words.clear, confirm: words.sureClear, action: { type: "clear" } }]),
    ),
  );
}

/** @param {Ui} ui */
export function download(ui) {
  const { deck, header } = ui.screen;
  const name = `${deck?.name} - ${header.title}`.replace(/[^\p{L}\p{M}\p{N} -]/gu, "_");
  const href = URL.createObjectURL(new Blob([deck?.receipt ?? ""], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `${name.slice(0, 80)}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  ui.update({ downloaded: true });
}

/** @param {Ui} ui */
async function copy(ui) {
  /** @type {HTMLTextAreaElement} */ (first(ui.root, "textarea")).select();
  try {
    await navigator.clipboard.writeText(ui.pasteText);
    ui.tell(ui.words.copied);
  } catch {
    ui.tell(ui.words.copyByHand);
  }
}

/**
 * The form in which Python finds a hand-in among pasted text.
 * @param {string} receipt
 */
export async function toPaste(receipt) {
  const packed = new Blob([receipt]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `DOMINO1:${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}:END`;
}
