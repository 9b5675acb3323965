// The pages that settle who is at the computer, before any work is shown.
/** @import { Button, DeckState, Page, Words } from "../types.js" */
import { say } from "../dom.js";

/**
 * @param {DeckState & {viewsPupil?: string}} deck
 * @param {Words} words
 * @returns {Partial<Page>}
 */
export function namePage(deck, words) {
  const { signIn, name, formerName, renamedTo, similar } = deck;
  const earlier = similar || deck.viewsPupil || (signIn === "name" ? formerName : "");
  const back = { type: "name", name: earlier };
  const offered = back.name && back.name !== name;
  const buttons = offered ? [{ label: say(words.resume, back), action: back }] : [];
  const entry = { label: words.yourName, submit: words.start, field: "name", type: "name" };
  const begin = { type: "begin" };
  if (signIn === "new") {
    const answers = [
      { label: words.nameRight, action: begin, primary: !similar },
      { label: words.nameWrong, action: { type: "sign-out", mistyped: name } },
    ];
    const text = say(renamedTo ? words.renamed : similar ? words.similar : words.checkName, deck);
    return { title: say(words.isIt, deck), text, answers, buttons };
  }
  if (signIn === "known") {
    // Neither stands out, so that the next learner does not press one out of habit.
    const answers = [
      { label: say(words.carryOn, deck), action: begin },
      { label: words.someoneElse, action: { type: "sign-out" } },
    ];
    return { title: say(words.whichOne, deck), answers, buttons };
  }
  if (signIn === "rename") {
    return {
      title: words.editName,
      text: say(words.editWhy, deck),
      entry: { ...entry, submit: words.rename, type: "rename", value: name },
      buttons: [{ label: words.cancel, action: begin }],
    };
  }
  const text = say(formerName ? words.namesake : words.whoWhy, deck);
  return { title: words.who, text, entry, buttons };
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
