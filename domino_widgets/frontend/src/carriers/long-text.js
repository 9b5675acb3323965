// A stored text that grows at its end, such as practice's save file. A browser rewrites a value
// whole, so what follows the last full block is kept as a second, short value.
import { pageStore } from "./storage.js";

const BLOCK = 50_000;

/** @param {string} key */
export function longText(key) {
  const [whole, ending] = [pageStore(key), pageStore(`${key} ending`)];
  /** @type {string | null} As storage holds it, so that it is parsed only when it is new. */
  let seen = null;
  let parsed = "";

  /** The text as it was when it was last written whole. */
  function earlier() {
    const text = whole.text();
    if (text !== seen) [seen, parsed] = [text, `${whole.load()?.saved ?? ""}`];
    return parsed;
  }

  return {
    load() {
      const [start, end] = [earlier(), ending.load()];
      // An ending names its start by length, since another tab may be between its two writes.
      return end?.follows === start.length ? start.slice(0, end.from) + end.text : start;
    },
    /** @param {string} text */
    save(text) {
      const start = earlier();
      const from = text.length - (text.length % BLOCK);
      if (from && start.slice(0, from) === text.slice(0, from)) {
        return ending.save({ follows: start.length, from, text: text.slice(from) });
      }
      const isSaved = whole.save({ saved: text });
      if (isSaved) ending.remove();
      return isSaved;
    },
  };
}
