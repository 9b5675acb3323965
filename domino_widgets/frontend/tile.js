/** @import { Ui } from "./types.js" */
import { h } from "./dom.js";

/**
 * A tile's artwork, lying flat or standing with its low half on top.
 * @param {Ui} ui
 * @param {string} id
 * @param {boolean} standing
 */
export function tileArt(ui, id, standing) {
  const halves = id.split("-").map((half, index) => {
    const face = ui.kit.faces[half];
    const fill = ui.scene?.coloured ? face.fill : ui.kit.ink;
    return h("path", { d: face.d, fill, transform: `translate(${index ? 49 : -49})` });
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
 * Whether a hint or a question is pointing at this tile.
 * @param {Ui} ui
 * @param {string} id
 */
export function isSpotlit(ui, id) {
  return !ui.replaying && !!ui.screen.spotlight?.pieces?.includes(id);
}
