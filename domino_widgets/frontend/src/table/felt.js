/** @import { Scene, Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { classes, div, h } from "../dom.js";
import { tableView } from "./layout.js";
import { outcomeView, tallyView } from "./scores.js";
import { homeView, othersView, pileView } from "./seats.js";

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
    othersView(ui, scene),
    tableView(ui, scene),
    scene.outcome ? outcomeView(scene.outcome) : scene.table.tally && tallyView(scene.table.tally),
    div("dw-cue", promptView(ui, scene), central && buttons),
    div(
      "dw-near",
      homeView(ui, scene),
      div(
        "dw-side",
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
  const choosing = `${ui.screen.page ? scene.prompt : ""} ${ui.words.chooseEnd}`;
  const text = notice?.text ?? (ui.selected ? choosing : waiting || scene.prompt);
  const kind = classes("dw-prompt", scene.live && "dw-live");
  return text && h("p", { class: kind, "data-tone": notice?.tone }, text);
}
