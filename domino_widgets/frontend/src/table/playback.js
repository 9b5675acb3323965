// Showing the moves since the last screen one at a time, at a pace that can be followed.
/** @import { Scene, Screen } from "../types.js" */
import { all, centreOf, first } from "../dom.js";

const PAUSE_AFTER_TILE = 850;
const PAUSE_AFTER_OTHER_MOVE = 450;
const PAUSE_TO_READ = 2000;

/**
 * Every scene since the last screen, the current one last.
 * @param {Screen} screen
 * @returns {Scene[]}
 */
export function scenesOf(screen) {
  const scenes = screen.scene ? [screen.scene] : [];
  for (const patch of screen.rewind ?? []) scenes.unshift(patched(scenes[0], patch));
  return scenes;
}

/**
 * `[value]` replaces, `[]` deletes, and an object patches by key.
 * @param {any} value
 * @param {any} patch
 */
export function patched(value, patch) {
  if (Array.isArray(patch)) return patch[0];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const [key, change] of Object.entries(patch)) {
    copy[key] = patched(value[key], change);
    if (copy[key] === undefined) delete copy[key];
  }
  return copy;
}

/**
 * How long `scene` stays up before the next move is shown.
 * @param {Scene | undefined} before
 * @param {Scene} scene
 */
export function pauseAfter(before, scene) {
  if (scene.table.lingers) return PAUSE_TO_READ;
  const sameTable = before?.table.summary === scene.table.summary;
  return sameTable ? PAUSE_AFTER_OTHER_MOVE : PAUSE_AFTER_TILE;
}

/**
 * Redraw, then fly each tile that has changed places from where it was.
 * @param {HTMLElement} root
 * @param {number | null} mover
 * @param {() => void} redraw
 */
export function withFlights(root, mover, redraw) {
  /** @param {HTMLElement} tile */
  const zone = (tile) => (tile.closest(".dw-table") ? "table" : "hand");
  const before = new Map(
    all(root, ":not(.dw-minor *)[data-piece]").map((t) => [
      t.dataset.piece,
      { zone: zone(t), at: centreOf(t) },
    ]),
  );
  redraw();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // All the measuring comes first, because starting a flight makes the browser lay out again.
  const flights = all(root, ".dw-table [data-mark], .dw-hand [data-piece]").flatMap((tile) => {
    const was = before.get(tile.dataset.piece);
    if (was?.zone === zone(tile) || tile.closest(".dw-minor")) return [];
    const source = first(root, zone(tile) === "table" ? `[data-seat="${mover}"]` : ".dw-pile");
    const { mark, caption } = tile.dataset;
    const isNew = zone(tile) === "hand" || mark === "latest" || mark === "waiting" || caption;
    const from = was ? was.at : isNew && source && centreOf(source);
    return from ? [{ tile, from, to: centreOf(tile) }] : [];
  });
  for (const { tile, from, to } of flights) {
    tile.animate(
      { translate: [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"] },
      { duration: 320, easing: "cubic-bezier(.2,.7,.2,1)" },
    );
  }
}
