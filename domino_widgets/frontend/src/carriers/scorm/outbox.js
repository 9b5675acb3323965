// Getting values to the LMS's server, and knowing whether they arrived.
//
// A commit's "true" is not enough: Moodle says it when it is offline, and some LMSs always do.
// Nor is a second commit: Moodle sends a value once, and again only after it has changed.
/** @import { Lms } from "./lms.js" */
import { DATA, SCORE, STATUS, serverAnswers, timespan } from "./lms.js";

/** An LMS may refuse any other with no harm to a mark. */
const NEEDED = [DATA, SCORE, STATUS];
/** How far a score is moved so that it is sent again. */
export const NUDGE = 0.01;

/** @typedef {[name: string, value: string][]} Entries */

export class Outbox {
  /** @type {Record<string, string>} What the API has, which its server may not. */
  given = {};
  /** @type {Set<string>} Elements whose commit failed. */
  doubted = new Set();
  /** @type {Set<string[]>} The elements of each commit that is still being checked. */
  underway = new Set();
  /** A closing page hears no answer, and its commits may arrive in any order. */
  closing = false;

  /**
   * @param {Lms} lms
   * @param {() => void} onChecked
   */
  constructor(lms, onChecked) {
    this.lms = lms;
    this.onChecked = onChecked;
  }

  /**
   * After a reload of this frame alone, the API gives back even what its server never got.
   * @param {Record<string, string>} read
   */
  begin(read) {
    this.given = { ...read };
    this.doubted = new Set(this.lms.note.filter((name) => read[name] !== ""));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  hasArrived(name, value) {
    return this.given[name] === value && !this.unconfirmed.includes(name);
  }

  get unconfirmed() {
    return [...this.doubted, ...[...this.underway].flat()];
  }

  /**
   * Write and commit, in order, whatever the server may lack. False if the LMS refused.
   * @param {Record<string, string>} values
   */
  send(values) {
    const { given, doubted } = this;
    const due = Object.entries(values).filter(([n, v]) => given[n] !== v || doubted.has(n));
    if (!due.length) return true;
    /** @type {Entries} */
    const detour = due.map(([n, v]) => [n, doubted.has(n) ? nearly(n, v) : v]);
    const direct = this.closing || detour.every(([n, v]) => values[n] === v);
    if (!direct && !(this.write(detour).length === due.length && this.commit())) return false;
    const written = this.write(due);
    if (!this.commit()) return false;
    if (!this.closing) this.check(written);
    return written.length === due.length;
  }

  /**
   * Stop at a needed value that is refused, so that no mark goes without the work behind it.
   * @param {Entries} entries
   */
  write(entries) {
    const written = [];
    for (const [name, value] of entries) {
      if (!this.lms.write(name, value) && NEEDED.includes(name)) break;
      this.given[name] = value;
      this.doubted.add(name);
      written.push(name);
    }
    this.lms.note = this.unconfirmed;
    return written;
  }

  commit() {
    // Browsers do not always let a closing page be heard, so the time goes with every commit.
    this.writeTime();
    return this.lms.commit();
  }

  writeTime() {
    this.lms.write("cmi.core.session_time", timespan(performance.now()));
  }

  /** @param {string[]} names */
  async check(names) {
    for (const name of names) this.doubted.delete(name);
    this.underway.add(names);
    const arrived = await serverAnswers();
    this.underway.delete(names);
    if (!arrived) for (const name of names) this.doubted.add(name);
    this.lms.note = this.unconfirmed;
    this.onChecked();
  }
}

/**
 * Another value to go by, which does least harm if the LMS is left with it.
 * @param {string} name
 * @param {string} value
 */
function nearly(name, value) {
  // The work's text is never the same twice.
  if (name === DATA) return value;
  if (name === STATUS) return value === "incomplete" ? "browsed" : "incomplete";
  if (name.includes(".score.")) return Math.abs(Number(value) - NUDGE).toFixed(2);
  if (name.endsWith(".id")) return `${value}_`;
  if (name.endsWith(".type")) return value === "fill-in" ? "performance" : "fill-in";
  if (name.endsWith(".result")) return value === "neutral" ? "unanticipated" : "neutral";
  return "";
}
