// Marks a course's contents, which Python has written, with the learner's progress.
/** @import { Progress } from "../carriers/progress.js" */
/** @import { CourseData, CourseItem } from "../types.js" */
import { all, first, h, reconcile, say } from "../dom.js";
import { MOST_STARS, starsView, starView, sum } from "../stars.js";

const EARN_STARS = ["lesson", "quiz", "puzzle", "question"];

/**
 * Where a course's progress is kept. `used` is any number that is larger for later work.
 * @typedef {Progress & {used?: number}} Kept
 * @typedef {object} CourseStore
 * @property {(item: CourseItem) => Kept | undefined} get
 * @property {string} remark What the learner should know of where that is.
 * @property {boolean} [broken] Nothing can be kept, so nothing is known.
 */

/**
 * Call it again whenever the store has changed. Each link to an item has its index in `data-item`.
 * @param {ParentNode} root
 * @param {CourseData} course
 * @param {CourseStore} store
 */
export function showContents(root, { items, words }, store) {
  const kept = items.map((item) => store.get(item));
  const done = kept.filter((each) => each?.state === "done").length;
  const rows = all(root, ".dw-item");
  const sections = rows.map((row) => row.parentElement);
  const next = nextIndex(kept, sections);
  rows.forEach((row, index) => {
    row.dataset.state = kept[index]?.state ?? "new";
    row.toggleAttribute("data-next", index === next);
    write(row, ".dw-state", store.broken ? "" : stateWords(items[index], kept[index], words));
    reconcile(first(row, ".dw-earned"), earnedView(items[index], kept[index], words));
  });
  const stars = sum(kept.map((each) => each?.stars ?? 0));
  const props = { role: "img", "aria-label": say(words.starsWon, { stars }) };
  reconcile(first(root, ".dw-won"), stars > 0 && h("span", props, starView(true), stars));
  const link = first(root, ".dw-carry-on");
  link.hidden = next < 0;
  if (next >= 0) {
    const begun = kept.some((each) => each && each.state !== "new");
    link.textContent = say(begun ? words.carryOn : words.start, items[next]);
    link.setAttribute("href", items[next].address);
    link.dataset.item = `${next}`;
  }
  const tally = first(root, ".dw-so-far");
  tally.hidden = !!store.broken;
  Object.assign(first(tally, "progress"), { max: items.length, value: done });
  write(tally, "span", say(next < 0 ? words.allDone : words.tally, { done, total: items.length }));
  const remark = first(root, ".dw-kept");
  remark.textContent = store.remark;
  remark.toggleAttribute("data-broken", !!store.broken);
  if (store.broken) link.closest(".dw-welcome")?.after(remark);
}

/**
 * Until an item is done, its stars are there to be won.
 * @param {CourseItem} item
 * @param {Kept | undefined} kept
 * @param {CourseData["words"]} words
 */
function earnedView({ kind }, kept, words) {
  if (kept?.state === "done") {
    return kept.stars !== undefined && !!kept.total && starsView(kept.stars, kept.total, words);
  }
  const unlit = Array.from({ length: MOST_STARS }, () => starView(false));
  return EARN_STARS.includes(kind) && h("span", { class: "dw-stars", key: "unlit" }, unlit);
}

/**
 * What to do next: the rest of the section last worked at, then the latest thing left half done,
 * and only then something new. -1 if all is done.
 * @param {(Kept | undefined)[]} kept
 * @param {unknown[]} sections For each item, the section that it is in.
 */
export function nextIndex(kept, sections) {
  const used = kept.map((each) => (each && each.state !== "new" ? (each.used ?? 0) : 0));
  const last = used.indexOf(Math.max(...used));
  const waiting = [...kept.keys()].filter((index) => kept[index]?.state !== "done");
  const ahead = waiting.filter((index) => index >= last);
  const related = ahead.filter((index) => sections[index] === sections[last]);
  const begun = waiting.filter((index) => kept[index]?.state === "begun");
  begun.sort((one, other) => used[other] - used[one]);
  return [...related, ...begun, ...ahead, ...waiting][0] ?? -1;
}

/**
 * @param {CourseItem} item
 * @param {Kept | undefined} kept
 * @param {CourseData["words"]} words
 */
function stateWords({ kind }, kept, words) {
  if (!kept || kept.state === "new") return words.new;
  const { state, name, score, total } = kept;
  if (score !== undefined && total) {
    if (kind === "practice") return say(words.learnt, kept);
    if (state === "done" && (kind === "quiz" || kind === "test")) return say(words.scored, kept);
  }
  return name ? say(state === "done" ? words.doneBy : words.begunBy, kept) : words[state];
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {string} text
 */
function write(parent, selector, text) {
  first(parent, selector).textContent = text;
}
