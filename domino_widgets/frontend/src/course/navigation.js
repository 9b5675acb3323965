// The bar above an item of a course: home, previous and next.
/** @import { CourseData } from "../types.js" */
import { h, icon, reconcile, say } from "../dom.js";

const ICONS = {
  home: "M3 5h2M8 5h9M3 10h2M8 10h9M3 15h2M8 15h9",
  prev: "M12.5 4l-6 6 6 6",
  next: "M7.5 4l6 6-6 6",
};

/**
 * Fill `bar`, a `nav`. Each link has its item's index in `data-item`, or -1 for the contents.
 * @param {HTMLElement} bar
 * @param {CourseData} course
 * @param {number} index
 */
export function showNavigation(bar, { title, home, items, words }, index) {
  /**
   * @param {"prev" | "next"} rel
   * @param {number} to
   */
  function step(rel, to) {
    const item = items[to] ?? { address: home };
    const label = say(items[to] ? words[`${rel}Item`] : words.finishItem, item);
    // A lesson has a Next of its own, so this one says where it leads, by number if space is short.
    const short = items[to] ? say(words.part, { number: to + 1 }) : words.finish;
    const name = items[to] ? `${label} (${short})` : label;
    const props = { key: rel, rel, href: item.address, title: label, "aria-label": name };
    const text = [h("span", {}, items[to] ? label : short), h("small", {}, short)];
    return h("a", { ...props, "data-item": items[to] ? to : -1 }, icon(ICONS[rel]), text);
  }
  bar.className = "dw-course-bar";
  bar.setAttribute("aria-label", words.course);
  reconcile(
    bar,
    h("a", { href: home, "data-item": -1 }, icon(ICONS.home), words.contents),
    h("b", { dir: "auto" }, title),
    h("span", {}, say(words.place, { number: index + 1, total: items.length })),
    index > 0 && step("prev", index - 1),
    step("next", index + 1),
  );
}
