// All that the editor adds to a view.
/** @import { EditorScreen, Paging } from "../types.js" */
import { sceneView } from "../table/felt.js";
import { benchView } from "./bench.js";
import { panelView } from "./panel.js";

// These name their tiles or their value, so they mean the same after any other edit.
const EDITS = ["put", "turn-round", "players", "turn", "unplaced"];

/** @type {Paging} */
export function editorPaging(ui) {
  const shown = () => /** @type {EditorScreen} */ (ui.screen);
  return {
    sceneView(_, scene) {
      const { bench, panel } = shown();
      if (!panel) return sceneView(ui, scene);
      return [bench ? benchView(ui, scene, bench) : sceneView(ui, scene)[0], panelView(ui, panel)];
    },
    keeps: ({ type }) => !!shown().bench && EDITS.includes(`${type}`),
    paged(sent) {
      if ("bench" in sent !== "bench" in ui.screen) ui.picked = [];
      return sent;
    },
    drawn() {
      // A menu keeps its user's choice, even after Undo.
      for (const menu of ui.root.querySelectorAll("select")) {
        menu.selectedIndex = Number(menu.dataset.chosen);
      }
    },
  };
}
