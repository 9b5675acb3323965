import { all, centreOf, first } from "../dom.js";

const DRAG_STARTS_AFTER = 7;

/**
 * Follow a press on a tile. If it turns into a drag and ends near a target, report that target.
 * @param {PointerEvent} press
 * @param {HTMLElement} root
 * @param {(target: string) => void} dropped
 * @param {typeof endNear} targetNear
 */
export function watchDrag(press, root, dropped, targetNear = endNear) {
  if (press.button !== 0) return;
  const tile = /** @type {HTMLElement} */ (press.currentTarget);
  const watching = new AbortController();
  const { signal } = watching;
  let dragging = false;

  /** @param {PointerEvent} event */
  const shiftTo = (event) => [event.clientX - press.clientX, event.clientY - press.clientY];

  /** @param {PointerEvent} event */
  function moved(event) {
    const [dx, dy] = shiftTo(event);
    dragging ||= Math.hypot(dx, dy) > DRAG_STARTS_AFTER;
    if (!dragging) return;
    tile.dataset.dragging = "";
    tile.style.translate = `${dx}px ${dy}px`;
    const near = targetNear(root, event);
    for (const end of all(root, "[data-target]")) {
      end.toggleAttribute("data-near", end.dataset.target === near);
    }
  }

  /** @param {PointerEvent} event */
  function released(event) {
    // A shaky click is still a click. After a real drag, the click that follows is not one.
    if (dragging && Math.hypot(...shiftTo(event)) > tile.offsetWidth / 2) {
      root.addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
      const target = event.type === "pointerup" ? targetNear(root, event) : undefined;
      if (target !== undefined) dropped(target);
    }
    tile.style.translate = "";
    delete tile.dataset.dragging;
    for (const end of all(root, "[data-near]")) end.removeAttribute("data-near");
    setTimeout(() => watching.abort());
  }

  tile.setPointerCapture(press.pointerId);
  tile.addEventListener("pointermove", moved, { signal });
  tile.addEventListener("pointerup", released, { signal });
  tile.addEventListener("pointercancel", released, { signal });
}

/**
 * The nearest target within reach. Where there is no choice of target, the whole table is one.
 * @param {HTMLElement} root
 * @param {PointerEvent} pointer
 */
export function endNear(root, { clientX, clientY }) {
  const lane = all(root, ".dw-lane").find((each) => isOver(each, clientX, clientY));
  if (lane) return lane.dataset.lane;
  const table = first(root, ".dw-pane, .dw-table");
  const { top, bottom } = table.getBoundingClientRect();
  // An end that has been scrolled out of the window is out of reach.
  const ends = all(root, ".dw-end").filter(
    (end) => !table.contains(end) || (top < centreOf(end)[1] && centreOf(end)[1] < bottom),
  );
  if (ends.length < 2) {
    return top < clientY && clientY < bottom ? (ends[0]?.dataset.target ?? "") : undefined;
  }
  const [nearest, distance] = nearestOf(ends, clientX, clientY);
  return distance < 2.5 * nearest.offsetWidth ? nearest.dataset.target : undefined;
}

/**
 * The element whose centre is nearest to a point, and how far that is.
 * @param {HTMLElement[]} elements
 * @param {number} x
 * @param {number} y
 * @returns {[HTMLElement, number]}
 */
export function nearestOf(elements, x, y) {
  const distances = elements.map(centreOf).map(([left, top]) => Math.hypot(left - x, top - y));
  const least = Math.min(...distances);
  return [elements[distances.indexOf(least)], least];
}

/**
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 */
export function isOver(element, x, y) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}
