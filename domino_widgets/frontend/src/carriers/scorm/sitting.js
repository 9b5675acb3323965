// A pupil's one sitting of a lesson or quiz, as the LMS keeps it.
/** @import { Action, Carrier, Kit, PackedDeck, Screen } from "../../types.js" */
/** @import { CardProgress } from "../../work/card-progress.js" */
/** @import { Briefing, Kept, Report } from "./types.js" */
import { sum } from "../../stars.js";
import { Paper } from "../../work/paper.js";
import { receiptOf, Sitting, sittingFrom } from "../../work/sitting.js";
import { Store } from "../../work/store.js";
import { upgradedItem } from "../../work/upgrade.js";
import { overlaid } from "../language.js";
import { deckCarrier } from "../static-deck/carrier.js";
import { variantsFor } from "../static-deck/names.js";
import { SignIn } from "../static-deck/sign-in.js";
import { headOf, packedLogs, unpackedLogs } from "./card-logs.js";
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
    const { titleKey, cardsKey } = data.packed.item;
    const picks = variantsFor(firstName, data.slots, data.handIn ? data.variants : 1);
    this.data = data;
    this.briefing = briefing;
    this.mustHandIn = data.handIn || data.test;
    this.finished = kept?.finished ?? 0;
    this.id = shortHash(`${pupil} ${titleKey}`) + shortHash(`${cardsKey} ${pupil}`);
    this.dealt = new Paper(data, new Sitting(), picks);
    const { core = "", extra = "" } = kept
      ? upgradedItem(kept, data, picks, headOf.bind(0, data))
      : {};
    this.before = { core, extra };
    const sitting = this.sittingIn(this.before, [""], this.mustHandIn);
    // The LMS has settled who this is, so no name is asked for.
    this.nameless = overlaid(data, { handIn: false });
    this.signIn = new SignIn(this.nameless, new Store(), undefined, picks);
    this.signIn.paper = this.signIn.paperOf(sitting);
    const answersDropped = !!kept?.right && !kept.core;
    /** Finished work keeps its mark if it has no card in common with this, or no answers left. */
    this.frozen =
      this.finished > 0 && (answersDropped || (!this.paper.placed.size && !!kept?.total));
    this.number =
      data.only || briefing.number || (sitting.handedIn ? data.slots.length + 1 : this.paper.place);
  }

  /**
   * @param {{core: string, extra: string}} text
   * @param {string[]} names
   * @param {boolean} closes Whether being finished counts as being handed in.
   */
  sittingIn(text, names, closes) {
    const handedIn = closes ? timeText(this.finished) : "";
    return sittingFrom(this.id, { names, cards: unpackedLogs(text, this.dealt), handedIn });
  }

  get paper() {
    return this.signIn.paper;
  }

  get retaken() {
    return this.paper.marked.some((each) => each.retaken);
  }

  /** A test shows no mark that the LMS lacks, or a reload would be a retake with the answers. */
  get sealed() {
    return this.data.test && this.paper.closed && (this.frozen || !this.briefing.confirmed);
  }

  /** @returns {Kept} */
  get kept() {
    const { paper, data, finished } = this;
    const { titleKey, cardsKey } = data.packed.item;
    const first = paper.marked.map((each) => each.beforeAnyRetake());
    const marked = finished || (!data.test && first.some((each) => each.state !== "open"));
    const right = marked ? first.filter((each) => each.state === "right").length : null;
    const total = first.filter((each) => each.counts || !finished).length;
    return { titleKey, cardsKey, finished, right, total, ...packedLogs(paper, this.before) };
  }

  /** For the LMS's report by question. Frozen work leaves that as it was. */
  get interactions() {
    const marked = this.frozen ? [] : this.paper.marked.map((each) => each.beforeAnyRetake());
    return marked.map(({ attempts, state, test, counts, card: { face } }) => {
      const first = attempts.find((each) => each.finished || each.verdict.tone !== "right");
      const answer = (test ? attempts.at(-1) : first)?.answer ?? "";
      const text = face.choices.find((each) => each.answer === answer)?.text || answer;
      const otherwise = state === "open" && !(this.finished && counts) ? "neutral" : "wrong";
      return interaction(face.form, text, state === "right" ? "correct" : otherwise);
    });
  }

  get stars() {
    return this.data.test || this.frozen
      ? undefined
      : sum(this.paper.marked.map((each) => each.stars));
  }

  get receipt() {
    const { name, firstName, byHand } = this.briefing;
    const ready = this.finished || (!this.mustHandIn && this.paper.sitting.isTouched);
    if (!byHand || !ready || this.frozen) return "";
    const { events } = this.sittingIn(this.kept, [...new Set([firstName, name])], true);
    // The LMS has no room for the position of a card that this package has lost.
    const whole = events.map((each) => (each.topic ? each : { ...each, recipe: undefined }));
    return receiptOf(this.data.envelope, whole);
  }

  /** A quiz is finished once its mark can no longer change, and a lesson once it is solved. */
  isAtEnd() {
    if (this.mustHandIn) return this.paper.closed;
    if (!this.data.packed.item.total) return this.number >= this.data.slots.length;
    /** @param {CardProgress} each */
    const settled = (each) => each.state !== "open" || each.retaken;
    const isQuiz = this.data.kind === "quiz";
    return this.paper.marked.every((each) => each.completed || (isQuiz && settled(each)));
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
    const plain = deckCarrier(this.nameless, this.signIn, this.number, (number) => {
      this.number = number;
    });
    let reported = this.kept;
    const before = this.briefing.kept;
    const corrected = before?.right !== reported.right || before?.total !== reported.total;
    if (corrected && before?.core && !this.frozen) send({ kept: reported });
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
      report(this.number);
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
    const warning = this.frozen ? words.changedSince : "";
    const another = !this.mustHandIn && this.data.variants > 1 && this.finished > 0;
    const { name, onward } = this.briefing;
    const deck = { ...plain, name, handIn: this.mustHandIn, another, onward };
    if (this.sealed || deck.alone || !deck.card) deck.receipt = this.receipt;
    if (!this.sealed) return { ...screen, warning, deck };
    const hidden = { card: null, standings: [], edits: [], number: this.data.slots.length + 1 };
    return { header: screen.header, revision: 0, warning, deck: { ...deck, ...hidden } };
  }
}
