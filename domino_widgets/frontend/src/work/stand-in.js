// Moving an item of a seeded quiz changes the questions after it. Python makes the old ones again,
// but a page has lost their tables, so it goes by the mark that it noted with each answer.
/** @import { DeckData, WorkEvent } from "../types.js" */
import { CardProgress } from "./card-progress.js";

/**
 * Whether the card had earned its mark, or undefined if that was still open.
 * @param {WorkEvent[]} events
 * @param {string} key
 */
export function earnedOn(events, key) {
  const own = events.filter((event) => event.card === key);
  return own.findLast((event) => "earned" in event || event.action === "blank")?.earned;
}

export class StandIn extends CardProgress {
  /**
   * @param {WorkEvent} asked
   * @param {DeckData} data
   * @param {boolean | undefined} earned
   */
  constructor(asked, data, earned) {
    const face = { title: "", html: data.reading.notShown, form: "choice", choices: [] };
    const stages = { "": { hints: [], spotlight: {}, replies: {} } };
    super({ face, stages, solved: [], explanation: "", asked }, data, asked.card);
    const verdict = { tone: earned ? "right" : "wrong", html: "" };
    if (earned !== undefined) this.attempts = [{ answer: "", verdict, finished: earned, depth: 0 }];
    if (earned) [this.stars] = this.starsBySlips;
    this.askedAs.add(asked.card);
  }

  apply() {}

  beforeAnyRetake() {
    return this;
  }

  close() {
    this.closed = true;
  }
}
