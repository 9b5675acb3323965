// What keys do inside a widget, and which of them a notebook may see.
/** @import { Ui } from "../types.js" */
import { all, first } from "../dom.js";

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
// Notebooks go by these codes, which are the same on a Greek or a Russian keyboard.
const [Y_KEY, Z_KEY] = [89, 90];

/**
 * @param {Ui} ui
 * @param {() => void} skipReplay
 */
export function guardKeys(ui, skipReplay) {
  for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
    ui.root.addEventListener(type, (event) => {
      // The dialog has the browser's own keys, and a notebook none.
      if (ui.confirming) return event.stopPropagation();
      const command = event.ctrlKey || event.metaKey;
      const held = command || event.altKey;
      if (event.key === "Enter" && (held || event.shiftKey)) return runKey(ui, event);
      if (command && !event.altKey && [Y_KEY, Z_KEY].includes(event.keyCode)) {
        return undoKey(ui, event);
      }
      if (event.key === "Tab" || held) return;
      // Notebooks treat plain keys as commands: "d d" would delete the cell.
      event.stopPropagation();
      if (type !== "keydown") return;
      if (ui.replaying && [" ", "Enter", "Escape"].includes(event.key)) {
        event.preventDefault();
        if (!event.repeat) skipReplay();
      } else plainKey(ui, event);
    });
  }
}

/**
 * Running the cell again makes a new widget, so where that loses work or signs a pupil out,
 * it takes a second press.
 * @param {Ui} ui
 * @param {KeyboardEvent} event
 */
function runKey(ui, event) {
  const { unsaved, deck } = ui.screen;
  const text = unsaved ? ui.words.rerun : deck?.name && !deck.signIn ? ui.words.rerunNamed : "";
  const typing = /** @type {Element} */ (event.target).matches("input");
  if (!typing && (!text || (ui.notice?.text === text && !event.repeat))) return;
  event.stopPropagation();
  event.preventDefault();
  if (!typing && event.type === "keydown") {
    ui.update({ selected: null, notice: { tone: "wrong", text } });
  }
}

/**
 * A notebook would undo the last change to the cell's code.
 * @param {Ui} ui
 * @param {KeyboardEvent} event
 */
function undoKey(ui, event) {
  event.stopPropagation();
  event.preventDefault();
  const type = event.keyCode === Z_KEY && !event.shiftKey ? "undo" : "redo";
  const offered = ui.screen.header.buttons.find((button) => button.action.type === type);
  const once = event.type === "keydown" && !event.repeat;
  if (offered && !offered.disabled && once) ui.act(offered.action);
}

/**
 * @param {Ui} ui
 * @param {KeyboardEvent} event
 */
function plainKey(ui, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const { key } = event;
  if (event.repeat && key === "Enter") event.preventDefault();
  if (/^\d$/.test(key)) first(ui.root, ".dw-entry input")?.focus();
  if (key === "Escape") {
    if (ui.selected) first(ui.root, ".dw-hand [aria-pressed=true]")?.focus();
    // In a test, the picked tiles are the answer that stands.
    ui.update({ picked: ui.screen.deck?.test ? ui.picked : [], selected: null });
    if (ui.screen.deck?.signIn === "rename") ui.act({ type: "begin" });
  }
  const group = target.closest(
    ".dw-hand, .dw-tiles, .dw-table, .dw-ends, .dw-steps, .dw-choices, .dw-buttons",
  );
  const step = ARROW_STEPS[key];
  if (!group || !step) return;
  event.preventDefault();
  const buttons = all(
    group,
    target.matches(".dw-open") ? ".dw-open" : "button, .dw-tile[tabindex]",
  );
  buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
}
