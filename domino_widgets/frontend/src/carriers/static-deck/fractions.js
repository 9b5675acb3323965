// Reading a fraction by the patterns that Python sends, and finding the band that holds it.
/** @import { CardTable, FractionReading, Reply, StageTable } from "../../types.js" */

/**
 * @param {CardTable} card
 * @param {StageTable} stage
 * @param {string} tidied
 * @param {FractionReading} reading
 * @returns {Reply | undefined}
 */
export function replyToFraction(card, stage, tidied, reading) {
  const { bands = [], doubt, advice = [], otherwise } = card;
  if ([...tidied].length > reading.longest) return reading.unreadable;
  let text = tidied;
  /** @param {string} pattern */
  const whole = (pattern, within = text) => within.match(new RegExp(`^(?:${pattern})$`, "u"));
  for (const [pattern, to] of reading.rewrites) text = text.replace(new RegExp(pattern, "gu"), to);
  if (whole(reading.grouped)) text = text.replace(new RegExp(reading.groupMarks, "gu"), "");
  const refusals = doubt ? [...reading.refusals, doubt] : reading.refusals;
  const refusal = refusals.find(([pattern]) => whole(pattern));
  const found = whole(reading.number);
  if (refusal || !found) return refusal?.[1] ?? reading.unreadable;
  const [top, bottom] = fractionOf(found);
  const digits = `${top / bottom}`;
  const asTyped = top % bottom || (doubt && whole(doubt[0], digits));
  const answer = asTyped ? text.replace(",", ".") : digits;
  /** @param {string[]} edge */
  const above = ([edgeTop, edgeBottom]) => top * BigInt(edgeBottom) - BigInt(edgeTop) * bottom;
  const band = bands.find(({ low, high }) => above(low) >= 0 && above(high) <= 0);
  const advised = advice.find(([pattern]) => whole(pattern, answer));
  const reply = band ? stage.replies[band.key] : (advised?.[1] ?? otherwise);
  return reply && { ...reply, answer };
}

/** @param {string[]} found */
function fractionOf([, sign, whole = "0", top, bottom, digits, decimals = "", percent]) {
  const below = BigInt(bottom ?? `1${"0".repeat(decimals.length)}`);
  const above = BigInt(whole) * below + BigInt(top ?? digits + decimals);
  return [sign ? -above : above, percent ? 100n * below : below];
}
