// Getting handed-in work out of the browser: as a file, or as text to paste.
/** @import { Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { copyBox } from "../clipboard.js";
import { button, classes, div, h } from "../dom.js";

/** @param {Ui} ui */
export function receiptView(ui) {
  const { words } = ui;
  const sure = surelyDownloads();
  const afterwards = sure ? words.sendDownloaded : words.sendUnsure;
  const fetchIt = ui.downloaded && sure ? words.downloadAgain : words.download;
  /** @param {boolean} primary */
  const look = (primary) => classes("dw-button", primary && "dw-primary");
  return div(
    "dw-receipt",
    h("b", {}, ui.downloaded ? afterwards : words.send),
    div(
      "dw-buttons",
      button({ class: look(sure), onclick: () => downloadAgain(ui) }, fetchIt),
      button({ class: look(!sure), onclick: () => copyBox(ui) }, words.copy),
    ),
    h("textarea", { readonly: "", rows: 2, "aria-label": words.pasteLabel }, ui.pasteText),
    div(
      "dw-clear",
      words.shared,
      buttonRow(ui, [{ label: words.clear, confirm: words.sureClear, action: { type: "clear" } }]),
    ),
  );
}

/** A sandbox drops a download without a word, and another site's frame may be one. */
function surelyDownloads() {
  /** @type {Window} */
  let view = window;
  for (; view !== view.parent; view = view.parent) {
    const frame = /** @type {HTMLIFrameElement | null} */ (view.frameElement);
    if (!frame) return false;
    if (frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads")) return false;
  }
  // A server can sandbox a whole page, which then has no origin.
  return view.origin !== "null" || view.location.protocol === "file:";
}

/** @param {Ui} ui */
function downloadAgain(ui) {
  download(ui);
  if (!surelyDownloads()) ui.tell(ui.words.noDownload);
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

/**
 * The form in which Python finds a hand-in among pasted text.
 * @param {string} receipt
 */
export async function toPaste(receipt) {
  const packed = new Blob([receipt]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `DOMINO1:${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}:END`;
}
