// Moving tiles about in the editor: by picking and then placing, by dragging, and by keys.
/** @import { Ui } from "../types.js" */
import { all, first } from "../dom.js";
import { isOver, nearestOf, watchDrag } from "../input/drag.js";
import { focusInPlace } from "../input/focus.js";

/** @type {Record<string, string>} */
const KEY_PLACES = { Delete: "unplaced", Backspace: "unplaced", 0: "boneyard" };
/** @type {Record<string, string>} */
const SHIFT_PLACES = {
  ArrowLeft: "table left",
  ArrowRight: "table right",
  ArrowUp: "table up",
  ArrowDown: "table down",
};

/**
 * @param {Ui} ui
 * @param {string[]} tiles
 * @param {string} place
 */
export function put(ui, tiles, place) {
  if (!tiles.length) return ui.tell(ui.words.pickFirst);
  ui.update({ picked: [], notice: null });
  ui.act({ type: "put", tiles: tiles.join(" "), place });
}

/**
 * The props of a tile that can be picked or dragged. A picked one takes the others along.
 * @param {Ui} ui
 * @param {string} id
 */
export function movable(ui, id) {
  const others = ui.picked.filter((each) => each !== id);
  const isPicked = others.length < ui.picked.length;
  return {
    "aria-pressed": String(isPicked),
    onclick: () => ui.update({ picked: isPicked ? others : [...others, id], notice: null }),
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      watchDrag(event, ui.root, (place) => put(ui, isPicked ? ui.picked : [id], place), placeUnder);
    },
  };
}

/**
 * The rack under the pointer. Anywhere on the table stands for its nearest end.
 * @param {HTMLElement} root
 * @param {PointerEvent} pointer
 */
function placeUnder(root, { clientX: x, clientY: y }) {
  const under = all(root, ".dw-place, .dw-stage").find((part) => isOver(part, x, y));
  const [nearest] = nearestOf(under ? all(under, ".dw-end") : [], x, y);
  return (nearest ?? under)?.dataset.target;
}

/**
 * @param {HTMLElement} root
 * @param {KeyboardEvent} event
 */
function placeOfKey(root, { key, shiftKey, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return;
  const end = shiftKey && SHIFT_PLACES[key];
  const place = /^[1-9]$/.test(key) ? `hand ${Number(key) - 1}` : KEY_PLACES[key];
  // An empty table has one place, which stands for every end.
  const wanted = end ? [end, "table"] : [place];
  return first(root, ...wanted.map((each) => `[data-target="${each}"]`))?.dataset.target;
}

/**
 * One key moves the picked tiles, or else the one that has the focus.
 * @param {Ui} ui
 * @param {KeyboardEvent} event
 */
export function pressKey(ui, event) {
  const place = placeOfKey(ui.root, event);
  if (!place) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat) return;
  const focused = /** @type {HTMLElement} */ (event.target);
  const { piece } = focused.dataset;
  const tiles = ui.picked.length || !piece ? ui.picked : [piece];
  // The focus stays behind, on a neighbour, which is most likely the next to be moved.
  const around = all(focused.closest(".dw-place, .dw-table") ?? focused, "button");
  const stays = (/** @type {HTMLElement} */ each) => !tiles.includes(`${each.dataset.piece}`);
  focusInPlace(around.slice(around.indexOf(focused)).find(stays) ?? around.findLast(stays));
  put(ui, tiles, place);
}
