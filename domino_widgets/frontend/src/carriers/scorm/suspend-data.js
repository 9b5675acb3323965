// A pupil's work as `cmi.suspend_data`, in characters that no LMS needs to escape:
//   dw2|serial|floor|first name|item|item|...|checksum
// publish/scorm/capacity.py refuses a package in which the part that cannot be dropped might not fit.
/** @import { Kept, Saved } from "./types.js" */

const VERSION = 2;
const LIMIT = 4096;
const BASE_62 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {string} text */
function fnv1a(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/**
 * Five letters and digits.
 * @param {string} text
 */
export function shortHash(text) {
  return (fnv1a(text) % 36 ** 5).toString(36).padStart(5, "0");
}

/**
 * Four, for what every card stores.
 * @param {string} text
 */
export function shortName(text) {
  const hash = fnv1a(text);
  return [0, 1, 2, 3].map((place) => BASE_62[Math.floor(hash / 62 ** place) % 62]).join("");
}

/** @param {Iterable<number>} bytes */
export function toBase64(bytes) {
  return btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, "-")
    .replace(/=/g, "");
}

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text.replace(/-/g, "+")), (byte) => byte.charCodeAt(0));
}

/**
 * The first of `choices` that fits, or else null.
 * @param {Iterable<Saved>} choices
 * @param {number} serial Differs from one try to the next. After a failed commit Moodle sends
 *   only the values that have changed again, and reports success.
 */
export function packed(choices, serial) {
  for (const { firstName, floor, kept } of choices) {
    const name = toBase64(new TextEncoder().encode(firstName));
    const head = [`dw${VERSION}`, serial % 100, floor, name];
    const body = [...head, ...kept.map(packedItem)].join("|");
    const text = `${body}|${shortHash(body)}`;
    if (text.length <= LIMIT) return text;
  }
  return null;
}

/** @param {Kept} kept */
function packedItem({ titleKey, cardsKey, finished, right, total, core, extra }) {
  return [titleKey, cardsKey, finished.toString(36), right ?? "", total, core, extra].join(";");
}

/** @param {string} text */
export function isFromLaterRelease(text) {
  return Number(text.match(/^dw(\d+)\|/)?.[1]) > VERSION;
}

/**
 * Null unless the text is whole, and in a version that this release reads.
 * @param {string} text
 * @returns {Saved | null}
 */
export function unpacked(text) {
  const parts = text.trim().split("|");
  const checksum = parts.pop();
  const [format, , floor, name, ...items] = parts;
  if (
    !/^dw\d+$/.test(format) ||
    isFromLaterRelease(text) ||
    checksum !== shortHash(parts.join("|"))
  )
    return null;
  const firstName = new TextDecoder().decode(fromBase64(name));
  return { firstName, floor: Number(floor), kept: items.map(unpackedItem) };
}

/**
 * @param {string} text
 * @returns {Kept}
 */
function unpackedItem(text) {
  const [titleKey, cardsKey, finished, right, total, core, extra] = text.split(";");
  const mark = { right: right ? Number(right) : null, total: Number(total) };
  return { titleKey, cardsKey, finished: Number.parseInt(finished, 36), ...mark, core, extra };
}
