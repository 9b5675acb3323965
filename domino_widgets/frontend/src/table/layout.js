/** @import { Layout, Scene, Target, Ui } from "../types.js" */
import { button, classes, div, h } from "../dom.js";
import { groupsView } from "./groups.js";
import { playOn } from "./hand.js";
import { laneView } from "./lanes.js";
import { framing, pan, zoomButtons } from "./pan-zoom.js";
import { isNarrow, stageOf } from "./stage.js";
import { laidTile } from "./tile.js";

/** @typedef {Layout["spots"][string]} Point */
/** @typedef {Layout["poses"][string]} Pose */

// A line is shown whole while half a tile can be this many ems.
const LEGIBLE = 1.4;
const LARGEST_IN_ROWS = 2.8;
// How far an end's tag reaches from the end's middle, in pixels: sideways, and up or down.
const [TAG_ACROSS, TAG_DOWN] = [40, 42];

/**
 * The middle of the felt: tiles at the poses that Python chose, and the places to play.
 * @param {Ui} ui
 * @param {Scene} scene
 */
export function tableView(ui, scene) {
  const { table } = scene;
  if (!table.wide) return groupsView(ui, scene, table.groups ?? []);
  if (table.roams) return roamingView(ui, scene, table.wide);
  const narrow = isNarrow(ui);
  const folded = (narrow && table.narrow) || table.wide;
  if (folded.lanes) return rowsView(ui, scene, folded);
  // A card's table takes only the height that it needs, so one that cannot fold may be tall.
  const opened = !!scene.outcome || (folded.whole ? ui.unfolded : !!ui.screen.deck);
  const stage = stageOf(ui, scene, opened ? 1.3 : narrow ? 0.62 : 0.3);
  const whole = folded.whole ?? folded;
  const roomy = stage.unitFor(whole) >= LEGIBLE * (ui.viewport.em ?? 0);
  const kept = table.foldsInLesson && ui.screen.deck?.kind === "lesson";
  const needsFold = !!folded.fold && (kept || narrow || !roomy || !ui.viewport.beside);
  const layout = needsFold && !ui.unfolded ? folded : whole;
  // A board's short line is drawn at the size that a full row will have, so it does not shrink.
  const fullRow = narrow ? 11.5 : ui.screen.page ? 15 : 22;
  const unit = Math.min(stage.unitFor(layout), stage.across / fullRow);
  return h(
    "div",
    { class: "dw-stage", style: stage.styleFor(layout.box[3] * unit) },
    layoutView(ui, scene, layout, unit),
    needsFold && !layout.fold && foldButton(ui),
  );
}

/**
 * Rows stay folded until they are asked for, and in a stack they take the height that they need.
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Layout} folded
 */
function rowsView(ui, scene, folded) {
  const layout = (ui.unfolded && folded.whole) || folded;
  const stage = stageOf(ui, scene, layout.box[3] / layout.box[2] + 0.02);
  const unit = Math.min(stage.unitFor(layout), LARGEST_IN_ROWS * (ui.viewport.em ?? 14));
  return h(
    "div",
    { class: "dw-stage", style: stage.styleFor(layout.box[3] * unit) },
    layoutView(ui, scene, layout, unit),
    layout !== folded && foldButton(ui),
  );
}

/**
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Layout} bare
 */
function roamingView(ui, scene, bare) {
  const layout = withRoomForTags(scene, bare, framing(ui, scene, bare).unit);
  const frame = framing(ui, scene, layout);
  const ends = endsByNumber(ui, scene);
  const scrolls = frame.unit > frame.fit;
  return div(
    "dw-roaming",
    h(
      "div",
      { class: "dw-stage", style: frame.style },
      h(
        "div",
        {
          class: classes("dw-pane", scrolls && "dw-scrolls"),
          tabindex: scrolls && 0,
          onpointermove: pan,
        },
        layoutView(ui, scene, layout, frame.unit),
      ),
    ),
    div(
      "dw-ends",
      ends.length > 0 && h("small", {}, ui.words.ends),
      ends.map((target) => endView(ui, scene, target)),
      zoomButtons(ui, frame),
    ),
  );
}

/**
 * Words do not shrink with the tiles, so on a small table an end's tag reaches out of the box.
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {number} unit
 * @returns {Layout}
 */
function withRoomForTags({ table }, layout, unit) {
  let [left, top, across, down] = layout.box;
  let [right, bottom] = [left + across, top + down];
  for (const [id, [x, y]] of Object.entries(layout.spots)) {
    const { caption, above } = table.targets[id];
    if (!caption) continue;
    [left, right] = [Math.min(left, x - TAG_ACROSS / unit), Math.max(right, x + TAG_ACROSS / unit)];
    if (above) top = Math.min(top, y - TAG_DOWN / unit);
    else bottom = Math.max(bottom, y + TAG_DOWN / unit);
  }
  return { ...layout, box: [left, top, right - left, bottom - top] };
}

/**
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {number} unit
 * @param {{tile: typeof laidTile, end: typeof endView}} parts
 */
export function layoutView(ui, scene, layout, unit, parts = { tile: laidTile, end: endView }) {
  const [, , across, down] = layout.box;
  /** @param {Point | Pose} at */
  const place = (at) => placed(at, originOf(layout.box), unit);
  const least = scene.table.roams ? across * unit : 0;
  const links = (layout.links ?? []).map(([from, via, to]) => `M${from}Q${via} ${to}`).join("");
  return h(
    "div",
    {
      class: "dw-table",
      role: "group",
      "aria-label": `${ui.words.table}. ${scene.table.summary}`,
      // A custom property that changed with each move would restyle every tile.
      style: `--unit:${unit}px;height:${down * unit}px;min-width:${least}px`,
    },
    links &&
      h(
        "svg",
        { class: "dw-links", viewBox: layout.box.join(" "), "aria-hidden": "true" },
        h("path", { d: links }),
      ),
    layout.lanes?.map((lane) => laneView(lane, layout.box, unit)),
    layout.slots?.map((pose) =>
      h("span", { key: `${pose}`, class: "dw-slot", style: place(pose) }),
    ),
    laidTiles(ui, scene, layout, unit, parts.tile),
    layout.labels.map(({ at, text, kind }) =>
      kind === "fold"
        ? foldButton(ui, text, place(at), `fold ${at}`)
        : h(
            "span",
            { key: kind ? `${at}` : text, class: "dw-label", "data-kind": kind, style: place(at) },
            text,
          ),
    ),
    Object.entries(layout.spots).map(([id, at]) =>
      parts.end(ui, scene, scene.table.targets[id], place(at)),
    ),
    layout.fold && foldButton(ui, layout.fold.text, place(layout.fold.at)),
  );
}

/**
 * In the gap of a folded line, or in the corner of an unfolded one.
 * @param {Ui} ui
 * @param {string} [hidden]
 * @param {string} [style]
 */
function foldButton(ui, hidden, style, key = "fold") {
  return button(
    {
      key,
      class: hidden ? "dw-fold" : "dw-refold dw-button",
      style,
      title: hidden ? ui.words.unfold : ui.words.fold,
      "aria-expanded": String(!hidden),
      onclick: () => ui.update({ unfolded: !ui.unfolded }),
    },
    hidden ?? ui.words.fold,
  );
}

/**
 * Tiles are placed from one of their own, so a line that makes room slides as one element.
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {number} unit
 * @param {typeof laidTile} tile
 */
function laidTiles(ui, scene, { poses, spots, box }, unit, tile) {
  if (!poses[ui.anchor]) [ui.anchor] = Object.keys(poses);
  const [x, y] = poses[ui.anchor] ?? originOf(box);
  const pieces = Object.values(scene.table.pieces);
  const dimmed = pieces.some(({ id, mark }) => mark === "lit" && poses[id]);
  const tiles = pieces.map((piece) => {
    // A tile that Python has yet to lay stands over its end.
    const over = spots[piece.goesTo ?? ""];
    const pose = poses[piece.id] ?? (over && [...over, 90]);
    return pose && tile(ui, piece, placed(pose, [x, y], unit));
  });
  const style = placed([x, y], originOf(box), unit);
  return h("div", { class: classes("dw-laid", dimmed && "dw-dimmed"), style }, tiles);
}

/**
 * The middle of a box's top edge, which is where the table's styles measure from.
 * @param {Layout["box"]} box
 * @returns {Point}
 */
function originOf([left, top, across]) {
  return [left + across / 2, top];
}

/**
 * @param {Point | Pose} at
 * @param {Point} origin
 * @param {number} unit
 */
function placed([x, y, angle], [left, top], unit) {
  const turn = `${angle ?? 0}deg`;
  return `--turn:${turn};transform:translate(${(x - left) * unit}px,${(y - top) * unit}px)rotate(${turn})`;
}

/**
 * An end, on the table or in the row under it. It joins the tab order once a tile can go there.
 * @param {Ui} ui
 * @param {Scene} scene
 * @param {Target} target
 * @param {string} [style]
 */
function endView(ui, scene, target, style) {
  const held = scene.home.shown.find((piece) => piece.id === ui.selected);
  const open = !!held?.targets?.includes(target.id);
  const lit = !ui.replaying && ui.screen.spotlight?.target === target.id;
  return button(
    {
      key: `end ${style ? target.id : (target.row ?? target.label)}`,
      class: classes("dw-end", open && "dw-open", lit && "dw-spotlit", target.closed && "dw-shut"),
      style,
      tabindex: open ? 0 : -1,
      "aria-label": target.name,
      "data-target": target.id,
      "data-caption": target.caption || undefined,
      "data-above": target.above && "",
      onclick() {
        if (held) playOn(ui, held.id, target.id);
        else if (scene.live) ui.tell(ui.words.tileFirst);
      },
    },
    (!style && target.row) || target.label,
  );
}

/**
 * The open ends, with one target for all that play alike.
 * @param {Ui} ui
 * @param {Scene} scene
 */
function endsByNumber(ui, scene) {
  const open = Object.values(scene.table.targets).filter((target) => !target.closed);
  const hinted = open.filter((target) => target.id === ui.screen.spotlight?.target);
  const byLabel = new Map(
    [...open.reverse(), ...hinted].map((target) => [target.row ?? target.label, target]),
  );
  return [...byLabel].sort(([a], [b]) => a.localeCompare(b)).map(([, target]) => target);
}
