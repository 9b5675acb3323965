/** @import { Button, Ui } from "./types.js" */
import { askFirst } from "./dialog.js";
import { button, classes, div, h } from "./dom.js";

/**
 * A row of buttons. Disabled ones stay focusable, so that focus is never dropped.
 * @param {Ui} ui
 * @param {Button[]} buttons
 */
export function buttonRow(ui, buttons) {
  const row = buttons.map((each) => actionButton(ui, each));
  return row.length > 0 && div("dw-buttons", row);
}

/**
 * @param {Ui} ui
 * @param {Button & {confirmsIf?: (ui: Ui) => unknown, confirmLabel?: string}} spec
 * @param {MouseEvent} event
 */
export function press(ui, spec, event) {
  const { label, action, confirm, confirmsIf = () => true, picks } = spec;
  const opener = /** @type {HTMLElement} */ (event.currentTarget);
  if (confirm && confirmsIf(ui)) {
    askFirst(ui, opener, { question: confirm, label: spec.confirmLabel ?? label, action });
  } else if (picks) ui.act({ ...action, [picks]: [action[picks], ...ui.picked].join(" ") });
  else ui.act(action);
}

/**
 * @param {Ui} ui
 * @param {Button} spec
 */
function actionButton(ui, spec) {
  const { label, action, picks } = spec;
  const move = action.move;
  const disabled = spec.disabled || (picks === "move" && !ui.picked.length);
  const primary = spec.primary || (picks && ui.picked.length === ui.scene?.picking?.most);
  const lit = !!move && !ui.replaying && move === ui.screen.spotlight?.move;
  return button(
    {
      key: JSON.stringify(action),
      class: classes("dw-button", primary && "dw-primary", lit && "dw-spotlit"),
      "data-action": action.type,
      "data-move": move,
      "aria-description": spec.note,
      "data-repeats": spec.repeats && "",
      "aria-disabled": !!disabled && "true",
      onclick: (/** @type {MouseEvent} */ event) => disabled || press(ui, spec, event),
    },
    label,
    spec.note && h("small", { "aria-hidden": "true" }, spec.note),
  );
}
