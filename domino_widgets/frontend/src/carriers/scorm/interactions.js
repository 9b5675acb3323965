// Answers as `cmi.interactions`, from which an LMS makes its report by question.
/** @import { Interaction } from "./types.js" */

/** A response may have 255 UTF-16 units, and must not end in half a character. */
const LONGEST = 127;

/**
 * @param {string} form How the card is answered.
 * @param {string} answer
 * @param {Interaction["result"]} result
 * @returns {Interaction}
 */
export function interaction(form, answer, result) {
  const response = [...answer.replace(/\s+/g, " ")].slice(0, LONGEST).join("");
  // SCORM's "choice" takes one letter, which would tell a teacher nothing, and "numeric" no fraction.
  const numeric = form === "number" && /^(-?\d+(\.\d+)?)?$/.test(response);
  const type = numeric ? "numeric" : form === "move" ? "performance" : "fill-in";
  return { type, response, result };
}

/**
 * Each question has one row, the same for every pupil and visit, since rows cannot be read back.
 * @param {string[][]} ids Of each item's questions that count.
 * @param {(Interaction[] | undefined)[]} reported For each item.
 * @param {number} count How many rows the LMS had. It allows no gap, so ids fill any.
 */
export function interactionValues(ids, reported, count) {
  const rows = ids.flatMap((own, item) => own.map((id, n) => ({ id, row: reported[item]?.[n] })));
  const end = rows.map(({ row }) => !!row).lastIndexOf(true) + 1;
  /** @type {Record<string, string>} */
  const values = {};
  rows.slice(0, end).forEach(({ id, row }, index) => {
    const name = `cmi.interactions.${index}`;
    if (row || index >= count) values[`${name}.id`] = id;
    if (!row) return;
    values[`${name}.type`] = row.type;
    values[`${name}.student_response`] = row.response;
    values[`${name}.result`] = row.result;
  });
  return values;
}
