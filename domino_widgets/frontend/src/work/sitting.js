// One pupil's events, and what follows from them whatever the questions are, as in sitting.py.
/** @import { WorkEvent } from "../types.js" */

/** @param {number} bytes */
function randomId(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Sitting {
  /** @type {WorkEvent[]} */
  events = [];
  /** @type {string[]} */
  names = [];
  /** @type {Map<string, WorkEvent>} */
  questions = new Map();
  handedIn = "";

  /** @param {WorkEvent[]} events */
  constructor(id = randomId(8), events = []) {
    this.id = id;
    this.merge(events);
  }

  /** @param {string} name */
  static begunBy(name) {
    const sitting = new Sitting();
    sitting.record([{ type: "Named", name }]);
    return sitting;
  }

  /**
   * Add what has just happened. Returns the events with their ids and order.
   * @param {Partial<WorkEvent>[]} events
   */
  record(events) {
    const first = Math.max(Date.now(), this.latest + 1);
    const stamp = (/** @type {number} */ n) => ({
      sitting: this.id,
      id: randomId(5),
      order: first + n,
    });
    const made = /** @type {WorkEvent[]} */ (events.map((event, n) => ({ ...event, ...stamp(n) })));
    this.merge(made);
    return made;
  }

  /** @param {WorkEvent[]} events */
  merge(events) {
    const byId = new Map([...events, ...this.events].map((event) => [event.id, event]));
    this.events = [...byId.values()].sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
    [this.names, this.questions, this.handedIn] = [[], new Map(), ""];
    for (const event of this.events) {
      const { type, card, name = "" } = event;
      if (type === "Named" && name !== this.names.at(-1)) this.names.push(name);
      if (type === "Asked" && !this.questions.has(card)) this.questions.set(card, event);
      if (type === "Withdrawn") this.questions.delete(card);
      if (type === "HandedIn" || type === "Reopened") this.handedIn = event.time ?? "";
    }
  }

  get name() {
    return this.names.at(-1) ?? "";
  }

  get formerNames() {
    return this.names.slice(0, -1);
  }

  get latest() {
    return this.events.at(-1)?.order ?? 0;
  }

  get isTouched() {
    const acted = this.events.some(({ type }) => type === "Answered" || type === "Acted");
    return acted || !!this.handedIn || this.names.length > 1;
  }
}

/**
 * The text of a hand-in.
 * @param {object} envelope
 * @param {WorkEvent[]} events
 */
export function receiptOf(envelope, events) {
  const lines = events.map(({ earned: _, word: __, ...event }) => JSON.stringify(event));
  const text = JSON.stringify({ ...envelope, events: [] }, null, 1);
  return text.replace(/"events": \[\]/, () => `"events": [\n${lines.join(",\n")}\n]`);
}

/**
 * Events for work that was kept without them. Any copy of it comes to the same ones.
 * @param {string} id
 * @param {{names: string[], cards: Partial<WorkEvent>[][], handedIn: string}} work Each card has
 *   the event that asked it, and then its log.
 */
export function sittingFrom(id, { names, cards, handedIn }) {
  const events = [
    ...names.map((name, n) => ({ type: "Named", id: `name ${n} ${name}`, name })),
    ...cards.flatMap(([asked, ...log], n) => [
      { ...asked, id: `${n}` },
      ...log.map((event, place) => ({
        ...event,
        id: `${n} ${place} ${event.answer ?? event.action}`,
        card: asked.card,
      })),
    ]),
    ...(handedIn ? [{ type: "HandedIn", id: `in ${handedIn}`, time: handedIn }] : []),
  ];
  const ordered = events.map((event, order) => ({ ...event, sitting: id, order }));
  return new Sitting(id, /** @type {WorkEvent[]} */ (ordered));
}
