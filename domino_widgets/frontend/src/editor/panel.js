// Beside the editor's felt: its settings, its faults, and what can be done with the position.
/** @import { EditorPanel, Report, Setting, Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { copyBox } from "../clipboard.js";
import { button, div, h } from "../dom.js";
import { unbroken } from "../table/tile.js";

/**
 * @param {Ui} ui
 * @param {EditorPanel} panel
 */
export function panelView(ui, { settings, status, faults, report, buttons, clip }) {
  // On a phone the felt's own notice is out of sight.
  const copied = ui.notice?.text === ui.words.copied && ui.words.copied;
  return div(
    "dw-panel dw-editing",
    settings.map((setting) => settingView(ui, setting)),
    h(
      "div",
      // A long list scrolls, which a keyboard must be able to do too.
      { class: "dw-findings dw-scrolls", tabindex: 0, "aria-live": "polite" },
      report
        ? reportView(report)
        : h("p", { "data-tone": faults.length ? "wrong" : "right" }, unbroken(status)),
      !!clip?.advice && div("dw-pasting", clip.advice),
      faults.length > 0 &&
        h(
          "ul",
          {},
          faults.map((fault) => h("li", {}, unbroken(fault))),
        ),
    ),
    buttonRow(ui, buttons),
    clip &&
      div(
        "dw-clip",
        h("textarea", { readonly: "", rows: 6, "aria-label": clip.label }, clip.text),
        button({ class: "dw-button", onclick: () => copyBox(ui) }, copied || clip.label),
      ),
  );
}

/**
 * @param {Ui} ui
 * @param {Setting} setting
 */
function settingView(ui, { type, label, options, chosen }) {
  return h(
    "label",
    { key: type, class: "dw-setting" },
    h("span", {}, label),
    h(
      "select",
      {
        class: "dw-button",
        "data-chosen": chosen,
        /** @param {{target: HTMLSelectElement}} event */
        onchange: ({ target }) => ui.act({ type, index: target.selectedIndex }),
      },
      options.map((option) => h("option", {}, option)),
    ),
  );
}

/** @param {Report} report */
function reportView({ title, rows: [heads, ...rows] }) {
  /** @type {(tag: string, cells: string[]) => import("../dom.js").Spec} */
  const row = (tag, cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, {}, unbroken(cell))),
    );
  return h(
    "table",
    {},
    h("caption", {}, title),
    row("th", heads),
    rows.map((cells) => row("td", cells)),
  );
}
