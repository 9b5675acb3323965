// The SCORM 1.2 API, as calls that never throw and that say whether they worked.

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

export const DATA = "cmi.suspend_data";
export const STATUS = "cmi.core.lesson_status";
export const SCORE = "cmi.core.score.raw";
export const PLACE = "cmi.core.lesson_location";
const NOTE = "dominoWidgetsNote";
const PATIENCE = 10000;

/** The nearest API: in a frame around this one, or else around a window that opened one of them. */
function findApi() {
  /** @type {Set<Window>} */
  const starts = new Set([window]);
  for (const start of starts) {
    // A window that has been closed has no parent.
    for (let view = start; view; view = view.parent) {
      const api = apiOf(view);
      if (api) return api;
      if (view.opener) starts.add(view.opener);
      if (view === view.parent) break;
    }
  }
}

/**
 * @param {any} view
 * @returns {Api | undefined}
 */
function apiOf(view) {
  try {
    return view.API?.LMSInitialize && view.API;
  } catch {
    // Another site's frame, which may still lie between this one and the LMS.
    return undefined;
  }
}

export class Lms {
  /** @type {Api | undefined} */
  api;
  started = false;

  start() {
    this.api ??= findApi();
    // Error 101 may be any fault, or mean that the visit has begun already. Only then can it be read.
    this.started ||=
      this.agrees("LMSInitialize", "") || (this.error === 101 && this.read(STATUS) !== null);
    return this.started;
  }

  get error() {
    try {
      return Number(this.api?.LMSGetLastError() || 0);
    } catch {
      return Number.NaN;
    }
  }

  /**
   * Words left on the API itself, so that they last exactly as long as what it remembers.
   * @returns {string[]}
   */
  get note() {
    return `${this.api?.[NOTE] ?? ""}`.split(" ").filter(Boolean);
  }

  set note(words) {
    Reflect.set(this.api ?? {}, NOTE, words.join(" "));
  }

  /**
   * Null where the read failed, which the API tells from an empty value only by its error code.
   * @param {string} element
   */
  read(element) {
    try {
      const value = this.api?.LMSGetValue(element);
      return this.error === 0 ? `${value ?? ""}` : null;
    } catch {
      return null;
    }
  }

  /**
   * @param {string} element
   * @param {string} value
   */
  write(element, value) {
    return this.agrees("LMSSetValue", element, value);
  }

  commit() {
    return this.agrees("LMSCommit", "");
  }

  finish() {
    if (this.started) this.agrees("LMSFinish", "");
    this.started = false;
  }

  /**
   * @param {string} call
   * @param {string[]} values
   */
  agrees(call, ...values) {
    try {
      return `${this.api?.[call](...values)}` === "true";
    } catch {
      return false;
    }
  }
}

/** Asked in the same instant as a commit, this shares its fate on the network. */
export async function serverAnswers() {
  // An app that plays a package from its own disk also keeps the work there.
  if (!location.protocol.startsWith("http")) return true;
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    return (await fetch("imsmanifest.xml", { cache: "no-store", signal })).status < 500;
  } catch {
    return false;
  }
}

/**
 * A length of time as a CMITimespan, whose hours have two to four digits.
 * @param {number} milliseconds
 */
export function timespan(milliseconds) {
  const seconds = Math.min(Math.round(milliseconds / 1000), 10000 * 3600 - 1);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, "0"))
    .join(":");
}
