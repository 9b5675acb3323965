// How far the learner has got in this page, for the course or LMS that holds it.
/** @import { DeckState, Screen } from "../types.js" */
import { unfinished } from "../deck/pages.js";
import { sum } from "../stars.js";

/**
 * @typedef {object} Progress
 * @property {"new" | "begun" | "done"} state
 * @property {number} [score] Marks so far. A test has none until it has ended.
 * @property {number} [total] How many marks there are to get.
 * @property {number} [stars] What the cards with those marks have earned, outside a test.
 * @property {string} [name] Whose work it is, in a page that asks.
 * @property {boolean} [confidential] The marks are a test's or a hand-in's.
 * @property {boolean} [afresh] What was reported before no longer stands, even if it was further on.
 */

const EVENT = "dw-progress";
/** @type {Window & {dwProgress?: Progress}} Scripts that are bundled apart share it there. */
const page = window;

/**
 * Tell this page's watchers, and those of its frame where the page around it is ours to see.
 * @param {Progress} progress
 */
export function reportProgress(progress) {
  page.dwProgress = progress;
  for (const target of [page, page.frameElement]) {
    target?.dispatchEvent(new CustomEvent(EVENT, { detail: progress }));
  }
}

/**
 * Hear every report of this page, beginning with the latest, or of the pages that `frame` loads.
 * @param {(progress: Progress) => void} listener
 * @param {HTMLIFrameElement} [frame]
 */
export function watchProgress(listener, frame) {
  (frame ?? page).addEventListener(EVENT, (event) =>
    listener(/** @type {CustomEvent<Progress>} */ (event).detail),
  );
  if (!frame && page.dwProgress) listener(page.dwProgress);
}

/**
 * What a screen shows of the work, if anything. A board is done when a round has ended.
 * @param {Screen} screen
 * @param {string} action The type of the last action in this visit, or "".
 * @returns {Progress | undefined}
 */
export function progressShown({ deck, scene }, action) {
  if (!deck) return { state: stateOf(!!scene?.outcome, !!action) };
  if (deck.followUp || deck.signIn === "known" || deck.signIn === "rename") return undefined;
  if (deck.signIn) return { state: "new", afresh: true };
  const marks = deck.practice ? rulesLearnt(deck.practice) : cardsAnswered(deck);
  const { name, handIn, test } = deck;
  const afresh = handIn || action === "start-again";
  return marks && { ...marks, name, confidential: handIn || test, afresh };
}

/**
 * @param {NonNullable<DeckState["practice"]>} practice
 * @returns {Progress | undefined}
 */
function rulesLearnt({ tally }) {
  if (!tally) return undefined;
  const { learnt, rules, answered } = tally;
  return { state: stateOf(learnt === rules, answered > 0), score: learnt, total: rules };
}

/**
 * @param {DeckState} deck
 * @returns {Progress}
 */
function cardsAnswered(deck) {
  const { standings, alone, number, test, handIn, closed, begun } = deck;
  const shown = alone ? [standings[number - 1]] : standings;
  const marked = shown.filter((standing) => standing !== "note" && standing !== "unasked");
  const answered = marked.length
    ? !marked.some((standing) => unfinished(deck).includes(standing))
    : alone || number >= standings.length;
  const state = stateOf(test || handIn ? closed : answered, begun || (!alone && number > 1));
  const score = marked.filter((standing) => standing === "right" || standing === "correct").length;
  const stars = test ? undefined : sum(deck.stars);
  return { state, stars, total: marked.length, ...((!test || closed) && { score }) };
}

/**
 * @param {boolean} done
 * @param {boolean} begun
 */
function stateOf(done, begun) {
  return done ? "done" : begun ? "begun" : "new";
}
