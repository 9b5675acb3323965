// The class's answers as they arrive: a row for each pupil, and what to teach again.
/** @import { DeskState, PupilRow, Ui, Word, WorkOverview } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { div, h, say } from "../dom.js";
import { field } from "./panel.js";

// A sign as well as a colour, for a washed-out projector and for colour-blind eyes.
/** @type {Record<string, string>} */
const SIGNS = { right: "✓", late: "↻", wrong: "✕", partly: "◐", open: "–", unreached: "" };

/**
 * @param {Ui} ui
 * @param {DeskState} desk
 */
export function workView(ui, { work }) {
  const { words } = ui;
  if (!work) return div("dw-room-page", h("p", {}, words.noWork));
  const collect = {
    label: words.collect,
    confirm: words.sureCollect,
    action: { type: "collect", on: 1 },
  };
  const reopen = { label: words.reopen, action: { type: "collect", on: 0 } };
  const marks = { label: words.saveMarks, action: { type: "marks" } };
  return [
    div(
      "dw-strip",
      h("h2", {}, work.title, work.collected && h("small", {}, ` ${words.collected}`)),
      Object.keys(work.parts).length > 0 && partsView(ui, work),
      work.columns.length > 0 &&
        buttonRow(ui, work.handsIn ? [work.collected ? reopen : collect, marks] : [marks]),
    ),
    work.flags.length > 0 &&
      h("p", { class: "dw-knock" }, `${words.editedWork}: ${work.flags.join("; ")}`),
    div("dw-split", div("dw-main", legendView(ui, work), gridView(ui, work)), adviceView(ui, work)),
  ];
}

/**
 * @param {Ui} ui
 * @param {WorkOverview} work
 */
function partsView(ui, { parts, part }) {
  /** @param {any} event */
  const onchange = (event) => ui.act({ type: "part", part: Number(event.target.value) });
  const options = Object.entries(parts).map(([value, title]) =>
    h("option", { key: value, value, selected: Number(value) === part && "" }, title),
  );
  return field(ui.words.workTab, "select", { name: "part", onchange }, options);
}

/**
 * @param {Ui} ui
 * @param {WorkOverview} work
 */
function gridView(ui, { columns, rows, title }) {
  const heads = columns.map((rule, n) => h("th", { scope: "col", title: rule }, n + 1));
  const { pupil, place, nobodyYet } = ui.words;
  return h(
    "div",
    { class: "dw-scroll", tabindex: 0, role: "region", "aria-label": title },
    h(
      "table",
      { class: "dw-grid" },
      h("tr", {}, h("th", { scope: "col" }, pupil), heads, h("th", { scope: "col" }, place)),
      rows.map((row) => rowView(ui, row)),
    ),
    !rows.length && h("p", { class: "dw-quiet" }, nobodyYet),
  );
}

/**
 * @param {Ui} ui
 * @param {PupilRow} row
 */
function rowView({ words }, { name, here, cells, at, place, stuck }) {
  const marks = cells.map(({ state, answer }, column) => {
    const parts = [words[/** @type {Word} */ (`${state}Cell`)], answer];
    const title = [...parts, column === at && words.atCell].filter(Boolean).join(", ");
    const props = { role: "img", title, "data-state": state, "data-at": column === at && "" };
    return h("td", {}, h("i", props, SIGNS[state]));
  });
  return h(
    "tr",
    { "data-stuck": !!stuck && "" },
    h("th", { scope: "row" }, h("bdi", {}, name), !here && h("small", {}, ` ${words.away}`)),
    marks,
    h("td", {}, place),
  );
}

/**
 * @param {Ui} ui
 * @param {WorkOverview} work
 */
function legendView({ words }, { rows }) {
  const used = new Set(rows.flatMap((row) => row.cells.map((cell) => cell.state)));
  /** @type {(props: object, state: string) => import("../dom.js").Spec} */
  const entry = (props, state) =>
    h(
      "span",
      {},
      h("i", { ...props, "aria-hidden": "true" }, SIGNS[state]),
      words[/** @type {Word} */ (`${state}Cell`)],
    );
  return div(
    "dw-legend",
    Object.keys(SIGNS).map((state) => used.has(state) && entry({ "data-state": state }, state)),
    rows.some((row) => row.at !== null) && entry({ "data-at": "" }, "at"),
  );
}

/**
 * @param {Ui} ui
 * @param {WorkOverview} work
 */
function adviceView(ui, { rows, mistakes, columns }) {
  const { words } = ui;
  const stuck = rows.filter((row) => row.stuck);
  return div(
    "dw-advice",
    stuck.length > 0 && [
      h("h3", {}, words.stuck),
      div(
        "dw-stuck",
        stuck.map(({ name, stuck }) => h("p", {}, h("b", {}, name), " ", h("small", {}, stuck))),
      ),
    ],
    h("h3", {}, words.mistakes),
    !mistakes.length && h("p", { class: "dw-quiet" }, words.noMistakes),
    mistakes.map(({ column, answer, mistake, pupils }) =>
      div(
        "dw-mistake",
        h("b", {}, say(answer ? words.mistake : words.mistakeIn, { number: column + 1, answer })),
        h("small", {}, `${columns[column]} · ${say(words.howMany, { count: pupils })}`),
        mistake && h("p", {}, mistake),
        buttonRow(ui, [{ label: words.askAll, action: { type: "ask", column } }]),
      ),
    ),
  );
}
