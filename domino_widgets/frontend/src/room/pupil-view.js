// What a pupil in a room sees, on a page or in a notebook.
/** @import { Action, Button, Entry, Kit, PupilScreen, Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { button, div, first, h } from "../dom.js";
import { emblem, panel, stage, warning } from "./panel.js";

const TYPING_PAUSE = 700;

/**
 * @typedef {PupilScreen & {rules?: string, replies: {id: string, refusal?: string}[]}} Shown
 * @typedef {{kit: Kit, shown?: Shown, trouble?: string, buttons?: Button[],
 *   instead?: import("../dom.js").Child}} PupilState
 */

/**
 * @param {HTMLElement} parent
 * @param {(view: string, action: Action) => void} send
 * @returns {{show: (state: PupilState) => void, stop: () => void}}
 */
export function pupilView(parent, send) {
  /** @type {PupilState} */
  let state;
  /** @param {Action} action */
  const act = (action) => send(state.shown?.view ?? "", action);
  const frame = Object.assign(document.createElement("div"), { className: "dw-seated" });
  parent.append(frame);
  const bar = panel(frame, (ui) => barView(ui, state), act);
  const staged = stage(frame, bar, act);
  // A phone has no height to spare above the table.
  frame.append(/** @type {Element} */ (bar.root.parentElement));
  keepAsTyped(frame, () => state.shown?.screen, act);
  return {
    show(next) {
      const before = state?.shown;
      state = next;
      const { kit, shown } = next;
      bar.root.dataset.shows = shown?.screen ? "bar" : "page";
      bar.update({ kit, words: kit.words });
      if (shown === before) return;
      const text = shown?.replies.findLast((reply) => reply.refusal)?.refusal;
      const refused = text ? { notice: { tone: "plain", text } } : {};
      const screen = shown?.screen && { ...refused, ...shown.screen, rules: shown.rules };
      staged.show(shown?.view ?? "", shown?.kind ?? "", kit, screen);
      if (before && shown && before.view !== shown.view) frame.scrollIntoView({ block: "nearest" });
      else if (before?.kind === "question" && !isOver(before) && isOver(shown)) {
        first(parent, ".dw-reply")?.scrollIntoView({ block: "nearest" });
      }
    },
    stop: staged.stop,
  };
}

/**
 * The teacher may end a test at any moment, so a number is sent as soon as the typing stops.
 * @param {HTMLElement} frame
 * @param {() => Shown["screen"]} screen
 * @param {(action: Action) => void} act
 */
function keepAsTyped(frame, screen, act) {
  let timer = 0;
  frame.addEventListener("input", (event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const { deck, revision = 0 } = screen() ?? {};
      const answer = box.value.trim();
      if (box.isConnected && deck?.test && /\d$/.test(answer) && answer !== deck.card?.given) {
        act({ type: "answer", answer, number: deck.number, revision });
      }
    }, TYPING_PAUSE);
  });
}

/** @param {Shown} [shown] */
const isOver = (shown) => shown?.screen?.deck?.closed;

/**
 * @param {Ui} ui
 * @param {PupilState} state
 */
function barView(ui, { shown, trouble, buttons = [], instead }) {
  if (!shown) return instead ?? warning(trouble);
  const own = shown.buttons ?? [];
  return [
    div(
      "dw-room-bar",
      h("b", {}, shown.name),
      buttonRow(ui, shown.screen ? [...own, ...buttons] : buttons),
    ),
    warning(trouble || shown.warning),
    !shown.screen &&
      div(
        "dw-room-page",
        !shown.contents && emblem(ui.kit),
        h("h1", { "aria-live": "polite" }, shown.title),
        shown.text && h("p", {}, shown.text),
        shown.contents && contentsView(ui, shown.contents),
        buttonRow(ui, own),
      ),
  ];
}

/**
 * @param {Ui} ui
 * @param {Entry[]} entries
 */
function contentsView(ui, entries) {
  const next = entries.findIndex((entry) => !entry.done);
  return div(
    "dw-room-contents",
    entries.map(({ section, title, detail, done }, part) => [
      section && section !== entries[part - 1]?.section && h("h2", {}, section),
      button(
        {
          key: part,
          class: part === next ? "dw-button dw-primary" : "dw-button",
          onclick: () => ui.act({ type: "open", part }),
        },
        h("i", { "aria-hidden": "true" }, done ? "✓" : part + 1),
        h("b", {}, title),
        h("span", {}, detail),
      ),
    ]),
  );
}
