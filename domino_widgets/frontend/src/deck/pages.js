// What each page of a lesson or quiz says and offers, from what the carrier tells of the work.
/** @import { Button, CardState, DeckState, Page, Screen, Word, Words } from "../types.js" */
import { say } from "../dom.js";
import { MOST_STARS, starsText, sum } from "../stars.js";
import { isUnchecked } from "./answer-box.js";
import { nameButtons, namePage } from "./name-pages.js";

/** @typedef {DeckState & {present?: boolean}} ShownDeck */

export const BLANK_PAGE = {
  title: "",
  html: "",
  detail: "",
  entry: null,
  lines: [],
  steps: [],
  choices: [],
  answers: [],
  remarks: [],
  buttons: [],
};

// How each standing colours its dot. A lesson invites mistakes, so it does not show them.
/** @type {Record<string, Record<string, string>>} */
const DOT_STATES = {
  quiz: { shown: "tried", wrong: "tried", correct: "right", unasked: "open" },
  lesson: { shown: "open", tried: "open", late: "right" },
};

/**
 * @param {Screen} screen
 * @param {Words} words
 * @returns {Screen & {page?: Page}}
 */
export function withPage(screen, words) {
  const { deck } = screen;
  if (!deck) return screen;
  const page = {
    ...BLANK_PAGE,
    key: `${deck.signIn} ${deck.name} ${deck.number} ${deck.closed} ${deck.followUp}`,
    steps: deck.alone ? [] : stepsOf(deck, words),
    ...ownPage({ ...deck, present: screen.present }, words),
    ...deck.practice?.page,
  };
  if (deck.card && !deck.card.done) {
    page.buttons = page.buttons.map((each) => careful(each, words));
    page.steps = page.steps.map((each) => (each.current ? each : careful(each, words)));
  }
  const detail = deck.name && !deck.signIn ? `${deck.name} · ${page.detail}` : page.detail;
  const header = { ...screen.header, detail, buttons: headerButtons(deck, words) };
  return { ...screen, header, page, warning: screen.warning || editWarning(deck, words) };
}

/**
 * @param {DeckState} deck
 * @param {Words} words
 */
function editWarning({ edits, closed, alone }, words) {
  const due = edits.flatMap((edit, index) => (edit === "new" || edit === "again" ? index + 1 : []));
  return due.length && !closed && !alone ? say(words.edited, { numbers: due.join(", ") }) : "";
}

/**
 * @param {DeckState} deck
 * @param {Words} words
 */
function editRemark({ edits, number, closed, alone }, words) {
  const edit = edits[number - 1];
  // A step on a page of its own is not asked with the others.
  if (!edit || (alone && edit === "new")) return null;
  const text = closed && edit !== "stands" ? words.leftOut : wordFor(`${edit}Edit`, words);
  return { tone: "plain", text };
}

/**
 * A way off a card asks first, if an answer has been begun there and not given.
 * @template {Button} T
 * @param {T} button
 * @param {Words} words
 * @returns {T}
 */
function careful(button, words) {
  if (button.action.type !== "go" && button.action.type !== "next") return button;
  return { ...button, confirm: words.sureDrop, confirmLabel: words.drop, confirmsIf: isUnchecked };
}

/**
 * @param {ShownDeck} deck
 * @param {Words} words
 */
function ownPage(deck, words) {
  if (deck.signIn) return namePage(deck, words);
  return deck.card ? cardPage(deck, deck.card, words) : !deck.practice && closingPage(deck, words);
}

/**
 * @param {DeckState} deck
 * @param {Words} words
 */
function headerButtons(deck, words) {
  if (deck.signIn || deck.alone) return [];
  if (deck.followUp) return [{ label: words.backToQuiz, action: { type: "back-to-quiz" } }];
  if (deck.seated) return [];
  // Practice has a wide button of its own there, so a name is corrected on its page of progress.
  if (deck.handIn) return nameButtons(deck, words).slice(deck.practice && deck.card ? 1 : 0);
  return deck.practice ? [] : [startAgainButton(deck, words)];
}

/**
 * The questions whose marks are lost, once the learner may know it and no more can be handed in.
 * @param {DeckState} deck
 */
export function missedNumbers({ kind, standings, closed, handIn, test, followUp }) {
  if (kind !== "quiz" || followUp || (!closed && (handIn || test))) return [];
  const safe = ["right", "correct", "note", "unasked", !closed && "open"];
  return standings.flatMap((standing, index) => (safe.includes(standing) ? [] : index + 1));
}

/**
 * @param {DeckState} deck
 * @param {Words} words
 * @returns {Button}
 */
function startAgainButton({ begun }, words) {
  const action = { type: "start-again" };
  return { label: words.startAgain, confirm: words.sureAgain, action, disabled: !begun };
}

/**
 * The tiles of the answer that stands in a test, to pick them again on coming back.
 * @param {Screen} screen
 */
export function givenTiles({ deck }) {
  return deck?.card?.given.split(" ").filter((word) => word.includes("-")) ?? [];
}

/**
 * A deck's kind, a card's standing and the words of a move give the keys of their words.
 * @param {string} key
 * @param {Words} words
 */
function wordFor(key, words) {
  return words[/** @type {Word} */ (key)];
}

/**
 * @param {string} label
 * @param {number} to
 * @returns {Button}
 */
function goButton(label, to, primary = false) {
  return { label, action: { type: "go", to }, primary };
}

/**
 * @param {string} label
 * @returns {Button}
 */
function onwardButton(label) {
  return { label, action: { type: "onward" } };
}

/**
 * @param {DeckState} deck
 * @param {Words} words
 */
function stepsOf({ standings, kind, number }, words) {
  return standings.map((standing, index) => ({
    ...goButton(standing === "note" ? "i" : `${index + 1}`, index + 1),
    name: say(wordFor(kind, words), { number: index + 1, standing: wordFor(standing, words) }),
    state: DOT_STATES[kind][standing] ?? standing,
    current: index + 1 === number,
  }));
}

/**
 * @param {DeckState} deck
 * @param {CardState} card
 * @param {Words} words
 * @returns {Partial<Page>}
 */
function cardPage(deck, card, words) {
  const { choices, fullKeyboard } = card.face;
  const form = card.done ? "" : card.face.form;
  const submit = deck.test ? words.keep : words.check;
  const total = deck.standings.length;
  // A step on its own has no Next.
  const stepDone = deck.alone && deck.kind === "lesson" && card.done && card.face.form !== "note";
  const inQuiz = card.face.form === "note" ? words.notePlace : words.quizPlace;
  const stars = card.done ? deck.stars[deck.number - 1] : 0;
  const answer =
    card.reworded ||
    choices.find((choice) => choice.answer === card.given)?.text ||
    card.given.replace(/[a-z]+/g, (word) => wordFor(`_${word}`, words) ?? word);
  /** @param {string} choice */
  function stateOf(choice) {
    if (card.done) return choice === card.solution ? "right" : "closed";
    return card.wrong.includes(choice) ? "wrong" : choice === card.given ? "chosen" : "open";
  }
  // Once an answer is kept, the button that stands out is Next.
  const kept = !!card.given;
  const picks = [
    { label: submit, action: { type: "answer", answer: "" }, picks: "answer", primary: !kept },
    { label: words.none, action: { type: "answer", answer: "none" } },
  ];
  return {
    ...card.face,
    detail: say(deck.kind === "lesson" ? words.stepPlace : inQuiz, { ...deck, total }),
    choices: choices.map((choice) => ({ ...choice, state: stateOf(choice.answer) })),
    entry:
      form === "number"
        ? {
            label: words.yourAnswer,
            submit,
            field: "answer",
            type: "answer",
            value: card.given,
            kept,
            keys: fullKeyboard ? "text" : "numeric",
          }
        : null,
    answers: form === "tiles" ? picks : [],
    remarks: [
      editRemark(deck, words),
      ...card.hints.map((hint) => ({ tone: "hint", html: hint })),
      answer && { tone: "plain", text: say(deck.closed ? words.gave : words.kept, { answer }) },
      card.verdict,
      card.explanation && { tone: "plain", html: card.explanation },
    ].filter((remark) => !!remark),
    reward: stars > 0 && { stars, cards: 1, text: wordFor(`stars${stars}`, words) },
    onward: stepDone && !deck.onward && (deck.number < total ? words.stepDone : words.lastStepDone),
    buttons: cardButtons(deck, card, words),
  };
}

/**
 * @param {ShownDeck} deck
 * @param {CardState} card
 * @param {Words} words
 * @returns {Button[]}
 */
function cardButtons(deck, card, words) {
  const { kind, number, standings, alone, test, handIn, present } = deck;
  const isQuiz = kind === "quiz";
  const stuck = !card.done && standings[number - 1] === "tried";
  const solvable = stuck && (isQuiz || card.face.form !== "move");
  const ready = card.done || !!card.given;
  const last = isQuiz && !test && !handIn ? words.seeResult : words.finish;
  const onward = number === standings.length ? last : ready ? words.next : words.skip;
  return [
    solvable && { label: words.solution, action: { type: "solution" } },
    // A view shows this only when it is presenting.
    !card.done &&
      !test &&
      !handIn &&
      !solvable && {
        label: words.reveal,
        action: { type: "reveal" },
        confirm: isQuiz && !present ? words.sureReveal : undefined,
      },
    card.hintCount > 0 && {
      label: card.hints.length ? words.anotherHint : words.hint,
      action: { type: "hint" },
      disabled: card.hints.length === card.hintCount,
    },
    !!card.solution && !isQuiz && { label: words.restart, action: { type: "restart" } },
    !alone && number > 1 && goButton(words.back, number - 1),
    !alone && goButton(onward, number + 1, ready),
    alone && card.done && !!deck.onward && { ...onwardButton(deck.onward), primary: true },
  ].filter((button) => !!button);
}

/**
 * @param {DeckState} deck
 * @param {Words} words
 * @returns {Partial<Page>}
 */
function closingPage(deck, words) {
  const { standings, kind, closed } = deck;
  const total = standings.filter((s) => s !== "note" && s !== "unasked").length;
  /** @param {string[]} wanted */
  const tally = (...wanted) => ({
    total,
    count: standings.filter((s) => wanted.includes(s)).length,
  });
  const stars = sum(deck.stars);
  const earned = stars > 0 && !tally(...unfinished(deck)).count;
  const reward = earned && { stars, cards: total, text: starsText(stars, total, words) };
  const buttons = closingButtons(deck, words);
  if (kind === "lesson") {
    const solved = tally("right", "late");
    const title = solved.count < total ? say(words.someSolved, solved) : words.allSolved;
    const html = deck.recap;
    return { detail: words.recap, title: total ? title : words.recap, html, reward, buttons };
  }
  const lines = standings.map((standing) => wordFor(standing, words));
  if (deck.test && !closed) {
    const title = say(words.someAnswered, tally("answered"));
    return { detail: words.lastLook, title, text: words.mayChange, lines, buttons };
  }
  const title = say(words.scored, tally("right", "correct"));
  const text = deck.test ? words.review : words.firstTry;
  return { detail: words.result, title, text, lines, reward, buttons };
}

/**
 * The standings that keep it from being finished. A wrong try settles a quiz's mark, but a
 * lesson's step is still to be solved.
 * @param {DeckState} deck
 */
export function unfinished({ kind, closed }) {
  return closed ? [] : kind === "quiz" ? ["open"] : ["open", "tried"];
}

/**
 * One of them stands out, as the next thing to do.
 * @param {DeckState} deck
 * @param {Words} words
 * @returns {Button[]}
 */
function closingButtons(deck, words) {
  const { standings, stars, kind, closed, handIn } = deck;
  const number = closed ? 0 : standings.findIndex((s) => s === "open" || s === "tried") + 1;
  const count = standings.filter((s) => unfinished(deck).includes(s)).length;
  const mustEnd = !closed && (handIn || deck.test);
  const weakest = standings.findIndex((s, index) => s !== "note" && stars[index] < MOST_STARS) + 1;
  const sureAnyway = handIn ? words.sureHandIn : words.sureEndTest;

  const left = number > 0 && goButton(say(wordFor(`${kind}Go`, words), { number }), number);
  const moreStars = say(words.moreStars, { number: weakest });
  const better = kind === "lesson" && !left && weakest > 0 && goButton(moreStars, weakest);
  const game = deck.game && {
    label: deck.gameBegun ? words.resumeGame : words.playGame,
    action: { type: "play-game" },
  };
  const another = deck.another && !mustEnd && { label: words.another, action: { type: "another" } };
  const missed = missedNumbers(deck).length > 0 && {
    label: words.practiseMissed,
    action: { type: "practise-missed" },
  };
  const end = mustEnd && {
    label: handIn ? words.handIn : words.endTest,
    action: { type: "hand-in" },
    confirm: say(count ? sureAnyway : words.sure, { count }),
  };
  // Nothing must lead away from a test that has yet to be handed in.
  const onward = !!deck.onward && !mustEnd && !deck.followUp && onwardButton(deck.onward);

  // A hand-in that has yet to be sent matters more than any of them.
  const next =
    !deck.receipt && ((count && left) || end || onward || game || missed || better || another);
  const again = handIn && deck.test && !closed && startAgainButton(deck, words);
  return [
    again,
    goButton(words.back, standings.length),
    left,
    better,
    game,
    another,
    missed,
    end,
    onward,
  ]
    .filter((button) => !!button)
    .map((button) => ({ ...button, primary: button === next }));
}
