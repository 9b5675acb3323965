// A sitting as short text. Each card is a head and then a word an event, as in `Xk3p0:a17:h:a12`.
// The head is its key, a digit for how it stands, and any id or recipe.
/** @import { CardTable, DeckData, WorkEvent } from "../../types.js" */
/** @import { CardProgress } from "../../work/card-progress.js" */
/** @import { Paper } from "../../work/paper.js" */
import { everyTable } from "../../work/paper.js";
import { StandIn } from "../../work/stand-in.js";
import { eventsFor, wordFor } from "./event-words.js";
import { shortName } from "./suspend-data.js";

// A card's shortest log says by these what later tries came to.
const [LATE, GAVE_UP, RETAKEN] = [1, 16, 2];
// For a StandIn.
const [MISSED, EARNED] = [4, 8];

/**
 * A log means something else in another mode.
 * @param {DeckData} data
 * @param {unknown} name
 */
function nameIn({ test }, name) {
  return name ? shortName(`${test} ${name}`) : "";
}

/**
 * @param {DeckData} data
 * @param {CardTable} card
 * @param {string} key
 */
export function headOf(data, { asked }, key, flags = 0) {
  return nameIn(data, key) + flags.toString(32) + nameIn(data, asked.card_id || asked.recipe);
}

/**
 * By its key's short name, each card's text.
 * @param {string} text
 */
function cardsIn(text) {
  return new Map(text.split(",").flatMap((each) => (each ? [[each.slice(0, 4), each]] : [])));
}

/**
 * `core` is all that marks depend on, and `extra` has whole logs, to be dropped if room runs out.
 * @param {Paper} paper
 * @param {{core: string, extra: string}} before It has the text of cards that are not today's.
 */
export function packedLogs({ data, sitting, placed }, before) {
  const [oldCore, oldExtra] = [cardsIn(before.core), cardsIn(before.extra)];
  /** @type {(string | undefined)[][]} */
  const [core, extra] = [[], []];
  for (const [key, { word: name = "" }] of sitting.questions) {
    const work = placed.get(key);
    if (work?.key === key && !(work instanceof StandIn)) {
      const [needed, whole] = textsOf(data, work);
      core.push(needed);
      if (whole !== needed) extra.push(whole);
    } else {
      if (work) core.push(oldCore.get(name) ?? oldExtra.get(name));
      extra.push(oldExtra.get(name) ?? (work ? undefined : oldCore.get(name)));
    }
  }
  return { core: core.filter(Boolean).join(","), extra: extra.filter(Boolean).join(",") };
}

/**
 * @param {DeckData} data
 * @param {CardProgress} work
 */
function textsOf(data, work) {
  const { card, key } = work;
  const first = work.beforeAnyRetake();
  const mark =
    first.state === "open" || !card.lasting ? 0 : first.state === "right" ? EARNED : MISSED;
  /** @param {number} flags @param {Partial<WorkEvent>[]} events */
  const text = (flags, events) =>
    [headOf(data, card, key, flags), ...events.flatMap((each) => wordFor(card, each))].join(":");
  const whole = text(mark, work.log.filter((event) => event.card === key).slice(1));
  const tries =
    first.state === "late" ? LATE : first.state === "tried" && first.gaveUp ? GAVE_UP : 0;
  const later = tries + (work.retaken ? RETAKEN : 0);
  return [first.counts ? text(mark + later, eventsThatMark(first)) : whole, whole];
}

/**
 * A test's last answer. Otherwise those that led to the solution, or to the first wrong one.
 * @param {CardProgress} work
 * @returns {Partial<WorkEvent>[]}
 */
function eventsThatMark(work) {
  /** @type {(WorkEvent | undefined)[]} */
  let run = [];
  for (const { depth, event, verdict } of work.counted) {
    run = [...run.slice(0, depth), event];
    if (verdict.tone !== "right") break;
  }
  // Starting a test again also takes back an answer to the card as it was before an edit.
  const blank =
    work.askedAs.size > 1 ? work.log.find((each) => each.action === "blank") : undefined;
  return [blank, ...run].flatMap((event) => (event?.card === work.key ? event : []));
}

/**
 * For each card, the event that asked it and then its log.
 * @param {{core: string, extra: string}} kept
 * @param {Paper} dealt The cards that this pupil would be given today.
 * @returns {Partial<WorkEvent>[][]}
 */
export function unpackedLogs({ core, extra }, { data, marked }) {
  const tables = everyTable(data);
  const keys = tables.flatMap((card) =>
    ["", "~1", "~2"].map((copy) => ({ card, key: card.asked.card + copy })),
  );
  const byKey = new Map([...keys, ...marked].map((each) => [nameIn(data, each.key), each]));
  const byId = new Map(tables.map((card) => [nameIn(data, card.asked.card_id), card]));
  const recipes = new Map(Object.keys(data.places).map((name) => [nameIn(data, name), name]));
  byId.delete("");
  return [...new Map([...cardsIn(core), ...cardsIn(extra)])].map(([name, text]) => {
    const [head, ...words] = text.split(":");
    const [flags, label] = [Number.parseInt(head[4], 32), head.slice(5)];
    const card = byKey.get(name)?.card ?? byId.get(name) ?? byId.get(label);
    if (!card) {
      const asked = { type: "Asked", card: name, recipe: recipes.get(label), word: name };
      const mark = { type: "Answered", answer: "", earned: !!(flags & EARNED) };
      return flags & (EARNED | MISSED) ? [asked, mark] : [asked];
    }
    const later = Object.entries({ l: LATE, s: GAVE_UP, t: RETAKEN }).flatMap(([word, flag]) =>
      flags & flag ? word : [],
    );
    const asked = { ...card.asked, card: byKey.get(name)?.key ?? name, word: name };
    return [asked, ...[...words, ...later].flatMap((word) => eventsFor(card, word))];
  });
}
