/** @import { Button, Ui } from "./types.js" */
import { centreOf, classes, h } from "./dom.js";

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
  const { picks, action } = button;
  const move = action.move;
  const disabled = button.disabled || (picks === "move" && !ui.picked.length);
  const primary = button.primary || (picks && ui.picked.length === ui.scene?.picking?.most);
  const lit = !!move && !ui.replaying && move === ui.screen.spotlight?.move;
  return h(
    "button",
    {
      key,
      type: "button",
      class: classes("dw-button", primary && "dw-primary", lit && "dw-spotlit"),
      "data-action": action.type,
      "data-move": move,
      "data-repeats": button.repeats && "",
      "aria-disabled": !!disabled && "true",
      "data-asking": confirming && ui.roomierSide,
      /** @param {MouseEvent} event */
      onclick(event) {
        if (disabled) return;
        const [x] = centreOf(/** @type {Element} */ (event.currentTarget));
        const roomierSide = x > centreOf(ui.root)[0] ? "left" : "right";
        if (button.confirm && !confirming) ui.update({ confirming: key, roomierSide });
        else if (picks) ui.act({ ...action, [picks]: [action[picks], ...ui.picked].join(" ") });
        else ui.act(action);
      },
      onblur() {
        // Deferred, because a blur can fire in the middle of a redraw.
        if (confirming) setTimeout(() => ui.confirming === key && ui.update({ confirming: null }));
      },
    },
    // The question lies over the label, so that no button moves from under the pointer.
    confirming ? [h("i", {}, button.label), h("b", {}, button.confirm)] : button.label,
  );
}
