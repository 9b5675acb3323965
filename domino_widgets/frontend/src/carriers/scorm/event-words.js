// One event on a card as a few characters that no LMS needs to escape.
/** @import { CardTable, WorkEvent } from "../../types.js" */
import { fromBase64, shortHash, toBase64 } from "./suspend-data.js";

/** @type {Record<string, string>} */
const LETTERS = { hint: "h", solution: "s", restart: "r", retake: "t", blank: "b" };
// These stand for being asked again, and for all the tries from a wrong one to the solution.
const [ASKED, SOLVED_LATE] = ["q", "l"];
// A long number or list of tiles is stored with two of these to a byte.
const NUMERALS = "0123456789-./ %";
const LONGEST_PLAIN = 8;
// In place of a choice, a move or a table that has gone.
const GONE = "?";

/**
 * @param {CardTable} card
 * @param {Partial<WorkEvent>} event
 * @returns {string | never[]}
 */
export function wordFor(card, { type, word, action, answer = "", label, after, led_to, unread }) {
  /** @param {(string | undefined)[]} texts */
  const hashes = (...texts) =>
    texts.map((each) => (each === undefined ? "" : shortHash(each))).join("");
  if (type === "Asked") return ASKED;
  if (word) return word;
  if (action) return LETTERS[action] + hashes(after);
  // Only a number can come to be read under a corrected key.
  if (unread) return card.face.form === "number" ? `u${typedWord(answer)}` : [];
  if (after !== undefined) return `m${hashes(answer, after, led_to)}`;
  // A choice's key may be a whole sentence.
  if (!offered(card).includes(answer)) return typedWord(answer);
  return `k${hashes(answer, label === answer ? undefined : label)}`;
}

/** @param {string} answer */
function typedWord(answer) {
  const safe = answer.replace(/[^\w ./-]|_/g, (odd) => `~${odd.charCodeAt(0).toString(16)}~`);
  const digits = Array.from(answer, (letter) => NUMERALS.indexOf(letter));
  if (safe.length <= LONGEST_PLAIN || digits.includes(-1)) return `a${safe.replace(/ /g, "_")}`;
  const bytes = digits.flatMap((digit, n) => (n % 2 ? [] : 16 * digit + (digits[n + 1] ?? 15)));
  return `n${toBase64(bytes)}`;
}

/** @param {string} word */
function typedIn(word) {
  if (word[0] === "n") {
    const digits = [...fromBase64(word.slice(1))].flatMap((byte) => [byte >> 4, byte % 16]);
    return digits.map((digit) => NUMERALS[digit] ?? "").join("");
  }
  const spaced = word.slice(1).replace(/_/g, " ");
  return spaced.replace(/~([0-9a-f]+)~/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
}

/**
 * Each keeps its `word`, which may say more than today's card can read.
 * @param {CardTable} card
 * @param {string} word
 * @returns {Partial<WorkEvent>[]}
 */
export function eventsFor(card, word) {
  const [kind, type] = [word[0], "Answered"];
  const [first, second, third] = word.slice(1).match(/.{5}/g) ?? [];
  /** @param {string[]} texts @param {string} [hash] */
  const among = (texts, hash) => hash && (texts.find((each) => shortHash(each) === hash) ?? GONE);
  const tables = Object.values(card.stages).map((stage) => stage.after ?? "");
  if (word === ASKED) return [card.asked];
  if (word === SOLVED_LATE) {
    return [
      { type: "Acted", action: "restart" },
      ...card.solved.map((answer) => ({ type, answer, label: card.labels?.[answer] })),
    ];
  }
  if (kind === "u") return [{ type, word, answer: typedIn(word.slice(1)), unread: true }];
  if (kind === "a" || kind === "n") return [{ type, word, answer: typedIn(word) }];
  const answer = among(offered(card), first);
  if (kind === "m") {
    return [{ type, word, answer, after: among(tables, second), led_to: among(tables, third) }];
  }
  if (kind === "k") {
    const label = card.labels && among(Object.values(card.labels), second ?? first);
    return [{ type, word, answer, label }];
  }
  const action = Object.keys(LETTERS).find((name) => LETTERS[name] === kind);
  return action ? [{ type: "Acted", word, action, after: among(tables, first) }] : [];
}

/**
 * A card's choices or moves. Numbers and tiles are never all listed.
 * @param {CardTable} card
 */
function offered(card) {
  const stages = ["choice", "move"].includes(card.face.form) ? Object.values(card.stages) : [];
  return stages.flatMap((each) => Object.values(each.replies).map(({ answer = "" }) => answer));
}
