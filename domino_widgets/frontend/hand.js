/** @import { Piece, Ui } from "./types.js" */
import { all, classes, h } from "./dom.js";
import { watchDrag } from "./drag.js";
import { isSpotlit, tileArt } from "./tile.js";

/**
 * Offer a tile to Python, on a target or wherever it fits. Python decides if it may go there.
 * @param {Ui} ui
 * @param {string} id
 * @param {string} target
 */
export function playOn(ui, id, target) {
  ui.act({ type: "move", move: `${id} ${target}`.trim() });
}

/**
 * A tile that can be played: by a click, by a click and then an end, or by dragging.
 * @param {Ui} ui
 * @param {Piece} piece
 */
export function handTile(ui, piece) {
  const selected = ui.selected === piece.id;
  return h(
    "button",
    {
      key: piece.id,
      type: "button",
      class: classes("dw-tile", isSpotlit(ui, piece.id) && "dw-spotlit"),
      "aria-label": piece.name,
      "aria-pressed": !!piece.targets && String(selected),
      "data-piece": piece.id,
      "data-mark": piece.mark,
      /** @param {PointerEvent} event */
      onpointerdown(event) {
        watchDrag(event, ui.root, (target) => playOn(ui, piece.id, target));
      },
      onclick() {
        if (!piece.targets) return playOn(ui, piece.id, "");
        ui.update({ selected: selected ? null : piece.id, notice: null });
        all(ui.root, ".dw-open")[0]?.focus({ preventScroll: true });
      },
    },
    tileArt(ui, piece.id, true),
  );
}
