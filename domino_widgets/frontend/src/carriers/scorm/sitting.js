// A pupil's one sitting of a lesson or quiz, as the LMS keeps it.
/** @import { Action, Carrier, Kit, PackedDeck, Screen, Sitting } from "../../types.js" */
/** @import { Briefing, Kept, Report } from "./types.js" */
import { overlaid } from "../language.js";
import { CardProgress, placeIn } from "../static-deck/card-progress.js";
import { deckCarrier, receiptOf } from "../static-deck/carrier.js";
import { unstoredRegister } from "../static-deck/missed.js";
import { variantsFor } from "../static-deck/names.js";
import { beforeAnyRetake, packedLogs, unpackedLogs } from "./card-logs.js";
import { interaction } from "./interactions.js";
import { shortHash } from "./suspend-data.js";

/** @typedef {import("../../types.js").DeckData & {kit: Kit, packed: PackedDeck}} PageData */

/** @param {number} seconds */
function timeText(seconds) {
  return seconds ? new Date(1000 * seconds).toISOString().replace(/\.\d+/, "") : "";
}

export class LmsSitting {
  /**
   * @param {PageData} data
   * @param {Briefing} briefing
   */
  constructor(data, briefing) {
    const { kept, firstName, pupil } = briefing;
    const { cardsKey, titleKey } = data.packed.item;
    const picks = variantsFor(firstName, data.slots, data.handIn ? data.variants : 1);
    /** @param {number} slot */
    const variant = (slot) => (picks[slot] < data.slots[slot].length ? picks[slot] : 0);
    this.data = data;
    this.briefing = briefing;
    this.cards = data.slots.map((cards, slot) => cards[variant(slot)]);
    this.keys = data.packed.cardKeys.map((keys, slot) => keys[variant(slot)]);
    this.mustHandIn = data.handIn || data.test;
    this.finished = kept?.finished ?? 0;
    const { logs, someLeft } = unpackedLogs(kept ?? { core: "", extra: "" }, this.cards, this.keys);
    this.someLeft = someLeft;
    const outdated = someLeft || kept?.cardsKey !== cardsKey || (!!kept.right && !kept.core);
    /** Finished work keeps its mark, whatever has become of its questions or answers. */
    this.frozen = this.finished > 0 && outdated;
    /** @type {Sitting} */
    this.sitting = {
      id: shortHash(`${pupil} ${titleKey}`) + shortHash(`${cardsKey} ${pupil}`),
      name: briefing.name,
      formerNames: [],
      handedIn: this.mustHandIn ? timeText(this.finished) : "",
      variant: 0,
      number: 0,
      logs,
      used: 0,
    };
    const end = this.cards.length + 1;
    const start = this.sitting.handedIn ? end : placeIn(this.work);
    this.sitting.number = data.only || Math.min(briefing.number || start, end);
  }

  get work() {
    return this.cards.map((card, n) => new CardProgress(card, this.data, this.sitting.logs[n]));
  }

  get retaken() {
    return this.sitting.logs.some((log) => log.some((each) => each.do === "retake"));
  }

  /** A test shows no mark that the LMS lacks, or a reload would be a retake with the answers. */
  get sealed() {
    return this.data.test && !!this.sitting.handedIn && (this.frozen || !this.briefing.confirmed);
  }

  /** @returns {Kept} */
  get kept() {
    const { work, data, finished } = this;
    const { titleKey, cardsKey, total } = data.packed.item;
    const first = work.filter((each) => each.state !== "note").map(beforeAnyRetake);
    const marked = finished || (!data.test && first.some((each) => each.state !== "open"));
    const right = marked ? first.filter((each) => each.state === "right").length : null;
    return { titleKey, cardsKey, finished, right, total, ...packedLogs(work, this.keys) };
  }

  /** For the LMS's report by question. Frozen work leaves that as it was. */
  get interactions() {
    const marked = this.frozen ? [] : this.work.filter((each) => each.state !== "note");
    return marked.map(beforeAnyRetake).map(({ attempts, state, test, card: { face } }) => {
      const first = attempts.find((each) => each.finished || each.verdict.tone !== "right");
      const answer = (test ? attempts.at(-1) : first)?.answer ?? "";
      const text = face.choices.find((each) => each.answer === answer)?.text || answer;
      const otherwise = state === "open" && !this.finished ? "neutral" : "wrong";
      return interaction(face.form, text, state === "right" ? "correct" : otherwise);
    });
  }

  get receipt() {
    const { name, firstName, byHand } = this.briefing;
    const ready = this.finished || (!this.mustHandIn && this.sitting.logs.flat().length > 0);
    if (!byHand || !ready || this.frozen) return "";
    const names = { name, formerNames: firstName === name ? [] : [firstName] };
    const sitting = { ...this.sitting, ...names, handedIn: timeText(this.finished) };
    return receiptOf(this.data, sitting, this.cards);
  }

  /** A quiz is finished once its mark can no longer change, and a lesson once it is solved. */
  isAtEnd() {
    if (this.mustHandIn) return !!this.sitting.handedIn;
    if (!this.data.packed.item.total) return this.sitting.number >= this.cards.length;
    /** @param {CardProgress} each */
    const settled = (each) => each.state !== "open" || beforeAnyRetake(each) !== each;
    const isQuiz = this.data.kind === "quiz";
    return this.work.every((each) => each.done || (isQuiz && settled(each)));
  }

  /** @param {Action} action */
  allows({ type }) {
    if (type === "start-again" && this.mustHandIn) return this.data.test && !this.finished;
    // A step that was revealed could be done again for its mark.
    return type !== "reveal" && !this.sealed;
  }

  /**
   * @param {(report: Report) => void} send
   * @returns {Carrier}
   */
  carrier(send) {
    const slots = this.cards.map((card) => [card]);
    // The LMS has settled who this is, so no name is asked for.
    const nameless = overlaid(this.data, { slots, variants: 1, handIn: false });
    const register = Object.assign(unstoredRegister(nameless), { current: this.sitting });
    const plain = deckCarrier(nameless, register);
    let reported = this.kept;
    const before = this.briefing.kept;
    const corrected = before?.cardsKey === reported.cardsKey && before.right !== reported.right;
    if (corrected && before.core && !this.someLeft) send({ kept: reported });
    /** @param {number} [number] */
    const report = (number) => {
      if (!this.finished && this.isAtEnd()) this.finished = Math.floor(Date.now() / 1000);
      const { kept } = this;
      const changed = !this.frozen && JSON.stringify(kept) !== JSON.stringify(reported);
      reported = kept;
      send({ kept: changed ? kept : undefined, number });
    };
    // A lone note is done once seen, and a quiz may have lost the questions that were waiting.
    if (!this.finished && this.isAtEnd()) report();
    let listener = () => {};
    plain.subscribe(() => {
      report(this.sitting.number);
      listener();
    });
    return {
      kit: plain.kit,
      reword: plain.reword,
      screen: () => this.shown(plain.screen()),
      send: (action) => (this.allows(action) ? plain.send(action) : listener()),
      subscribe(next) {
        listener = next;
      },
    };
  }

  /**
   * @param {Screen} screen
   * @returns {Screen}
   */
  shown({ deck: plain, ...screen }) {
    if (!plain) return screen;
    const { words } = this.data.packed;
    const warning = this.frozen ? words.changedSince : this.someLeft ? words.someChanged : "";
    const another = !this.mustHandIn && this.data.variants > 1 && this.finished > 0;
    const deck = { ...plain, name: this.briefing.name, handIn: this.mustHandIn, another };
    if (this.sealed || deck.alone || !deck.card) deck.receipt = this.receipt;
    if (!this.sealed) return { ...screen, warning, deck };
    const hidden = { card: null, standings: [], number: this.cards.length + 1 };
    return { header: screen.header, revision: 0, warning, deck: { ...deck, ...hidden } };
  }
}
