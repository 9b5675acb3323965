// A round's outcome, and the log and score sheet under the felt.
/** @import { Outcome, Scene, Sheet, Sum, Ui } from "../types.js" */
import { classes, div, h } from "../dom.js";

/** @param {Outcome} outcome */
export function outcomeView(outcome) {
  const many = outcome.sums.length > 1;
  return div(
    classes("dw-outcome", many && "dw-many"),
    div("dw-ending", h("strong", {}, outcome.title), h("p", {}, outcome.text)),
    outcome.sums.map((sum) => sumView(sum, many)),
  );
}

/** @param {Sum} tally */
export function tallyView(tally) {
  return h("div", { key: "tally", class: "dw-outcome dw-tally" }, sumView(tally, true));
}

/**
 * @param {Sum} sum
 * @param {boolean} named
 */
function sumView(sum, named) {
  return h(
    "div",
    { class: "dw-sum", role: "img", "aria-label": sum.text },
    named && h("strong", {}, sum.name),
    sum.figures.map((figure) =>
      h(
        "span",
        { class: "dw-figure" },
        figure.sign && h("i", {}, figure.sign),
        h("span", {}, h("b", {}, figure.value), h("small", {}, figure.caption)),
      ),
    ),
  );
}

/**
 * Under a board: the latest moves, newest first, and the points round by round.
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Sheet} sheet
 */
export function recordView(ui, scene, sheet) {
  const [heads, ...rows] = sheet.rows;
  return div(
    "dw-record",
    h(
      "ol",
      { class: "dw-log", reversed: "", tabindex: 0, "aria-label": ui.words.log },
      scene.log.map((line, index) => h("li", { key: index }, line)).reverse(),
    ),
    h(
      "details",
      { class: "dw-sheet", open: sheet.open && !ui.replaying && "" },
      h("summary", {}, sheet.title),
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
