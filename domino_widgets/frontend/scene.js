/** @import { Outcome, Scene, Sheet, Sum, Ui } from "./types.js" */
import { buttonRow } from "./buttons.js";
import { classes, h } from "./dom.js";
import { homeView, pileView, seatView } from "./seats.js";
import { tableView } from "./table.js";

/**
 * The felt, from the far side of the table to the near side.
 * @param {Ui} ui
 * @param {Scene} scene
 */
export function sceneView(ui, scene) {
  // With no hand to play, the buttons are the next step, so they go where the eye is.
  const central = !scene.buttons.some((button) => button.action.type === "move");
  const buttons = buttonRow(ui, scene.buttons);
  return h(
    "div",
    // A new page has a new table, so that no tile slides over from the last.
    {
      key: `felt ${ui.screen.page?.key}`,
      class: classes("dw-felt", scene.picking && "dw-picking"),
    },
    h(
      "ul",
      { class: "dw-others" },
      scene.others.map((seat) => seatView(ui, seat)),
    ),
    tableView(ui, scene),
    scene.outcome ? outcomeView(scene.outcome) : scene.table.tally && tallyView(scene.table.tally),
    h("div", { class: "dw-cue" }, promptView(ui, scene), central && buttons),
    h(
      "div",
      { class: "dw-near" },
      homeView(ui, scene),
      h(
        "div",
        { class: "dw-side" },
        scene.piles.map((pile) => pileView(ui, pile, scene.live)),
        !central && buttons,
      ),
    ),
  );
}

/** @param {Ui} ui */
export function currentNotice(ui) {
  return ui.notice ?? (ui.replaying ? undefined : ui.screen.notice);
}

/**
 * One sentence: what just went wrong, or else what to do.
 * @param {Ui} ui
 * @param {Scene} scene
 */
function promptView(ui, scene) {
  const notice = ui.selected ? null : currentNotice(ui);
  const waiting = ui.replaying && scene.log.at(-1);
  // A puzzle's prompt is its task, which is needed most while choosing.
  const choosing = `${ui.screen.page ? scene.prompt : ""} ${ui.kit.words.chooseEnd}`;
  const text = notice?.text ?? (ui.selected ? choosing : waiting || scene.prompt);
  const kind = classes("dw-prompt", scene.live && "dw-live");
  return text && h("p", { class: kind, "data-tone": notice?.tone }, text);
}

/** @param {Outcome} outcome */
function outcomeView(outcome) {
  const many = outcome.sums.length > 1;
  return h(
    "div",
    { class: classes("dw-outcome", many && "dw-many") },
    h("div", { class: "dw-ending" }, h("strong", {}, outcome.title), h("p", {}, outcome.text)),
    outcome.sums.map((sum) => sumView(sum, many)),
  );
}

/** @param {Sum} tally */
function tallyView(tally) {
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
  return h(
    "div",
    { class: "dw-record" },
    h(
      "ol",
      { class: "dw-log", reversed: "", tabindex: 0, "aria-label": ui.kit.words.log },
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
