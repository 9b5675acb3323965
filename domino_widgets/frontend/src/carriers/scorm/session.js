// One visit to the LMS: reading a pupil's work, and keeping it and its mark there.
/** @import { PackageData } from "../../types.js" */
/** @import { Interaction, Kept } from "./types.js" */
import { interactionValues } from "./interactions.js";
import { DATA, Lms, PLACE, SCORE, STATUS } from "./lms.js";
import { NUDGE, Outbox } from "./outbox.js";
import { isFromLaterRelease, packed, unpacked } from "./suspend-data.js";
import { Work } from "./work.js";

const ENDED = ["completed", "passed", "failed"];

/**
 * Work is written only while the standing is "open". The others are also keys of words.
 * @typedef {"absent" | "unread" | "open" | "noCredit" | "locked" | "superseded"} Standing
 */

export class Session {
  lms = new Lms();
  /** @type {Standing} */
  standing = "absent";
  /** @type {Record<string, string>} The work, score and status that the LMS should have. */
  record = {};
  /** @type {Record<string, string>} Those, and all else that it was last sent. */
  sent = {};
  /** @type {boolean[]} Which items it holds as finished. */
  confirmed = [];
  /** @type {(Interaction[] | undefined)[]} For each item that has reported them in this visit. */
  interactions = [];
  /** @type {string | null} How many of them the LMS had, if it keeps any. */
  interactionCount = null;
  /** Whether the LMS took the latest values, which have then still to arrive. */
  taken = true;
  /** From when something fails to arrive until everything has. */
  refused = false;
  /** Whether the LMS had work that could not be read. */
  lost = false;
  /** Whether the LMS closed the attempt too soon. Moodle still saves, but another may not. */
  reopened = false;
  /** Whether the work is newer than the record. */
  changed = false;
  /** Whether the work may replace a higher score, which an earlier version gave. */
  mayLower = false;
  pupil = "";
  name = "";
  place = "";
  /** The item on screen, if any. */
  current = -1;
  serial = 0;

  /**
   * @param {PackageData} data
   * @param {() => void} onStored When the LMS has been given new work.
   * @param {() => void} onChecked When it is known whether a commit arrived.
   */
  constructor({ items, questionIds }, onStored, onChecked) {
    this.items = items;
    this.questionIds = questionIds;
    this.onStored = onStored;
    this.work = new Work(items);
    this.outbox = new Outbox(this.lms, () => {
      this.takeStock();
      onChecked();
    });
  }

  /** Whether trying again may help. */
  get waiting() {
    return ["absent", "unread"].includes(this.standing) || this.refused;
  }

  get byHand() {
    return this.standing === "open" ? this.refused || this.reopened : this.standing !== "noCredit";
  }

  /** Whether the LMS has said who this is, and that they are not only looking. */
  get isOwnWork() {
    return !!this.pupil && !["unread", "noCredit"].includes(this.standing);
  }

  get score() {
    return this.record[SCORE] ? Number(this.record[SCORE]) : null;
  }

  /** The LMS may have been left with a score that was only on the way to the right one. */
  get beatsRecord() {
    const { score } = this.work;
    return score !== null && score !== this.score && score + NUDGE >= (this.score ?? 0);
  }

  /** Whether the LMS's server is known to have the work and its mark. */
  get saved() {
    return !this.changed && this.haveArrived(this.record);
  }

  /** @param {Record<string, string>} values */
  haveArrived(values) {
    return Object.entries(values).every(([name, value]) => this.outbox.hasArrived(name, value));
  }

  /** Bring the LMS up to date, connecting to it first if need be. */
  sync() {
    if (["absent", "unread"].includes(this.standing)) this.connect();
    if (this.standing === "open") this.send();
    this.takeStock();
  }

  connect() {
    const { lms } = this;
    if (!lms.start()) return;
    this.standing = "unread";
    this.pupil = lms.read("cmi.core.student_id") ?? "";
    this.name = lms.read("cmi.core.student_name") ?? "";
    const [text, status, score] = [DATA, STATUS, SCORE].map((element) => lms.read(element));
    const mode = lms.read("cmi.core.lesson_mode");
    const credit =
      lms.read("cmi.core.credit") !== "no-credit" && mode !== "browse" && mode !== "review";
    const unattempted = ["", "not attempted", "browsed"].some((each) => each === status);
    // At the end of a visit, Moodle takes a status that was never set for "completed".
    if (unattempted && credit) lms.write(STATUS, "incomplete");
    else if (unattempted && mode === "browse") lms.write(STATUS, "browsed");
    if (text === null || status === null || score === null) return;
    this.record = { [DATA]: text, [SCORE]: score, [STATUS]: status };
    this.outbox.begin({ ...this.record, [PLACE]: lms.read(PLACE) ?? "" });
    this.interactionCount = lms.read("cmi.interactions._count");
    const standing = this.takeUp(text);
    this.reopened = mode === "review" && standing === "open" && this.wasClosedEarly();
    this.standing = credit || this.reopened || standing === "superseded" ? standing : "noCredit";
  }

  /** Moodle's "Force completed" closes an attempt at its first score, and Kolibri at full marks. */
  wasClosedEarly() {
    const { work, score } = this;
    const closed = ENDED.includes(this.record[STATUS]) || score === 100;
    const behind = !work.complete || this.beatsRecord || !this.saved;
    return closed && work.begun && behind;
  }

  /**
   * @param {string} text
   * @returns {Standing}
   */
  takeUp(text) {
    const saved = unpacked(text);
    // Work done before the LMS answered cannot be joined to what the LMS had all along.
    if (saved && this.work.begun) return "superseded";
    if (!this.work.begun) {
      this.work = new Work(this.items, saved ?? undefined);
      this.place = this.outbox.given[PLACE];
    }
    if (saved) return "open";
    const ended = ENDED.includes(this.record[STATUS]) && this.score !== null;
    this.lost = !!text.trim() || ended || !!this.score;
    this.work.floor = this.score ?? 0;
    return ended || isFromLaterRelease(text) ? "locked" : "open";
  }

  /**
   * @param {number} index
   * @param {Kept} kept
   */
  keep(index, kept) {
    const before = this.work.kept[index];
    // Within one version a score only rises. After a change it falls only for finished work.
    const isSame = before?.finished && before.right === kept.right && before.total === kept.total;
    const settled = kept.finished && !isSame;
    if (settled && this.items[index].counts) this.mayLower = true;
    this.work.kept[index] = kept;
    this.changed = true;
  }

  send() {
    const { outbox } = this;
    const before = outbox.given[DATA];
    if (this.changed || outbox.doubted.has(DATA)) this.recordWork();
    if (!this.changed) this.recordMark();
    this.sent = this.values();
    this.taken = outbox.send(this.sent) && !this.changed;
    if (outbox.given[DATA] !== before) this.onStored();
  }

  recordWork() {
    const pack = () => packed(this.work.fromFullest(this.current), ++this.serial);
    let text = pack();
    // A reloaded page counts from the start again.
    if (text === this.outbox.given[DATA]) text = pack();
    if (text) this.record[DATA] = text;
    this.changed = !text;
  }

  recordMark() {
    const { score, complete } = this.work;
    const ended = ENDED.includes(this.record[STATUS]);
    const final = this.mayLower || (complete && !ended);
    const due = final ? score !== this.score : this.beatsRecord;
    if (score !== null && due) this.record[SCORE] = `${score}`;
    if (!ended) this.record[STATUS] = complete ? "completed" : "incomplete";
    this.mayLower = false;
  }

  /** In the order of writing: the work goes before anything that shows a mark. */
  values() {
    const { work, interactionCount: count } = this;
    const range = { "cmi.core.score.min": "0", "cmi.core.score.max": "100" };
    // A test has no mark until it is handed in, and a pupil may be able to see the LMS's report.
    const marked = work.kept.map((kept, n) =>
      kept?.right === null ? [] : kept && this.interactions[n],
    );
    return {
      "cmi.core.exit": "suspend",
      [PLACE]: this.place,
      ...this.record,
      ...(this.score !== null && range),
      ...(count !== null &&
        !this.changed &&
        interactionValues(this.questionIds, marked, Number(count))),
    };
  }

  takeStock() {
    const { outbox, sent } = this;
    if (!this.changed && outbox.hasArrived(DATA, this.record[DATA])) {
      this.confirmed = this.work.kept.map((each) => !!each?.finished);
    }
    const failed = !this.taken || Object.keys(sent).some((name) => outbox.doubted.has(name));
    this.refused =
      this.standing === "open" && (failed || (this.refused && !this.haveArrived(sent)));
  }

  /** @param {boolean} forGood An LMS need not let a visit that has finished begin again. */
  leave(forGood) {
    if (!this.lms.started) return;
    this.outbox.closing = true;
    this.sync();
    this.outbox.writeTime();
    // Without this, an LMS may throw the work away and begin a new attempt.
    this.lms.write("cmi.core.exit", "suspend");
    if (forGood) this.lms.finish();
    [this.standing, this.refused] = ["superseded", false];
  }
}
