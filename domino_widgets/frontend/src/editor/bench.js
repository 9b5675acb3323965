// The editor's felt: the hands, the table, the boneyard, and the tiles that are still to place.
/** @import { Bench, Piece, Scene, Seat, Target, Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { button, classes, div, first, h, say } from "../dom.js";
import { promptView } from "../table/felt.js";
import { layoutView } from "../table/layout.js";
import { isNarrow, stageOf } from "../table/stage.js";
import { tileArt, tileProps } from "../table/tile.js";
import { movable, pressKey, put } from "./moving.js";

/**
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Bench} bench
 */
export function benchView(ui, scene, { boneyard, turns }) {
  const { picked, words } = ui;
  const laid = picked.filter((id) => id in scene.table.pieces);
  const choosing = first(ui.root, ":focus-visible") ? words.placeKeys : words.choosePlace;
  const action = { type: "turn-round", tiles: laid.join(" ") };
  const turn = turns ? [{ label: words.turnRound, action, disabled: !laid.length }] : [];
  return h(
    "div",
    {
      key: "bench",
      class: classes("dw-felt dw-bench", picked.length > 0 && "dw-holding"),
      style: `--set:${scene.picking?.most}`,
      tabindex: -1,
      onkeydown: (/** @type {KeyboardEvent} */ event) => pressKey(ui, event),
    },
    div(
      "dw-places",
      scene.others.map((seat) => placeView(ui, seat, `hand ${seat.seat}`)),
    ),
    stageView(ui, scene),
    div(
      "dw-bar",
      promptView(ui, picked.length ? { ...scene, prompt: choosing } : scene),
      buttonRow(ui, [...turn, ...scene.buttons]),
    ),
    div(
      "dw-spare dw-places",
      boneyard && placeView(ui, boneyard, "boneyard"),
      placeView(ui, scene.home, "unplaced"),
    ),
  );
}

/**
 * A rack that takes tiles. A click anywhere on it will do, and a keyboard has its button.
 * @param {Ui} ui
 * @param {Seat} seat
 * @param {string} place
 */
function placeView(ui, { name, note, active, shown }, place) {
  return h(
    "div",
    {
      key: place,
      class: classes("dw-place", active && "dw-active"),
      style: `--held:${shown.length}`,
      role: "group",
      "aria-label": name,
      "data-target": place,
      /** @param {{target: Element}} event */
      onclick: ({ target }) => target.closest(".dw-tile") || put(ui, ui.picked, place),
    },
    button(
      { class: "dw-put", "aria-label": say(ui.words.putIn, { name, note }) },
      h("b", {}, name),
      h("small", {}, note),
    ),
    div(
      "dw-tiles",
      shown.map((piece) => tileView(ui, piece, piece === shown[0])),
    ),
  );
}

/**
 * The arrow keys reach a place's other tiles, so Tab stops only at its first.
 * @param {Ui} ui
 * @param {Piece} piece
 * @param {boolean} isFirst
 * @param {string} [pose] For a tile that lies on the table.
 */
function tileView(ui, piece, isFirst, pose) {
  const props = tileProps(ui, piece, pose ? "dw-piece" : "dw-tile");
  return button(
    { ...props, ...movable(ui, piece.id), style: pose, tabindex: isFirst ? 0 : -1 },
    tileArt(ui, piece.id, !pose),
  );
}

/**
 * @param {Ui} ui
 * @param {Scene} scene
 */
function stageView(ui, scene) {
  const { wide, narrow, pieces } = scene.table;
  const layout = (isNarrow(ui) && narrow) || wide;
  if (!layout) return;
  const stage = stageOf(ui, scene, 1.3);
  const unit = Math.min(stage.unitFor(layout), stage.across / (isNarrow(ui) ? 11.5 : 20));
  const height = Math.ceil(Math.max(layout.box[3] + 0.4, 4) * unit);
  const [leftmost] = Object.values(pieces);
  return h(
    "div",
    { class: "dw-stage", style: !ui.viewport.beside && `height:${height}px` },
    layoutView(ui, scene, layout, unit, {
      tile: (_, piece, pose) => tileView(ui, piece, piece === leftmost, pose),
      end: (_, __, target, spot) => endView(ui, target, spot),
    }),
  );
}

/**
 * @param {Ui} ui
 * @param {Target} target
 * @param {string} [spot]
 */
function endView(ui, { id, name, label, caption, closed }, spot) {
  const place = `table ${id}`.trim();
  return button(
    {
      // The place of the first tile becomes an end, and keeps the focus.
      key: id || "right",
      class: classes("dw-end", closed && "dw-break"),
      style: spot,
      "aria-label": name,
      "data-target": place,
      "data-caption": caption || undefined,
      onclick: () => put(ui, ui.picked, place),
    },
    label,
  );
}
