/** @import { Scene, Screen, Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { classes, div, h } from "../dom.js";
import { tableView } from "./layout.js";
import { leadChartView } from "./lead-chart.js";
import { reckoningView, recordView } from "./scores.js";
import { homeView, othersView, pileView } from "./seats.js";
import { unbroken } from "./tile.js";

/**
 * The felt, from the far side of the table to the near side, and a board's panel.
 * @param {Ui} ui
 * @param {Scene} scene
 */
export function sceneView(ui, scene) {
  const { page, sheet, chart } = ui.screen;
  // With no hand to play, the buttons are the next step, so they go where the eye is.
  const central = !scene.buttons.some((button) => button.action.type === "move");
  const buttons = buttonRow(ui, scene.buttons);
  const prompt = promptView(ui, scene);
  // A panel takes what there is to read, which leaves the felt to the tiles.
  const hasPanel = ui.viewport.beside && !page;
  const reckonsBeside = ui.viewport.beside && (!page || page.reckons);
  const laidOpen = !scene.live && !scene.outcome && scene.others.every((seat) => !seat.hidden);
  const discussed = hasPanel && (laidOpen || chart) && central && buttons;
  const held = scene.home.hidden + scene.home.shown.length;
  return [
    h(
      "div",
      // A new page has a new table, so that no tile slides over from the last.
      {
        key: `felt ${page?.key}`,
        class: classes("dw-felt", scene.picking && "dw-picking"),
        // After a click on the felt, Tab goes on to the hand.
        tabindex: -1,
      },
      othersView(ui, scene),
      tableView(ui, scene),
      !reckonsBeside && reckoningView(scene),
      div(
        classes("dw-near", held > 8 && !central && "dw-wide-hand"),
        div("dw-cue", !discussed && [prompt, central && buttons]),
        homeView(ui, scene),
        div(
          "dw-side",
          scene.piles.map((pile) => pileView(ui, pile, scene.live)),
          !central && buttons,
        ),
      ),
    ),
    !page &&
      div(
        "dw-panel",
        chart && leadChartView(chart),
        discussed && prompt,
        hasPanel && reckoningView(scene),
        sheet && recordView(ui, scene, sheet),
        discussed && buttons,
      ),
  ];
}

/** @param {Ui} ui */
export function currentNotice(ui) {
  return ui.notice ?? (ui.replaying ? undefined : ui.screen.notice);
}

/**
 * Whether a screen plays a wrong move out, and then sets the table for another try.
 * @param {Screen} screen
 */
export function isRefuted({ deck, rewind }) {
  return !!rewind?.length && !deck?.card?.done && deck?.card?.verdict?.tone === "wrong";
}

/**
 * Each step of a wrong move says that it was wrong. In a stack, the reason may be out of sight.
 * @param {Ui} ui
 * @param {Scene} scene
 */
function refutation({ replaying, screen, words, viewport, notice }, scene) {
  if (!isRefuted(screen)) return;
  if (replaying) return { tone: "wrong", text: `${words.refuted} ${scene.log.at(-1)}` };
  return viewport.beside || notice ? undefined : { tone: "wrong", text: words.whyBelow };
}

/**
 * One sentence: what just went wrong, or else what to do.
 * @param {Ui} ui
 * @param {Scene} scene
 */
export function promptView(ui, scene) {
  const notice = ui.selected ? null : (refutation(ui, scene) ?? currentNotice(ui));
  const waiting = ui.replaying && scene.log.at(-1);
  // A puzzle's prompt is its task, which is needed most while choosing.
  const choosing = `${ui.screen.page ? scene.prompt : ""} ${ui.words.chooseEnd}`;
  const text = notice?.text ?? (ui.selected ? choosing : waiting || scene.prompt);
  const kind = classes("dw-prompt", scene.live && "dw-live");
  return text && h("p", { class: kind, "data-tone": notice?.tone }, unbroken(text));
}
