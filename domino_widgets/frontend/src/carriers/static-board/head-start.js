// A board's first turns, looked up in the table that Python compiled.
/** @import { Action, Answer, BoardState, HeadStart, Screen } from "../../types.js" */
import { unpacked } from "../base64.js";
import { spokenData } from "../language.js";

/** @typedef {{record: string}} Setup */
/** @typedef {{screen: Screen, setup: Setup, opening: Screen}} Reply The same as Python's. */

/**
 * It follows the game for as long as the game stays in the table.
 * @param {string} packed
 * @param {Setup} first The page's own setup.
 */
export async function headStart(packed, first) {
  /** @type {HeadStart} */
  const { states, answers, shared } = spokenData(await unpacked(packed));
  /** @type {Answer | undefined} The last one given. */
  let at;

  /** @param {BoardState} state */
  function setupOf({ record, seats }) {
    return { ...first, record: first.record.slice(0, shared) + record, seats };
  }

  /** @returns {Reply | undefined} */
  function reply() {
    if (!at) return;
    const { to, ...once } = at;
    const state = states[to];
    const opening = states[state.reopens].screen;
    return { screen: { ...state.screen, ...once }, setup: setupOf(state), opening };
  }

  return {
    reply,
    /** @param {Setup} setup A game as it was stored. */
    open(setup) {
      const text = JSON.stringify(setup);
      const found = states.find((state) => JSON.stringify(setupOf(state)) === text);
      at = found && !found.screen.thinking ? { to: found.reopens } : undefined;
    },
    /**
     * Whether the table has the action, and so has moved on.
     * @param {Action} action
     */
    take({ type, move }) {
      if (!at) return false;
      const [word, ...tiles] = `${move ?? ""}`.split(" ");
      if (states[at.to].screen.scene?.picking) tiles.sort();
      const answer = answers[at.to][[type, word, ...tiles].join(" ").trim()];
      if (answer) at = answers[answer.to].think ?? answer;
      return !!answer;
    },
    /** Hand the game over. Returns what Python must know of it besides its setup, if anything. */
    leave() {
      const visit = at && states[at.to].visit;
      at = undefined;
      return visit;
    },
  };
}
