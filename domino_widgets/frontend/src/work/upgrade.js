// What earlier releases kept in a browser or an LMS, in today's form. Nothing else knows of it.
/** @import { CardTable, DeckData, PackedDeck, Place, WorkEvent } from "../types.js" */
/** @import { Store } from "./store.js" */
import { pupilKey, variantsFor, variantsOfSet } from "../carriers/static-deck/names.js";
import { pageShelf, pageStore } from "../carriers/storage.js";
import { keysOf } from "./paper.js";
import { Sitting, sittingFrom } from "./sitting.js";

/**
 * @typedef {{do: string, answer?: string, after?: string, label?: string, sat?: {prompt: string}}} Entry
 * @typedef {{id: string, name: string, formerNames: string[], handedIn: string, variant: number,
 *   number: number, logs: Entry[][], used: number, cleared?: boolean}} OldSitting
 */

/**
 * Move a page's storage of formats 1 and 2 into `store`. Returns where its latest pupil was.
 * @param {DeckData & {key: string}} data
 * @param {Store} store
 * @returns {Place | undefined}
 */
export function upgradeStorage(data, store) {
  const [first, second] = [pageStore(data.earlier.format1Key), pageShelf(data.key, 2)];
  /** @type {OldSitting[]} */
  const later = second.names().flatMap((name) => second.get(name) ?? []);
  const old = later.length ? later : fromFormat1(data, first.load());
  const kept = old.filter((each) => !each.cleared).sort((a, b) => a.used - b.used);
  kept.forEach((each, rank) => {
    const { id, events } = sittingOf(data, each);
    const ranked = events.map((event) => ({ ...event, order: event.order + 1e6 * rank }));
    const sitting = store.sittings.get(id) ?? new Sitting(id);
    sitting.merge(ranked);
    if (sitting.isTouched && !store.cleared.has(id)) store.hold(sitting, ranked);
  });
  if (!store.unsaved.size) {
    for (const name of second.names()) second.remove(name);
    first.remove();
  }
  const last = kept.at(-1);
  return last && { sitting: last.id, number: last.number, sets: kept.map((each) => each.variant) };
}

/**
 * It held a choice as its English text, which in lower case is a topic's key for it.
 * @param {DeckData} data
 * @param {any} stored
 * @returns {OldSitting[]}
 */
function fromFormat1(data, stored) {
  return Object.entries(stored?.sittings ?? {}).map(([key, { name, handedIn, logs }]) => {
    const variant = data.handIn ? 0 : Number(key.split(" ")[1]);
    const { place } = stored;
    const latest = data.handIn
      ? pupilKey(name) === pupilKey(place.name)
      : variant === place.variant;
    data.slots.forEach((cards, index) => {
      const isOurs = cards.some((card) => card.face.form === "choice" && !card.labels);
      const keys = cards.flatMap((card) => card.face.choices.map((choice) => choice.answer));
      for (const entry of isOurs ? logs[index] : []) {
        if (!keys.includes(entry.answer)) entry.answer = entry.answer?.toLowerCase();
      }
    });
    const where = { variant, number: place.number, used: Number(latest) };
    return { id: new Sitting().id, name, formerNames: [], handedIn, logs, ...where };
  });
}

/**
 * @param {DeckData} data
 * @param {number[]} picks
 */
function cardsThen({ slots, earlier }, picks) {
  return slots.map((today, n) => {
    const cards = earlier.slots?.[n].length ? earlier.slots[n] : today;
    return cards[picks[n]] ?? cards[0];
  });
}

/**
 * Notes had no log.
 * @param {DeckData} data
 * @param {OldSitting} old
 */
function sittingOf(data, { id, name, formerNames, handedIn, variant, logs }) {
  const names = [...formerNames, name];
  const { slots, variants, handIn } = data;
  const picks = handIn ? variantsFor(names[0], slots, variants) : variantsOfSet(variant, data);
  const tables = cardsThen(data, picks).filter((card) => card?.face.form !== "note");
  const cards = keysOf(tables).flatMap((key, n) =>
    tables[n] ? [logOf(tables[n], key, logs[n] ?? [])] : [],
  );
  return sittingFrom(id, { names, cards, handedIn });
}

/**
 * @param {CardTable} table
 * @param {string} key
 * @param {Entry[]} log
 * @returns {Partial<WorkEvent>[]}
 */
function logOf({ asked, labels }, key, log) {
  const prompt = log.findLast((entry) => entry.sat)?.sat?.prompt;
  const reworded = asked.card_id && prompt && prompt !== asked.prompt;
  const events = log.map(({ do: action, answer, after, label }, n) =>
    action === "answer"
      ? { type: "Answered", answer, after, label: labels && label, led_to: log[n + 1]?.after }
      : { type: "Acted", action },
  );
  return [{ ...asked, ...(reworded ? { card: `was ${key}`, prompt } : { card: key }) }, ...events];
}

/**
 * An item's text in version 1 named each card otherwise, and left out those with no log.
 * @template {{core: string, extra: string, cardsKey: string, finished: number}} Kept
 * @param {Kept} kept
 * @param {DeckData & {packed: PackedDeck}} data
 * @param {number[]} picks
 * @param {(card: CardTable, key: string) => string} headOf
 * @returns {Kept} As it was, if it is newer, or was finished on cards that have changed since.
 */
export function upgradedItem(kept, data, picks, headOf) {
  const isSame = kept.cardsKey === data.packed.item.cardsKey;
  if (!/^([0-9a-f]{6}:|$)/.test(kept.core) || (kept.finished && !isSame)) return kept;
  const tables = cardsThen(data, picks);
  /** @param {string} text */
  function renamed(text, all = false) {
    const logs = new Map(text.split(",").map((each) => [each.slice(0, 6), each.slice(6)]));
    const texts = keysOf(tables).map((key, n) => {
      const oldKeys = data.packed.cardKeys[n];
      const log = logs.get(oldKeys[picks[n]] ?? oldKeys[0]);
      const isAsked = log || (all && tables[n].face.form !== "note");
      return isAsked && headOf(tables[n], key) + (log ?? "");
    });
    return texts.filter(Boolean).join(",");
  }
  return { ...kept, core: renamed(kept.core, isSame), extra: renamed(kept.extra) };
}
