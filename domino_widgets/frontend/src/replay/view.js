// A replay's buttons, its note and its list of moves.
/** @import { Line, Panel, ReplayScreen, Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { NO_MATHJAX } from "../deck/view.js";
import { button, classes, div, h, icon, say } from "../dom.js";
import { reckoningView } from "../table/scores.js";
import { unbroken } from "../table/tile.js";

/** @typedef {(from: (place: number) => number) => void} Go */

/** @param {Ui} ui */
export function panelOf(ui) {
  return /** @type {ReplayScreen} */ (ui.screen).replay;
}

/**
 * The furthest place that can be gone to.
 * @param {Panel} panel
 */
export function reachOf({ stop, last }) {
  return stop ?? last;
}

/**
 * @param {Ui} ui
 * @param {Go} go
 */
export function roundsView(ui, go) {
  const panel = panelOf(ui);
  const { rounds } = panel;
  return (
    rounds.length > 1 &&
    h(
      "select",
      {
        class: "dw-button dw-rounds",
        "aria-label": ui.words.goToRound,
        /** @param {{target: HTMLSelectElement}} event */
        onchange: ({ target }) => go(() => Number(target.value)),
      },
      rounds.map(({ place }, index) =>
        h(
          "option",
          { key: place, value: place, disabled: place > reachOf(panel) && "" },
          say(ui.words.roundOf, { number: index + 1, count: rounds.length }),
        ),
      ),
    )
  );
}

/**
 * Buttons that are of no use stay focusable, so that focus is never dropped.
 * @param {Ui} ui
 * @param {Go} go
 */
export function controlsView(ui, go) {
  const [panel, { words }] = [panelOf(ui), ui];
  const { place, nextNote, stop } = panel;
  /**
   * @param {string} label
   * @param {number} step
   * @param {string} path
   */
  const stepper = (label, step, path) =>
    button(
      {
        key: label,
        class: classes("dw-button dw-icon", step === 1 && "dw-forward dw-primary"),
        title: label,
        "aria-label": label,
        "aria-disabled": place === (step < 0 ? 0 : reachOf(panel)) && "true",
        "data-repeats": "",
        onclick: () => go((from) => from + step),
      },
      icon(path),
    );
  const note = Math.min(nextNote ?? Infinity, stop ?? Infinity);
  const noNote = note === Infinity || note === place;
  return div(
    `dw-controls ${NO_MATHJAX}`,
    stepper(words.toStart, -Infinity, "M5 3v14M15 3L8 10l7 7"),
    stepper(words.stepBack, -1, "M13 3L6 10l7 7"),
    stepper(words.stepOn, 1, "M7 3l7 7L7 17"),
    stepper(words.toEnd, Infinity, "M15 3v14M5 3l7 7L5 17"),
    panel.hasNotes &&
      button(
        {
          class: "dw-button",
          "aria-disabled": noNote && "true",
          "data-repeats": "",
          onclick: () => noNote || go(() => note),
        },
        words.nextNote,
      ),
    // Under the table, a phone would have it out of sight.
    !ui.viewport.beside && noteView(ui),
  );
}

/** @param {Ui} ui */
function noteView(ui) {
  const panel = panelOf(ui);
  const { place, heading, html, stop, last } = panel;
  const help = !place && !html && ui.words.stepHelp;
  const atEnd = place === last && stop === null;
  const again = { label: ui.words.guessAgain, action: { type: "go", place: 0, passed: 0 } };
  const restart = panel.passed && (atEnd || !place) ? [again] : [];
  return h(
    "div",
    { class: "dw-comment", "aria-live": "polite", "data-asks": place === stop && "" },
    html &&
      h(
        "div",
        // A long note scrolls, which a keyboard must be able to do too.
        { key: heading, class: "dw-said dw-scrolls", tabindex: 0 },
        h("strong", {}, heading),
        h("div", { class: "dw-prose", html }),
      ),
    help && h("p", {}, help),
    buttonRow(ui, [...panel.buttons, ...restart]),
  );
}

/**
 * @param {Ui} ui
 * @param {Go} go
 */
export function panelView(ui, go) {
  const panel = panelOf(ui);
  const { rounds, round, lines } = panel;
  const rows = [...rounds.slice(0, round), ...lines, ...rounds.slice(round)];
  const result = ui.viewport.beside && ui.scene && reckoningView(ui.scene);
  return div(
    `dw-study dw-panel ${NO_MATHJAX}`,
    ui.viewport.beside && noteView(ui),
    result && h("div", { class: "dw-result dw-scrolls", tabindex: 0 }, result),
    h(
      "div",
      { class: "dw-moves dw-scrolls", role: "group", "aria-label": ui.words.moveList },
      rows.map((line) => lineView(ui, line, go)),
    ),
  );
}

/**
 * @param {Ui} ui
 * @param {Line} line
 * @param {Go} go
 */
function lineView(ui, { place, number, text, noted }, go) {
  const [panel, { words }] = [panelOf(ui), ui];
  const current = place === panel.place;
  const beyond = place > reachOf(panel);
  const said = place === panel.stop ? words.yourGuess : !(number && beyond) && text;
  return button(
    {
      key: place,
      class: classes("dw-move", !number && "dw-round", place === panel.stop && "dw-asked"),
      // The arrow keys reach the other moves, so Tab passes them all in one press.
      tabindex: current ? 0 : -1,
      "aria-current": current && "step",
      "data-ahead": place > panel.place && "",
      "data-repeats": "",
      onclick: () => go(() => place),
    },
    number && h("b", {}, number),
    said
      ? h("span", {}, unbroken(said))
      : h("span", { role: "img", "aria-label": words.notShown }, "· · ·"),
    noted && h("i", { role: "img", title: words.hasNote, "aria-label": words.hasNote }),
  );
}
