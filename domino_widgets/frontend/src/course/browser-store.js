// A course's progress in the browser's storage. Each item has its own entry, so tabs never clash.
/** @import { Progress } from "../carriers/progress.js" */
/** @import { CourseData, CourseItem } from "../types.js" */
/** @import { CourseStore, Kept } from "./contents.js" */
import { dataInTag } from "../carriers/language.js";
import { attempt, canStore } from "../carriers/storage.js";

const VERSION = 1;
const STATES = ["new", "begun", "done"];

/** @returns {CourseData & {index: number}} */
export function courseData() {
  return dataInTag("dw-course");
}

/**
 * @param {CourseData["words"]} words
 * @returns {CourseStore}
 */
export function browserStore(words) {
  const broken = !canStore();
  return {
    get: kept,
    broken,
    get remark() {
      return broken ? words.notKept : words.keptHere;
    },
  };
}

/**
 * A further game or set of questions does not undo one that was finished.
 * @param {CourseItem} item
 * @param {Progress} progress
 */
export function keep(item, { state, score, total, stars, name, confidential, afresh }) {
  const before = afresh ? undefined : kept(item);
  const behind = before && STATES.indexOf(before.state) > STATES.indexOf(state);
  // Whoever uses this browser next sees the contents, so a test's marks stay in its own page.
  const now = behind ? before : { state, name, ...(!confidential && { score, total, stars }) };
  const entry = { ...now, key: item.key, used: Date.now(), version: VERSION };
  if (now.state === "new") attempt(() => localStorage.removeItem(nameFor(item)));
  else attempt(() => localStorage.setItem(nameFor(item), JSON.stringify(entry)));
}

/**
 * @param {CourseItem} item
 * @returns {Kept | undefined}
 */
function kept(item) {
  const entry = attempt(() => JSON.parse(localStorage.getItem(nameFor(item)) ?? ""));
  const ours = entry?.version === VERSION && entry.key === item.key;
  return ours && STATES.includes(entry.state) ? entry : undefined;
}

/** @param {CourseItem} item */
function nameFor({ address }) {
  return `domino-widgets-course ${new URL(address, location.href).pathname}`;
}
