/** @import { Piece, Ui } from "../types.js" */
import { classes, h } from "../dom.js";

/**
 * A tile's artwork, lying flat or standing with the first half of `id` on top.
 * @param {Ui} ui
 * @param {string} id
 * @param {boolean} standing
 */
export function tileArt(ui, id, standing) {
  // The very same description is skipped by a redraw, and most of a screen is artwork.
  const key = `${id} ${standing} ${ui.scene?.coloured}`;
  ui.art[key] ??= drawnTile(ui, id, standing);
  return ui.art[key];
}

/**
 * @param {Ui} ui
 * @param {string} id
 * @param {boolean} standing
 */
function drawnTile(ui, id, standing) {
  const halves = id.split("-").map((half, index) => {
    const face = ui.kit.faces[half];
    const fill = ui.scene?.coloured ? face.fill : ui.kit.ink;
    const across = index ? 49 : -49;
    const back = `calc(${standing ? -90 : 0}deg - var(--turn, 0deg))`;
    const style = face.upright && `transform:translate(${across}px) rotate(${back})`;
    return h("path", { d: face.d, fill, transform: `translate(${across})`, style });
  });
  return h(
    "svg",
    { viewBox: standing ? "-50 -100 100 200" : "-100 -50 200 100", "aria-hidden": "true" },
    h(
      "g",
      { transform: standing && "rotate(90)" },
      ui.kit.body.map((shape) => h("path", shape)),
      halves,
    ),
  );
}

/**
 * A standing tile that is only for looking at.
 * @param {Ui} ui
 * @param {Piece} piece
 */
export function stillTile(ui, piece) {
  return h("span", { ...tileProps(ui, piece), role: "img" }, tileArt(ui, piece.id, true));
}

/**
 * A tile lying in a layout.
 * @param {Ui} ui
 * @param {Piece} piece
 * @param {string} style
 */
export function laidTile(ui, piece, style) {
  const props = { ...tileProps(ui, piece, "dw-piece"), role: "img", style };
  return h("span", props, tileArt(ui, piece.id, false));
}

/**
 * @param {Ui} ui
 * @param {Piece} piece
 */
export function tileProps(ui, piece, className = "dw-tile") {
  const lit = !ui.replaying && ui.screen.spotlight?.pieces?.includes(piece.id);
  return {
    key: piece.id,
    class: classes(className, lit && "dw-spotlit"),
    "aria-label": piece.name,
    "data-piece": piece.id,
    "data-mark": piece.mark,
    "data-caption": piece.caption,
  };
}

/**
 * Text in which no line breaks inside a tile's name, nor inside a sum that could be kept whole.
 * @param {string} text
 */
export function unbroken(text) {
  const parts = text.split(/\b((?:1?\w-1?\w|\d+(?: [+−=] \d+)+)\b[.,:]?)/);
  return parts.map((part, index) => (index % 2 ? h("span", { class: "dw-name" }, part) : part));
}
