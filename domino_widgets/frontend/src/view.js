// A whole screen: the header, the felt, and the panel beside or under it.
/** @import { Pages, Ui } from "./types.js" */
import { buttonRow } from "./buttons.js";
import { dialogView } from "./dialog.js";
import { button, div, h, icon } from "./dom.js";
import { rulesButton } from "./rules.js";
import { currentNotice, sceneView } from "./table/felt.js";
import { isFullScreen } from "./viewport.js";

const CORNERS_OUT = "M2 7V2h5M13 2h5v5M18 13v5h-5M7 18H2v-5";
const CORNERS_IN = "M2 7h5V2M13 2v5h5M18 13h-5v5M7 18v-5H2";

/**
 * @param {Ui} ui
 * @param {string} announcement
 * @param {Pages} [pages]
 */
export function screenView(ui, announcement, pages) {
  const { header, page } = ui.screen;
  const warning = ui.trouble ?? ui.screen.warning;
  const notice = currentNotice(ui);
  return div(
    "",
    div(
      "dw-header",
      div("dw-title", h("b", {}, header.title), h("span", {}, header.detail)),
      page && pages?.progressView?.(ui, page.steps),
      rulesButton(ui),
      div("dw-tools", buttonRow(ui, header.buttons), fullScreenButton(ui)),
    ),
    warning && h("p", { class: "dw-warning", role: "alert" }, warning),
    page && pages?.introView?.(ui, page),
    ui.scene
      ? (pages?.sceneView ?? sceneView)(ui, ui.scene)
      : notice && h("p", { class: "dw-aside", "data-tone": notice.tone }, notice.text),
    page && pages?.replyView?.(ui, page),
    h("div", { class: "dw-spoken", "aria-live": "polite" }, announcement),
    dialogView(ui),
  );
}

/**
 * A phone has no room to gain, and some frames may not fill the screen.
 * @param {Ui} ui
 */
function fullScreenButton({ root, viewport, words }) {
  const full = isFullScreen(root);
  const label = full ? words.leaveFullScreen : words.fullScreen;
  return (
    (full || (document.fullscreenEnabled && viewport.width >= 560)) &&
    button(
      {
        key: "full",
        class: "dw-button dw-icon",
        title: label,
        "aria-label": label,
        onclick: () => (full ? document.exitFullscreen() : root.parentElement?.requestFullscreen()),
      },
      icon(full ? CORNERS_IN : CORNERS_OUT),
    )
  );
}
