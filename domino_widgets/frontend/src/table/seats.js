/** @import { Pile, Scene, Seat, Ui } from "../types.js" */
import { classes, div, h } from "../dom.js";
import { arranged } from "./arranging.js";
import { handTile, looseTile } from "./hand.js";
import { isNarrow } from "./stage.js";
import { stillTile } from "./tile.js";

/**
 * The players across the table.
 * @param {Ui} ui
 * @param {Scene} scene
 */
export function othersView(ui, { others }) {
  const seats = others.map((seat) =>
    h("li", seatProps(seat), nameplate(ui, seat), div("dw-rack", rack(ui, seat, stillTile))),
  );
  const sizes = [seats.length > 2 && "dw-several", seats.length > 3 && "dw-crowd"];
  return h("ul", { class: classes("dw-others", ...sizes) }, seats);
}

/** @param {Seat} seat */
function seatProps({ seat, active }) {
  return { key: seat, class: classes("dw-seat", active && "dw-active"), "data-seat": seat };
}

/**
 * The near side of the table: the viewer's name and hand.
 * @param {Ui} ui
 * @param {Scene} scene
 */
export function homeView(ui, scene) {
  const { live, picking, arranges } = scene;
  const home = arranged(ui, scene);
  // Tiles stay buttons while bots reply, since making them anew would delay the move's paint.
  const usable = live || picking || (ui.replaying && (ui.screen.thinking || ui.screen.scene?.live));
  // Tiles narrow to stay in one row, until they would be too small to read or to hit.
  const heaped = home.hidden + home.shown.length > (isNarrow(ui) ? 9 : 17);
  const { page } = ui.screen;
  const asking = page?.entry || page?.choices.some((choice) => choice.state === "open");
  return [
    h("div", { ...seatProps(home), key: "home" }, nameplate(ui, home)),
    h(
      "div",
      {
        class: classes("dw-hand", heaped && "dw-heaped"),
        role: "group",
        "aria-label": ui.words.hand,
        title: arranges && ui.words.arrange,
        onclick: asking ? () => ui.tell(ui.words.answerBelow) : null,
      },
      rack(ui, home, usable ? handTile : arranges ? looseTile : stillTile),
    ),
  ];
}

/**
 * Its action is on a button too, which is what a keyboard uses.
 * @param {Ui} ui
 * @param {Pile} pile
 * @param {boolean} live
 */
export function pileView(ui, pile, live) {
  const action = live && pile.action;
  return h(
    "div",
    {
      key: pile.label,
      class: classes("dw-pile", action && "dw-usable", pile.primary && "dw-wanted"),
      role: "img",
      "aria-label": pile.name,
      onclick: action ? () => ui.act(action) : null,
    },
    h("span", { class: classes("dw-stack", !pile.count && "dw-empty") }, pile.count),
    pile.label,
  );
}

/**
 * @param {Ui} ui
 * @param {Seat} seat
 */
function nameplate(ui, seat) {
  const crowd = (ui.scene?.others.length ?? 0) > (isNarrow(ui) ? 2 : 3);
  return h(
    "div",
    { class: "dw-nameplate", title: crowd && seat.tag },
    div(
      "dw-who",
      h("b", { title: seat.name }, seat.name),
      h("small", {}, [crowd ? "" : seat.tag, seat.note].filter(Boolean).join(" · ")),
    ),
    seat.score && div("dw-score", seat.score, h("small", {}, ui.words.score)),
  );
}

/**
 * @param {Ui} ui
 * @param {Seat} seat
 * @param {typeof stillTile} tile
 */
function rack(ui, seat, tile) {
  const faceUp = seat.shown.map((piece, index) => {
    const repeated = piece.caption && piece.caption === seat.shown[index - 1]?.caption;
    return tile(ui, repeated ? { ...piece, caption: "" } : piece);
  });
  return [faceUp, Array.from({ length: seat.hidden }, () => h("span", { class: "dw-back" }))];
}
