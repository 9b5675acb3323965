// Looking an answer up in a card's table. No rule is known here.
/** @import { CardTable, Reading, Reply, StageTable } from "../../types.js" */
import { replyToFraction } from "./fractions.js";

/**
 * @param {CardTable} card
 * @param {StageTable} stage
 * @param {string} typed
 * @param {Reading} reading
 * @returns {Reply | undefined}
 */
export function replyTo(card, stage, typed, reading) {
  const form = card.face.form;
  let answer = typed;
  if (form === "number") {
    const plain = Array.from(typed, (letter) => plainForm(letter, reading)).join("");
    const text = plain.toLowerCase().replace(/\s+/g, " ").trim();
    if (card.bands && reading.fractions)
      return replyToFraction(card, stage, text, reading.fractions);
    const found = text.match(`^(?:${reading.number})$`);
    if (!found) return text ? reading.notNumber : reading.noNumber;
    answer = `${Number(found[1].replace(/[^-\d]/g, ""))}`;
  } else if (form !== "choice" && !Object.hasOwn(stage.replies, typed)) {
    // Tiles come in the order they were picked, after any word.
    const words = typed.split(" ").filter(Boolean);
    const tiles = words.filter((word) => word.includes("-")).sort();
    answer = [...words.filter((word) => !tiles.includes(word)), ...tiles].join(" ");
  }
  if (Object.hasOwn(stage.replies, answer)) return stage.replies[answer];
  // A page published again may no longer offer the choice or the tiles that were picked.
  if (form === "choice") return undefined;
  const held = ["none", ...(stage.scene?.home.shown.map((piece) => piece.id) ?? [])];
  if (form === "tiles" && !answer.split(" ").every((tile) => held.includes(tile))) return undefined;
  return card.otherwise && { ...(faultIn(card, answer) ?? card.otherwise), answer };
}

/**
 * @param {string} letter
 * @param {Reading} reading
 */
function plainForm(letter, { plain, zeros }) {
  const code = letter.codePointAt(0) ?? 0;
  const zero = zeros.find((each) => each <= code && code < each + 10);
  return zero ? code - zero : (plain[letter] ?? letter);
}

/**
 * The feedback on the first tile wrongly picked, or else on the first left out.
 * @param {CardTable} card
 * @param {string} answer
 */
function faultIn({ faults, solved }, answer) {
  const [picked, wanted] = [answer.split(" "), solved[0].split(" ")];
  const extra = picked.filter((tile) => !wanted.includes(tile));
  const missing = wanted.filter((tile) => !picked.includes(tile));
  return faults && [...extra, ...missing].map((tile) => faults[tile]).find(Boolean);
}
