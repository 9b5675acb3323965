/** @import { Button, Ui } from "./types.js" */
import { classes, h } from "./dom.js";

/**
 * A row of buttons. Disabled ones stay focusable, so that focus is never dropped.
 * @param {Ui} ui
 * @param {Button[]} buttons
 */
export function buttonRow(ui, buttons) {
  return (
    buttons.length > 0 &&
    h(
      "div",
      { class: "dw-buttons" },
      buttons.map((button) => actionButton(ui, button)),
    )
  );
}

/**
 * @param {Ui} ui
 * @param {Button} button
 */
function actionButton(ui, button) {
  const key = JSON.stringify(button.action);
  const confirming = !!button.confirm && ui.confirming === key;
  const move = button.action.move;
  const lit = !!move && !ui.replaying && move === ui.screen.spotlight?.move;
  return h(
    "button",
    {
      key,
      type: "button",
      class: classes("dw-button", button.primary && "dw-primary", lit && "dw-spotlit"),
      "data-action": button.action.type,
      "data-move": move,
      "aria-disabled": !!button.disabled && "true",
      onclick() {
        if (button.disabled) return;
        if (button.confirm && !confirming) ui.update({ confirming: key });
        else ui.act(button.action);
      },
      onblur() {
        // Deferred, because a blur can fire in the middle of a redraw.
        if (confirming) setTimeout(() => ui.update({ confirming: null }));
      },
    },
    confirming ? button.confirm : button.label,
  );
}
