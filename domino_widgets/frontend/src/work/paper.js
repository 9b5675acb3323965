// A sitting laid out on today's cards, as in paper.py. Python has made every name that is looked up.
/** @import { CardTable, DeckData, WorkEvent } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */
import { CardProgress } from "./card-progress.js";
import { earnedOn, StandIn } from "./stand-in.js";

/**
 * A card that is asked twice needs two keys.
 * @param {CardTable[]} cards
 */
export function keysOf(cards) {
  const names = cards.map((card) => `${card?.asked.card}`);
  return names.map((name, n) => {
    const copies = names.slice(0, n).filter((each) => each === name).length;
    return copies ? `${name}~${copies}` : name;
  });
}

/** @param {DeckData} data */
export function everyTable({ slots, earlier }) {
  return [...slots, ...(earlier.slots ?? [])].flat();
}

export class Paper {
  /** @type {Map<string, CardProgress>} By the key in their events: the cards that have a place. */
  placed = new Map();
  /** @type {string[]} Generated cards that were left unanswered, and that this page lacks. */
  lacking = [];
  closed = false;

  /**
   * @param {DeckData} data
   * @param {Sitting} sitting
   * @param {number[]} picks The variant for each place that no stored card takes.
   */
  constructor(data, sitting, picks) {
    this.data = data;
    this.sitting = sitting;
    const cards = data.slots.map((each, n) => each[picks[n]] ?? each[0]);
    /** @type {(CardProgress | undefined)[]} A page of one step has only that card. */
    this.work = keysOf(cards).map((key, n) => cards[n] && new CardProgress(cards[n], data, key));
    for (const event of sitting.events) this.apply(event);
  }

  get marked() {
    return this.work.flatMap((each) => (each?.hasMark ? each : []));
  }

  /** Work with no card in common is another quiz's. */
  get fits() {
    return this.placed.size + this.lacking.length > 0 || !this.sitting.questions.size;
  }

  /** Where to carry on: the first card still waiting, or the notes that lead up to it. */
  get place() {
    let number = 1;
    for (const [index, each] of this.work.entries()) {
      if (!(each?.done || (each?.test && each.attempts.length))) break;
      if (each.hasMark || this.closed) number = index + 2;
    }
    return number;
  }

  /**
   * The events that put these cards to the pupil, where due. A new sitting is asked them all.
   * @param {CardProgress[]} cards
   */
  asking(cards = []) {
    const all = !this.placed.size || this.lacking.length > 0;
    const due = (all ? this.marked : cards).filter((w) => !(w.askedAs.has(w.key) && w.counts));
    return [
      ...this.lacking.map((card) => ({ type: "Withdrawn", card })),
      ...due.map((work) => ({ ...work.card.asked, card: work.key })),
    ];
  }

  /** @param {WorkEvent} event */
  apply(event) {
    const { type, card } = event;
    if (type === "HandedIn" || type === "Reopened") {
      this.closed = type === "HandedIn";
      if (this.closed) for (const each of this.work) each?.close();
    } else if (!this.closed && type !== "Withdrawn" && this.sitting.questions.has(card)) {
      const work = this.placed.get(card) ?? (type === "Asked" ? this.placeOf(event) : undefined);
      if (work) this.placed.set(card, work);
      work?.apply(event);
    }
  }

  /** @param {WorkEvent} asked */
  placeOf(asked) {
    const { card, card_id: id = "", recipe } = asked;
    const work = this.withKey(card);
    if (work || recipe) return work ?? this.placeGenerated(asked);
    return this.work[this.placesOf(card)[0] ?? this.placesOf(id)[0]];
  }

  /** @param {WorkEvent} asked */
  placeGenerated(asked) {
    const { data, work, sitting } = this;
    const [fingerprint] = asked.card.split("~");
    const places = this.placesOf(asked.recipe ?? "");
    const table =
      everyTable(data).find((each) => each.asked.card === fingerprint) ??
      everyTable(data).find((each) => asked.card_id && each.asked.card_id === asked.card_id);
    const key = asked.card.replace(fingerprint, `${table?.asked.card ?? fingerprint}`);
    const free = places.find((index) => work[index]?.askedAs.size === 0);
    if (free === undefined || this.withKey(key)) return this.withKey(key);
    const earned = earnedOn(sitting.events, key);
    if (table) work[free] = new CardProgress(table, data, key);
    else if (!work[free]?.card.lasting) return undefined;
    else if (earned !== undefined || sitting.handedIn)
      work[free] = new StandIn(asked, data, earned);
    else this.lacking.push(key);
    return this.withKey(key);
  }

  /** @param {string} name */
  placesOf(name) {
    return Object.hasOwn(this.data.places, name) ? this.data.places[name] : [];
  }

  /** @param {string} key */
  withKey(key) {
    return this.work.find((each) => each?.key === key);
  }
}
