// The order that a player gives their own hand. Only this tab knows it.
/** @import { Piece, Scene, Seat, Ui } from "../types.js" */
import { all, centreOf, first, say } from "../dom.js";
import { endNear, isOver, watchDrag } from "../input/drag.js";
import { focusInPlace } from "../input/focus.js";

const IN_HAND = "hand ";
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {Ui} ui
 * @param {Seat} home
 */
function keyOf(ui, home) {
  return `${ui.screen.page?.key} ${home.seat}`;
}

/**
 * The near seat with its tiles as they were arranged. A tile that is drawn goes last.
 * @param {Ui} ui
 * @param {Scene} scene
 * @returns {Seat}
 */
export function arranged(ui, scene) {
  const { home } = scene;
  const order = ui.orders[keyOf(ui, home)] ?? (scene.arranges && kept(home));
  if (!order) return home;
  ui.orders[keyOf(ui, home)] = order;
  const added = home.shown.map((piece) => piece.id).filter((id) => !order.includes(id));
  // A hand that is mostly new is a new deal.
  if (added.length > Math.max(1, home.shown.length / 2)) {
    delete ui.orders[keyOf(ui, home)];
    return home;
  }
  order.push(...added);
  const shown = [...home.shown].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  kept(home, order);
  return { ...home, shown: chained(shown) };
}

/**
 * The order that the tab keeps for exactly these tiles, so that a reload finds it again.
 * @param {Seat} home
 * @param {string[]} [order] A new one to keep.
 */
function kept(home, order) {
  const name = `domino-widgets hand ${home.shown.map((piece) => piece.id).sort()}`;
  try {
    if (order) sessionStorage.setItem(name, order.join(" "));
    return sessionStorage.getItem(name)?.split(" ");
  } catch {
    // Where storage is forbidden, the order lasts as long as the view.
    return undefined;
  }
}

/**
 * Tiles turned to read as a chain: where it can, a lower half matches the next upper half.
 * @param {Piece[]} pieces
 */
function chained(pieces) {
  let open = "";
  return pieces.map((piece, index) => {
    const [low, high] = piece.id.split("-");
    const next = pieces[index + 1]?.id.split("-") ?? [];
    const turned = open === high || (open !== low && next.includes(low));
    open = turned ? low : high;
    return { ...piece, stands: turned ? `${high}-${low}` : piece.id };
  });
}

/**
 * What lets a tile be moved along the hand, by dragging or with Shift and an arrow key.
 * @param {Ui} ui
 * @param {Piece} piece
 * @param {(target: string) => void} [play] For a drop on the table.
 */
export function arrangingProps(ui, piece, play) {
  return {
    "data-target": IN_HAND + piece.id,
    "aria-keyshortcuts": "Shift+ArrowLeft Shift+ArrowRight",
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      /** @param {string} target */
      function dropped(target) {
        if (target.startsWith(IN_HAND))
          moveTo(ui, piece.id, idsOf(ui).indexOf(target.slice(IN_HAND.length)));
        else if (!ui.replaying) play?.(target);
      }
      watchDrag(
        event,
        ui.root,
        dropped,
        (root, at) => tileNear(root, at) ?? (play && endNear(root, at)),
      );
    },
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (!event.shiftKey || !STEPS[event.key]) return;
      event.preventDefault();
      event.stopPropagation();
      const ids = idsOf(ui);
      const place = Math.min(Math.max(ids.indexOf(piece.id) + STEPS[event.key], 0), ids.length - 1);
      moveTo(ui, piece.id, place);
      ui.tell(say(ui.words.arranged, { tile: piece.id, place: place + 1, count: ids.length }));
      focusInPlace(first(ui.root, `.dw-hand [data-piece="${piece.id}"]`));
    },
  };
}

/** @param {Ui} ui */
function idsOf(ui) {
  return ui.scene ? arranged(ui, ui.scene).shown.map((piece) => piece.id) : [];
}

/**
 * Tiles that have left the hand keep their places, in case a move is taken back.
 * @param {Ui} ui
 * @param {string} id
 * @param {number} place
 */
function moveTo(ui, id, place) {
  const ids = idsOf(ui);
  if (!ui.scene || !ids.includes(id) || !ids[place]) return;
  const key = keyOf(ui, ui.scene.home);
  const order = [...(ui.orders[key] ?? ids)];
  const to = order.indexOf(ids[place]);
  order.splice(to, 0, ...order.splice(order.indexOf(id), 1));
  ui.update({ orders: { ...ui.orders, [key]: order } });
}

/**
 * The nearest other tile, while the pointer is over the hand.
 * @param {HTMLElement} root
 * @param {PointerEvent} pointer
 */
function tileNear(root, { clientX, clientY }) {
  if (!isOver(first(root, ".dw-hand"), clientX, clientY)) return;
  /** @param {HTMLElement} tile */
  const distance = (tile) => Math.hypot(centreOf(tile)[0] - clientX, centreOf(tile)[1] - clientY);
  const others = all(root, ".dw-hand [data-target]:not([data-dragging])");
  return others.sort((a, b) => distance(a) - distance(b))[0]?.dataset.target;
}
