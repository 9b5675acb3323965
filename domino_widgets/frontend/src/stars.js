// Stars, as a step, a closing page and a course's contents draw them.
import { h, say } from "./dom.js";

export const MOST_STARS = 3;
const STAR = "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z";

/**
 * Three stars, lit for the average of what `cards` cards have earned.
 * @param {number} stars
 * @param {number} cards
 * @param {Record<string, string>} words
 */
export function starsView(stars, cards, words) {
  const lit = Math.round(stars / cards);
  const label = starsText(stars, cards, words);
  return h(
    "span",
    { class: "dw-stars", role: "img", "aria-label": label, title: label },
    Array.from({ length: MOST_STARS }, (_, index) => starView(index < lit)),
  );
}

/**
 * @param {number} stars
 * @param {number} cards
 * @param {Record<string, string>} words
 */
export function starsText(stars, cards, words) {
  return say(words.stars, { stars, most: MOST_STARS * cards });
}

/** @param {boolean} lit */
export function starView(lit) {
  const props = { class: "dw-star", viewBox: "0 0 24 24", "data-lit": lit && "" };
  return h("svg", { ...props, "aria-hidden": "true" }, h("path", { d: STAR }));
}

/** @param {number[]} stars */
export function sum(stars) {
  return stars.reduce((total, each) => total + each, 0);
}
