/** @import { Picking, Piece, Scene, Ui } from "../types.js" */
import { button, classes, first, h } from "../dom.js";
import { watchDrag } from "../input/drag.js";
import { focusInPlace } from "../input/focus.js";
import { arrangingProps } from "./arranging.js";
import { tileArt, tileProps } from "./tile.js";

/**
 * Offer a tile to Python, on a target or wherever it fits. Python decides if it may go there.
 * @param {Ui} ui
 * @param {string} id
 * @param {string} target
 */
export function playOn(ui, id, target) {
  ui.act({ type: "move", move: `${id} ${target}`.trim() }, sceneOffering(ui, id, target));
}

/**
 * The scene with a tile held over its end, to show while Python is asked. There is one only for
 * a move that Python has marked as playable, and not on a card, where it may yet be wrong.
 * @param {Ui} ui
 * @param {string} id
 * @param {string} target
 * @returns {Scene | undefined}
 */
function sceneOffering({ screen: { scene, page } }, id, target) {
  const piece = scene?.home.shown.find((each) => each.id === id);
  const goesTo = target || piece?.goesTo || "";
  if (page || !scene || piece?.mark !== "playable") return;
  if (!(piece.targets ?? [piece.goesTo]).includes(goesTo)) return;
  const { home, table } = scene;
  return {
    ...scene,
    home: { ...home, shown: home.shown.filter((each) => each !== piece) },
    table: { ...table, pieces: { ...table.pieces, [id]: { ...piece, goesTo, mark: "latest" } } },
  };
}

/**
 * A tile that can be picked, or played: by a click, by a click and then an end, or by dragging.
 * @param {Ui} ui
 * @param {Piece & {stands?: string}} piece
 */
export function handTile(ui, piece) {
  const picking = ui.scene?.picking;
  const selected = picking ? ui.picked.includes(piece.id) : ui.selected === piece.id;
  return button(
    {
      ...tileProps(ui, piece, classes("dw-tile", picking && selected && "dw-picked")),
      "aria-pressed": !!(picking || piece.targets) && String(selected),
      /** @param {PointerEvent} event */
      onpointerdown(event) {
        if (!picking && !ui.replaying)
          watchDrag(event, ui.root, (target) => playOn(ui, piece.id, target));
      },
      ...(ui.scene?.arranges &&
        !picking &&
        arrangingProps(ui, piece, (target) => playOn(ui, piece.id, target))),
      onclick() {
        if (picking) return togglePick(ui, picking, piece.id);
        if (!piece.targets) return playOn(ui, piece.id, "");
        ui.update({ selected: selected ? null : piece.id, notice: null });
        focusInPlace(first(ui.root, ".dw-ends .dw-open", ".dw-open"));
      },
    },
    tileArt(ui, piece.stands ?? piece.id, true),
  );
}

/**
 * A tile that cannot be played just now, but can be moved along the hand.
 * @param {Ui} ui
 * @param {Piece & {stands?: string}} piece
 */
export function looseTile(ui, piece) {
  const props = { ...tileProps(ui, piece), ...arrangingProps(ui, piece), role: "img", tabindex: 0 };
  return h("span", props, tileArt(ui, piece.stands ?? piece.id, true));
}

/**
 * One pick too many lets the earliest go.
 * @param {Ui} ui
 * @param {Picking} picking
 * @param {string} id
 */
function togglePick(ui, { most, preview }, id) {
  const others = ui.picked.filter((each) => each !== id);
  const picked = others.length < ui.picked.length ? others : [...others, id].slice(-most);
  ui.update({ picked, edited: true, notice: null, screen: { ...ui.screen, notice: undefined } });
  if (ui.screen.deck?.test && ui.screen.deck.card?.face.form === "tiles") {
    ui.act({ type: "answer", answer: picked.join(" ") || "none" });
  }
  if (preview && picked.length === most) {
    ui.act({ type: "preview", move: [preview, ...picked].join(" ") });
  }
}
