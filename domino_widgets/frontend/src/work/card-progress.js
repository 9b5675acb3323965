// Where a card stands after the events on it: the steps of card_progress.py, for pages without it.
/** @import { CardState, CardTable, Reading, Remark, Reply, WorkEvent } from "../types.js" */
import { replyTo } from "../carriers/static-deck/answers.js";

/** @typedef {{answer: string, verdict: Remark, finished: boolean, depth: number, event?: WorkEvent}} Attempt */

export class CardProgress {
  /** @type {Set<string>} */
  askedAs = new Set();
  /** @type {WorkEvent[]} */
  log = [];
  /** @type {Attempt[]} */
  attempts = [];
  /** @type {string[]} */
  path = [];
  /** @type {string[]} */
  wrong = [];
  /** @type {Remark | null} */
  verdict = null;
  hintsGiven = 0;
  slips = 0;
  stars = 0;
  gaveUp = false;
  closed = false;
  lost = false;
  cutShort = false;

  /**
   * @param {CardTable} card
   * @param {{test: boolean, reading: Reading, starsBySlips: number[]}} deck
   * @param {string} key
   */
  constructor(card, { test, reading, starsBySlips }, key) {
    this.card = card;
    this.test = test;
    this.reading = reading;
    this.starsBySlips = starsBySlips;
    this.key = key;
  }

  get stage() {
    const { stages, solved } = this.card;
    // A number can be right in more ways than could be listed.
    return stages[this.path.join("|")] ?? stages[solved.join("|")];
  }

  get done() {
    return this.path.length === this.card.solved.length;
  }

  /** Whether progress counts it. Doing a solved card again does not take that back. */
  get completed() {
    return this.done || this.state === "right" || this.state === "late";
  }

  get hasMark() {
    return this.card.face.form !== "note";
  }

  get counted() {
    const solvedAt = this.attempts.findIndex((attempt) => attempt.finished) + 1 || undefined;
    return this.test ? this.attempts.slice(-1) : this.attempts.slice(0, solvedAt);
  }

  get state() {
    if (!this.hasMark) return "note";
    const { counted } = this;
    const clean = counted.every((attempt) => attempt.verdict.tone === "right");
    if (counted.at(-1)?.finished) return clean ? "right" : "late";
    return clean && !this.gaveUp ? "open" : "tried";
  }

  /** Whether it is in the total. */
  get counts() {
    return this.askedAs.size > 0 && !((this.lost || this.cutShort) && this.state === "open");
  }

  get standing() {
    if (this.closed && this.hasMark && !this.counts) return "unasked";
    if (!this.test || !this.attempts.length) {
      return this.gaveUp && this.state === "tried" ? "shown" : this.state;
    }
    if (!this.closed) return "answered";
    return this.state === "tried" ? "wrong" : "correct";
  }

  get edit() {
    if (!this.hasMark) return "";
    if (!this.counts) return this.askedAs.size ? "again" : "new";
    return this.counted.some(({ event }) => event && event.card !== this.key) ? "stands" : "";
  }

  get begun() {
    const acted = this.closed || this.attempts.length > 0 || this.hintsGiven > 0 || this.gaveUp;
    return this.hasMark && acted;
  }

  get hints() {
    return this.test ? [] : this.stage.hints;
  }

  /**
   * The reply to an answer, and the event to record for it, if there is anything to keep.
   * @param {string} typed
   * @returns {{reply?: Reply, event?: Partial<WorkEvent>}}
   */
  reply(typed) {
    const { card, stage, path, key } = this;
    const reply = replyTo(card, stage, typed, this.reading);
    const event = { type: "Answered", card: key, after: stage.after };
    if (!reply || reply.tone === "plain") {
      const worthKeeping = typed.trim() && [...typed].length <= this.reading.longestUnread;
      return worthKeeping ? { reply, event: { ...event, answer: typed, unread: true } } : { reply };
    }
    const { answer = "" } = reply;
    const next = reply.tone === "right" ? card.stages[[...path, answer].join("|")] : stage;
    const label = Object.hasOwn(card.labels ?? {}, answer) ? card.labels?.[answer] : undefined;
    return { reply, event: { ...event, answer, label, led_to: next?.after } };
  }

  /** @param {string} action */
  action(action) {
    return { type: "Acted", card: this.key, after: this.stage.after, action };
  }

  startingAgain() {
    const seen = this.closed || this.gaveUp || (this.attempts.length > 0 && !this.test);
    return { type: "Acted", card: this.key, action: seen ? "retake" : "blank" };
  }

  /**
   * The work that is marked, as in the gradebook, if `more` were added to it.
   * @param {Partial<WorkEvent>[]} more
   * @returns {CardProgress}
   */
  beforeAnyRetake(...more) {
    const first = new CardProgress(this.card, this, this.key);
    for (const event of [...this.log, ...more]) {
      if (event.action === "retake") break;
      first.apply(/** @type {WorkEvent} */ (event));
    }
    return first;
  }

  get retaken() {
    return this.log.some((event) => event.action === "retake");
  }

  close() {
    const last = this.test && this.attempts.at(-1);
    Object.assign(this, { closed: true, hintsGiven: 0 });
    if (last) [this.verdict, this.path] = [last.verdict, last.finished ? [last.answer] : []];
    if (!this.done) this.path = this.card.solved;
  }

  /** @param {WorkEvent} event */
  apply(event) {
    const { type, action } = event;
    this.log.push(event);
    if (type === "Asked") {
      this.askedAs.add(event.card);
      Object.assign(this, { lost: false, cutShort: false });
    } else if (action === "retake" || action === "blank") {
      Object.assign(this, { attempts: [], closed: false, lost: false, stars: 0 });
      this.setUp();
    } else if (action === "restart") this.setUp();
    else if (!this.applies(event)) return;
    else if (type === "Answered") this.answer(event);
    else {
      Object.assign(this, { verdict: null, cutShort: false });
      if (action === "hint") [this.hintsGiven, this.slips] = [this.hintsGiven + 1, this.slips + 1];
      else Object.assign(this, { path: this.card.solved, gaveUp: true });
    }
  }

  setUp() {
    Object.assign(this, { path: [], wrong: [], verdict: null, hintsGiven: 0 });
    Object.assign(this, { gaveUp: false, cutShort: false, slips: 0 });
  }

  /** @param {WorkEvent} event */
  applies({ after }) {
    if (after !== undefined && after !== (this.stage.after ?? "")) return false;
    return !this.done && (this.test || !this.lost);
  }

  /** @param {WorkEvent} event */
  answer(event) {
    let reply = this.read(event);
    if (!reply || reply.tone === "plain") {
      if (event.unread) return;
      if (!reply || event.card !== this.key || this.card.face.form !== "number") {
        if (this.test) this.attempts = [];
        this.lost = this.state === "open";
        return;
      }
      // It counted when it was given, under a key that has since been corrected.
      reply = { ...reply, tone: "wrong", answer: event.answer };
    }
    const { answer = "", reworded: _, ...verdict } = reply;
    const [right, depth] = [verdict.tone === "right", this.path.length];
    [this.verdict, this.lost] = [this.test ? null : verdict, false];
    if (!this.test && right) [this.path, this.hintsGiven] = [[...this.path, answer], 0];
    if (!this.test && !right) this.wrong.push(answer);
    const finished = right && (this.test || this.done);
    if (!right) this.slips += 1;
    const earned = this.starsBySlips[Math.min(this.slips, this.starsBySlips.length - 1)];
    if (finished) this.stars = Math.max(this.stars, earned);
    this.attempts.push({ answer, verdict, finished, depth, event });
    const { led_to: ledTo } = event;
    const sawTable = ledTo === undefined ? event.card === this.key : ledTo === this.stage.after;
    this.cutShort = right && !finished && !sawTable;
  }

  /** @param {WorkEvent} event */
  read({ answer = "", label }) {
    const { labels = {}, face } = this.card;
    if (label && face.form !== "choice") return undefined;
    const key = Object.keys(labels).find((each) => labels[each] === label);
    return replyTo(this.card, this.stage, key ?? answer, this.reading);
  }

  /**
   * @param {Remark} [unread] The reply to input that could not be read.
   * @returns {CardState}
   */
  shown(unread) {
    const unsolved = this.state === "open" || this.state === "tried";
    const given = (this.test && this.attempts.at(-1)?.answer) || "";
    return {
      face: this.card.face,
      done: this.done,
      hints: this.hints.slice(0, this.hintsGiven).map((hint) => hint.html),
      hintCount: this.hints.length,
      verdict: unread ?? this.verdict,
      explanation: this.gaveUp || (this.closed && unsolved) ? this.card.explanation : "",
      wrong: [...this.wrong],
      solution: this.done ? (this.path.at(-1) ?? "") : "",
      given,
      reworded: this.card.stages[""].replies[given]?.reworded ?? "",
    };
  }
}
