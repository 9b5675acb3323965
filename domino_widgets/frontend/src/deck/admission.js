// A kernel has one sitting on screen, however many tabs show it, and outlives them all. So each
// view remembers whose work it has agreed to show, and asks before showing anyone else's.
/** @import { Action, Screen } from "../types.js" */

/** @typedef {{sitting?: string, name?: string}} Admitted */

/**
 * Whom a view has admitted, once it has sent `action` or, with none, been given `screen`.
 * @param {Admitted} admitted
 * @param {Screen} screen
 * @param {Action} [action]
 * @returns {Admitted}
 */
export function admittedAfter(admitted, { deck }, action) {
  if (action?.type === "sign-out" || action?.type === "clear") return {};
  const ours = deck?.vouched || action?.type === "begin" || deck?.sitting === admitted.sitting;
  return (ours && deck) || admitted;
}

/**
 * `screen` as this view may show it: a question in place of another's work.
 * @param {Screen} screen
 * @param {Admitted} admitted
 * @returns {Screen}
 */
export function admittedPart(screen, { sitting, name }) {
  const { header, revision, deck } = screen;
  if (!deck || deck.sitting === sitting) return screen;
  const ours = { ...deck, viewsPupil: name };
  if (deck.signIn && deck.signIn !== "rename") return { ...screen, deck: ours };
  const hidden = { signIn: "known", card: null, standings: [], edits: [], receipt: "", number: 0 };
  return { header, revision, deck: { ...ours, ...hidden, practice: undefined } };
}
