// The carrier of a lesson or quiz in a static page, whose replies come from its cards' tables.
/** @import { Action, Carrier, DeckData, Kit, Notice, Remark, Screen } from "../../types.js" */
/** @import { CardProgress } from "../../work/card-progress.js" */
/** @import { SignIn } from "./sign-in.js" */
import { receiptOf } from "../../work/sitting.js";

/**
 * @param {DeckData & {kit: Kit}} data
 * @param {SignIn} signIn
 * @param {number} [start] The card to show first, if not the first that is waiting.
 * @param {(number: number) => void} [onPlace] It is told which card each action leads to.
 * @returns {Carrier}
 */
export function deckCarrier(data, signIn, start, onPlace) {
  const { slots, handIn, only } = data;
  let number = only || Math.min(start || signIn.paper.place, slots.length + 1);
  /** @type {Notice | undefined} */
  let notice;
  /** @type {Remark | undefined} */
  let unread;
  let [refuted, justMoved, listener] = ["", false, () => {}];

  /** @param {Action} action */
  function act({ type, to, move, answer, ...more }) {
    if (type === "go" || more.number) number = Number(to ?? more.number);
    const card = signIn.paper.work[number - 1];
    if (type === "play-game") location.assign(data.gameLink);
    else if (type === "onward" && data.onward) location.assign(data.onward.address);
    else if (type === "another") signIn.anotherSet();
    else if (type === "hand-in") close();
    else if (type === "start-again") startAgain();
    else if (!card?.hasMark || signIn.paper.closed) return;
    else if (type === "restart") actOn(card, type);
    else if (card.done) return;
    else if (type === "move" || type === "answer") answerWith(card, `${move ?? answer}`);
    else if (type === "hint" || type === "solution") actOn(card, type);
    else if (type === "reveal" && !handIn && !data.test) actOn(card, "solution");
  }

  function close() {
    const { paper } = signIn;
    const time = new Date().toISOString().replace(/\.\d+/, "");
    if (!paper.closed) signIn.record(...paper.asking(paper.marked), { type: "HandedIn", time });
    number = slots.length + 1;
  }

  function startAgain() {
    const { paper } = signIn;
    if (handIn && paper.closed) return;
    const begun = paper.marked.filter((each) => each.begun);
    const events = [...paper.asking(begun), ...begun.map((each) => each.startingAgain())];
    if (begun.length) signIn.record(...(paper.closed ? [{ type: "Reopened" }] : []), ...events);
    number = only || 1;
  }

  /**
   * @param {CardProgress} card
   * @param {string} action
   */
  function actOn(card, action) {
    recordOn(card, card.action(action));
  }

  /**
   * @param {CardProgress} card
   * @param {string} typed
   */
  function answerWith(card, typed) {
    const { reply, event } = card.reply(typed);
    if (event) recordOn(card, event);
    if (reply?.tone === "plain") unread = { tone: reply.tone, html: reply.html };
    else if (reply && !data.test) {
      justMoved = reply.tone === "right";
      refuted = justMoved ? "" : `${reply.answer}`;
    }
  }

  /**
   * @param {CardProgress} card
   * @param {Partial<import("../../types.js").WorkEvent>} event
   */
  function recordOn(card, event) {
    const asking = signIn.paper.asking([card]);
    const state = card.card.lasting ? card.beforeAnyRetake(event).state : "open";
    signIn.record(...asking, state === "open" ? event : { ...event, earned: state === "right" });
  }

  /** @returns {Screen} */
  function screen() {
    const { asks, paper, sitting, store } = signIn;
    const card = asks ? undefined : paper.work[number - 1];
    const closed = !asks && paper.closed;
    const lit = card?.hints[card.hintsGiven - 1]?.spotlight ?? {};
    return {
      header: { title: data.title, detail: "", buttons: [] },
      revision: 0,
      notice,
      // A lesson is soon done again, but a lost quiz costs marks.
      warning: handIn && store.unsaved.size ? data.kit.words.noStorage : "",
      scene: card?.stage.scene,
      rewind:
        justMoved || card?.stage.replays ? card?.stage.rewind : card?.stage.refutations?.[refuted],
      spotlight: Object.keys(lit).length ? lit : card?.stage.spotlight,
      deck: {
        kind: data.kind,
        test: data.test,
        handIn,
        alone: !!only,
        closed,
        name: sitting.name,
        formerName: signIn.formerName,
        renamedTo: asks === "new" ? signIn.renamedTo() : "",
        similar: asks === "new" ? signIn.similarName() : "",
        sitting: sitting.id,
        // A page has one view, which this carrier signs in to.
        vouched: !asks || asks === "rename",
        signIn: asks,
        number: asks ? 0 : number,
        standings: asks ? [] : paper.work.map((each) => each?.standing ?? "open"),
        stars: asks ? [] : paper.work.map((each) => each?.stars ?? 0),
        edits: asks || !paper.placed.size ? [] : paper.work.map((each) => each?.edit ?? ""),
        begun: !asks && paper.work.some((each) => each?.begun),
        card: card?.shown(unread) ?? null,
        recap: card ? "" : data.recap,
        game: !!data.gameLink,
        gameBegun: false,
        receipt: !card && handIn && closed ? receiptOf(data.envelope, sitting.events) : "",
        another: !handIn && data.variants > 1,
        onward: data.onward?.label,
      },
    };
  }

  return {
    kit: data.kit,
    screen,
    send(action) {
      [notice, unread, justMoved, refuted] = [undefined, undefined, false, ""];
      signIn.catchUp();
      const { sitting } = signIn;
      const onName = handIn ? signIn.act(action) : undefined;
      notice = onName?.notice;
      if (!onName && !signIn.asks) act(action);
      if (signIn.sitting !== sitting) number = only || signIn.paper.place;
      if (!signIn.asks) onPlace?.(number);
      listener();
    },
    reword() {
      [notice, unread] = [undefined, undefined];
      signIn.catchUp();
    },
    subscribe(next) {
      listener = next;
    },
  };
}
