// The carrier of a lesson or quiz in a static page: its cards' tables, and the browser's storage.
/** @import { Action, Carrier, DeckData, Entry, Notice, Screen, Store } from "./types.js" */
import { nameKey, variantsFor } from "./names.js";
import { Work } from "./sitting.js";

/** @typedef {{name: string, handedIn: string, logs: Entry[][]}} Kept */

/**
 * @param {DeckData} data
 * @param {Store} store
 * @returns {Carrier}
 */
export function tableCarrier(data, store) {
  const { slots, handIn, only } = data;
  let place = { name: "", variant: Math.floor(Math.random() * data.variants), number: only || 1 };
  /** @type {Record<string, Kept>} */
  let sittings = {};
  /** @type {(Work | undefined)[]} */
  let work = [];
  /** @type {Notice | undefined} */
  let notice;
  let formerName = "";
  let [justMoved, stored, listener] = [false, true, () => {}];

  const sittingKey = () => (handIn ? `name ${nameKey(place.name)}` : `variant ${place.variant}`);
  const unsigned = () => handIn && !place.name;

  function sitting() {
    sittings[sittingKey()] ??= { name: place.name, handedIn: "", logs: slots.map(() => []) };
    return sittings[sittingKey()];
  }

  function replay() {
    const picks = variantsFor(place.name, slots.length, data.variants);
    work = slots.map((cards, index) => {
      const card = cards[handIn ? picks[index] : place.variant] ?? cards[0];
      return card && new Work(card, data, sitting().logs[index]);
    });
    if (sitting().handedIn) for (const each of work) each?.close();
  }

  /** @param {Partial<typeof place>} changes */
  function seat(changes) {
    Object.assign(place, changes);
    replay();
    const waiting = work.findIndex((each) => !(each?.done || (data.test && each?.attempts.length)));
    place.number = waiting + 1 || slots.length + 1;
  }

  /** @param {Action} action */
  function act({ type, to, name, move, answer }) {
    const current = work[place.number - 1];
    if (type === "go") place.number = Number(to);
    else if (type === "name") sign(`${name}`.replace(/\s+/g, " ").trim());
    else if (type === "sign-out") signOut();
    else if (type === "play-game") location.assign(data.gameLink);
    else if (type === "another") seat({ variant: (place.variant + 1) % data.variants });
    else if (type === "hand-in") {
      sitting().handedIn ||= new Date().toISOString().replace(/\.\d+/, "");
      replay();
    } else if (type === "restart") current?.do({ do: type });
    else if (current && !current.done) {
      const answered = type === "move" || type === "answer";
      current.do(answered ? { do: "answer", answer: `${move ?? answer}` } : { do: `${type}` });
      justMoved = current.verdict?.tone === "right";
    }
  }

  /** @param {string} name */
  function sign(name) {
    if (nameKey(name) && name.length <= data.reading.longestName) seat({ name });
    else notice = { tone: "wrong", text: data.reading.badName };
  }

  function signOut() {
    formerName = sitting().name;
    seat({ name: "" });
  }

  function receipt() {
    const { name, handedIn } = sitting();
    const cards = work.map((each) => ({ ...each?.card.asked, log: each?.log }));
    const document = { ...data.envelope, sittings: [{ name, handed_in: handedIn, cards }] };
    return JSON.stringify(document, null, 1);
  }

  /** @returns {Screen} */
  function screen() {
    const current = unsigned() ? undefined : work[place.number - 1];
    const closed = !!sitting().handedIn;
    const lit = current?.hints[current.hintsGiven - 1]?.spotlight ?? {};
    return {
      header: { title: data.title, detail: "", buttons: [] },
      revision: 0,
      notice,
      // A lesson is soon done again, but a lost quiz costs marks.
      warning: !stored && handIn && !closed ? data.kit.words.noStorage : "",
      scene: current?.stage.scene,
      rewind: justMoved ? current?.stage.rewind : [],
      spotlight: Object.keys(lit).length ? lit : current?.stage.spotlight,
      deck: {
        kind: data.kind,
        test: data.test,
        handIn,
        alone: !!only,
        closed,
        name: sitting().name,
        formerName,
        number: place.number,
        standings: work.map((each) => each?.standing ?? "open"),
        card: current?.shown() ?? null,
        recap: current ? "" : data.recap,
        game: !!data.gameLink,
        receipt: !current && handIn && closed ? receipt() : "",
        another: !handIn && !sittings[`variant ${(place.variant + 1) % data.variants}`],
      },
    };
  }

  const kept = store.load();
  if (kept) [sittings, place] = [kept.sittings, only ? place : kept.place];
  replay();
  return {
    kit: data.kit,
    screen,
    send(action) {
      // Another tab may have done more since.
      if (stored) sittings = store.load()?.sittings ?? sittings;
      [notice, justMoved] = [undefined, false];
      replay();
      act(action);
      stored = store.save({ place, sittings });
      listener();
    },
    subscribe(next) {
      listener = next;
      return () => {};
    },
  };
}
