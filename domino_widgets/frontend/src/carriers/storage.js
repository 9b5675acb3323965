// The browser's storage, which may be missing, full or forbidden, as one page uses it.
/** @import { Shelf, Store } from "../types.js" */
import { all } from "../dom.js";
import { ownFrame } from "./standalone.js";

/**
 * One value in format 1, such as a board's game.
 * @param {string} key
 * @returns {Store}
 */
export function pageStore(key, area = () => localStorage) {
  const name = nameFor(key);
  return {
    load: () => read(name, 1, area),
    text: () => attempt(() => area().getItem(name)),
    save: (value) => write(name, { ...value, version: 1 }, area),
    remove: () => attempt(() => area().removeItem(name)),
  };
}

/**
 * Any number of values, each stored apart.
 * @param {string} key
 * @param {number} version
 * @returns {Shelf}
 */
export function pageShelf(key, version, byFolder = false) {
  const folder = location.pathname.replace(/[^/]*$/, "");
  const start = `${byFolder ? `domino-widgets ${folder} ${key}` : nameFor(key)} `;
  return {
    names() {
      const names = attempt(() => Object.keys(localStorage)) ?? [];
      return names.flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
    },
    get: (name) => read(start + name, version),
    put: (name, value) => write(start + name, { ...value, version }),
    remove: (name) => attempt(() => localStorage.removeItem(start + name)),
  };
}

/**
 * Have the browser ask before a reload loses work that it would not store.
 * @param {() => boolean} isUnsaved
 */
export function guardUnsaved(isUnsaved) {
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
}

export function canStore() {
  const probe = "domino-widgets-probe";
  return write(probe, {}) && attempt(() => localStorage.removeItem(probe)) !== null;
}

/** @param {string} key */
function nameFor(key) {
  const frame = ownFrame();
  // Two copies of one lesson on a page each keep their own progress.
  const twins = (frame ? framesIn(frame.ownerDocument) : []).filter(
    (each) => each.srcdoc === frame?.srcdoc && each.src === frame?.src,
  );
  const path = (frame?.srcdoc ? frame.ownerDocument : document).location.pathname;
  return `domino-widgets ${path} ${key} ${frame ? Math.max(0, twins.indexOf(frame)) : 0}`;
}

/**
 * In the order of the page. MyST puts each widget in a shadow root.
 * @param {ParentNode} parent
 * @returns {HTMLIFrameElement[]}
 */
function framesIn(parent) {
  return all(parent, "*").flatMap((each) => {
    if (each.shadowRoot) return framesIn(each.shadowRoot);
    return each.localName === "iframe" ? /** @type {HTMLIFrameElement} */ (each) : [];
  });
}

/**
 * @param {string} name
 * @param {number} version
 */
function read(name, version, area = () => localStorage) {
  const kept = attempt(() => JSON.parse(area().getItem(name) ?? ""));
  return kept?.version === version ? kept : null;
}

/**
 * @param {string} name
 * @param {object} value
 */
function write(name, value, area = () => localStorage) {
  return attempt(() => area().setItem(name, JSON.stringify(value))) !== null;
}

/**
 * Null if the browser refuses, or if what it holds cannot be read.
 * @template Result
 * @param {() => Result} use
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
