// A round's outcome, and a board's log and score sheet.
/** @import { Outcome, Scene, ScoreSheet, Sum, Ui } from "../types.js" */
import { all, classes, div, first, h } from "../dom.js";
import { unbroken } from "./tile.js";

/**
 * A round's result, or else the sum that is kept up as play goes on.
 * @param {Scene} scene
 */
export function reckoningView({ outcome, table: { tally } }) {
  if (outcome) return outcomeView(outcome);
  return tally && h("div", { key: "tally", class: "dw-outcome dw-tally" }, sumView(tally, true));
}

/** @param {Outcome} outcome */
function outcomeView(outcome) {
  const many = outcome.sums.length > 1;
  return div(
    classes("dw-outcome", many && "dw-many"),
    div("dw-ending", h("strong", {}, outcome.title), h("p", {}, unbroken(outcome.text))),
    outcome.sums.map((sum) => sumView(sum, many)),
  );
}

/**
 * @param {Sum} sum
 * @param {boolean} named
 */
function sumView(sum, named) {
  const figures = sum.figures.map(({ sign, value, caption }) =>
    div("dw-figure", h("i", {}, sign), h("b", {}, value), h("small", {}, caption)),
  );
  return h(
    "div",
    { class: "dw-sum", role: "img", "aria-label": sum.text },
    named && h("strong", {}, sum.name),
    div("dw-terms", figures.slice(0, -1)),
    figures.at(-1),
  );
}

/**
 * A sheet that is short of room scrolls, and it is the latest round that explains the total.
 * @param {HTMLElement} root
 */
export function showLatestRound(root) {
  const sheet = first(root, ".dw-sheet[open]");
  if (!sheet) return;
  // Rounds that are sure to come have empty rows.
  const [latest, total] = all(sheet, "tr:has(td:not(:empty))").slice(-2);
  if (total) {
    sheet.scrollTop += latest.getBoundingClientRect().bottom - total.getBoundingClientRect().top;
  }
}

/**
 * A sheet may open below the fold, which it does only once the click is over.
 * @param {HTMLElement} root
 */
function showSheet(root) {
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  requestAnimationFrame(() =>
    first(root, ".dw-sheet[open]")?.scrollIntoView({ block: "nearest", behavior }),
  );
}

/**
 * The latest moves, newest first, and the points round by round.
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {ScoreSheet} sheet
 */
export function recordView(ui, scene, sheet) {
  const [heads, ...rows] = sheet.rows;
  return div(
    "dw-record",
    h(
      "ol",
      { class: "dw-log", reversed: "", tabindex: 0, "aria-label": ui.words.log },
      scene.log.map((line, index) => h("li", { key: index }, unbroken(line))).reverse(),
    ),
    h(
      "details",
      {
        class: "dw-sheet",
        open: sheet.open && !ui.replaying && "",
        ontoggle: () => showLatestRound(ui.root),
        style: `--rows:${sheet.rows.length}`,
      },
      h("summary", { onclick: () => showSheet(ui.root) }, sheet.title),
      h(
        "table",
        {},
        h(
          "tr",
          {},
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
        rows.map(([name, ...cells]) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, name),
            cells.map((cell) => h("td", {}, cell)),
          ),
        ),
      ),
    ),
  );
}
