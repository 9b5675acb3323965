// The pages that settle who is at the computer, before any work is shown.
/** @import { Button, DeckState, Page, Words } from "../types.js" */
import { say } from "../dom.js";

/**
 * @param {DeckState} deck
 * @param {Words} words
 * @returns {Partial<Page>}
 */
export function namePage({ door, name, formerName }, words) {
  const entry = { label: words.yourName, submit: words.start, field: "name", type: "name" };
  const begin = { type: "begin" };
  if (door === "new") {
    const answers = [
      { label: words.nameRight, action: begin, primary: true },
      { label: words.nameWrong, action: { type: "sign-out", mistyped: name } },
    ];
    return { title: say(words.isIt, { name }), text: words.checkName, answers };
  }
  if (door === "known") {
    // Neither stands out, so that the next learner does not press one out of habit.
    const answers = [
      { label: say(words.carryOn, { name }), action: begin },
      { label: words.someoneElse, action: { type: "sign-out" } },
    ];
    return { title: say(words.whichOne, { name }), text: say(words.hasWork, { name }), answers };
  }
  if (door === "rename") {
    return {
      title: words.editName,
      text: say(words.editWhy, { name }),
      entry: { ...entry, submit: words.rename, type: "rename", value: name },
      buttons: [{ label: words.cancel, action: begin }],
    };
  }
  const action = { type: "name", name: formerName };
  const buttons = formerName ? [{ label: say(words.resume, action), action }] : [];
  return { title: words.who, text: words.whoWhy, entry, buttons };
}

/**
 * For the header, once a learner is at work.
 * @param {DeckState} deck
 * @param {Words} words
 * @returns {Button[]}
 */
export function nameButtons(deck, words) {
  return [
    { label: words.editName, action: { type: "edit-name" } },
    { label: say(words.signOut, deck), action: { type: "sign-out" } },
  ];
}
