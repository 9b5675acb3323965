// "Practise what I missed" with no Python: a second quiz, of spare questions, that is never stored.
/** @import { Carrier, DeckData, Kit } from "../../types.js" */
import { missedNumbers } from "../../deck/pages.js";
import { Store } from "../../work/store.js";
import { overlaid } from "../language.js";
import { deckCarrier } from "./carrier.js";
import { SignIn } from "./sign-in.js";

/**
 * @param {DeckData & {kit: Kit}} data
 * @param {Carrier} quiz
 * @param {boolean} oneSitting Whether "New questions" is only practice too.
 * @returns {Carrier}
 */
export function withPractice(data, quiz, oneSitting = false) {
  /** @type {Carrier | undefined} */
  let practice;
  let set = 0;
  let listener = () => {};

  function begin() {
    const { deck } = quiz.screen();
    const slots = (deck ? missedNumbers(deck) : []).map((number) => [
      data.spares[number - 1] ?? data.slots[number - 1][0],
    ]);
    if (slots.length) practise("whatIMissed", slots);
  }

  function beginAnotherSet() {
    set = (set % (data.variants - 1)) + 1;
    const slots = data.slots.map((cards) => [cards[set] ?? cards[0]]);
    practise("another", slots);
  }

  /**
   * @param {"whatIMissed" | "another"} word
   * @param {DeckData["slots"]} slots
   */
  function practise(word, slots) {
    const again = overlaid(data, {
      get title() {
        return data.kit.words[word];
      },
      slots,
      variants: 1,
      test: false,
      handIn: false,
    });
    practice = deckCarrier(again, new SignIn(again, new Store()));
  }

  return {
    ...quiz,
    screen() {
      const shown = (practice ?? quiz).screen();
      return practice && shown.deck ? { ...shown, deck: { ...shown.deck, followUp: true } } : shown;
    },
    send(action) {
      if (action.type === "practise-missed") begin();
      else if (action.type === "another" && oneSitting) beginAnotherSet();
      else if (action.type === "back-to-quiz") practice = undefined;
      else if (practice) practice.send(action);
      else return quiz.send(action);
      listener();
    },
    reword() {
      quiz.reword?.();
      practice?.reword?.();
    },
    subscribe(next) {
      listener = next;
      quiz.subscribe(next);
    },
  };
}
