/** @import { Layout, Point, Scene, Target, Ui } from "./types.js" */
import { classes, h } from "./dom.js";
import { playOn } from "./hand.js";
import { isSpotlit, tileArt } from "./tile.js";

const NARROW_BELOW = 560;

/**
 * The middle of the felt: tiles at the poses that Python chose, and the places to play.
 * @param {Ui} ui
 * @param {Scene} scene
 */
export function tableView(ui, scene) {
  const { table } = scene;
  const narrow = ui.width < NARROW_BELOW;
  const folded = (narrow && table.narrow) || table.wide;
  const layout = (ui.unfolded && folded.whole) || folded;
  const [left, top, across, down] = layout.box;
  const room = ui.width - (narrow ? 12 : 40);
  // A short line is drawn at the size that a full row will have, so tiles do not shrink in play.
  const unit = room / Math.max(across, narrow ? 11 : 22);

  /** @param {Point} point */
  const place = ([x, y]) =>
    `transform:translate(${(x - left - across / 2) * unit}px,${(y - top) * unit}px)`;

  return h(
    "div",
    {
      class: "dw-table",
      role: "group",
      "aria-label": `${ui.kit.words.table}. ${table.summary}`,
      style: `--unit:${unit}px;height:${down * unit}px`,
    },
    h("div", { class: "dw-laid" }, laidTiles(ui, scene, layout, place)),
    layout.labels.map((label) =>
      h("span", { key: label.text, class: "dw-label", style: place(label.at) }, label.text),
    ),
    Object.entries(layout.spots).map(([id, at]) =>
      endView(ui, scene, table.targets[id], place(at)),
    ),
    folded.fold &&
      h(
        "button",
        {
          key: "fold",
          type: "button",
          class: layout.fold ? "dw-fold" : "dw-refold dw-button",
          style: layout.fold && place(layout.fold.at),
          title: layout.fold && ui.kit.words.unfold,
          "aria-expanded": String(!layout.fold),
          onclick: () => ui.update({ unfolded: !ui.unfolded }),
        },
        layout.fold?.text ?? ui.kit.words.fold,
      ),
  );
}

/**
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {(point: Point) => string} place
 */
function laidTiles(ui, scene, layout, place) {
  return Object.values(scene.table.pieces).map((piece) => {
    const pose = layout.poses[piece.id];
    return (
      pose &&
      h(
        "span",
        {
          key: piece.id,
          class: classes("dw-piece", isSpotlit(ui, piece.id) && "dw-spotlit"),
          role: "img",
          "aria-label": piece.name,
          "data-piece": piece.id,
          "data-mark": piece.mark,
          style: `${place([pose[0], pose[1]])} rotate(${pose[2]}deg)`,
        },
        tileArt(ui, piece.id, false),
      )
    );
  });
}

/**
 * An open end. It joins the tab order only once there is a tile to put on it.
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Target} target
 * @param {string} style
 */
function endView(ui, scene, target, style) {
  const held = scene.home.shown.find((piece) => piece.id === ui.selected);
  const open = !!held?.targets?.includes(target.id);
  const lit = !ui.replaying && ui.screen.spotlight?.target === target.id;
  return h(
    "button",
    {
      key: `end ${target.id}`,
      type: "button",
      class: classes("dw-end", open && "dw-open", lit && "dw-spotlit"),
      style,
      tabindex: open ? 0 : -1,
      "aria-label": target.name,
      "data-target": target.id,
      "data-caption": target.caption,
      onclick() {
        if (held) playOn(ui, held.id, target.id);
        else if (scene.live) ui.update({ notice: { tone: "plain", text: ui.kit.words.tileFirst } });
      },
    },
    target.label,
  );
}
