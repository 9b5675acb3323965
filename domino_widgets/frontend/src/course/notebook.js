// The entry point of a course's contents in a notebook. Python opens an item in a box above them.
import { watchKernel } from "../carriers/notebook-kernel.js";
import { first } from "../dom.js";
import { showContents } from "./contents.js";

/**
 * Bring the open item into view, or the contents if there is none.
 * @param {Element} box
 */
function reveal(box) {
  box.scrollIntoView();
  first(box, ".dw", ".dw-carry-on:not([hidden])", ".dw-item > a").focus({ preventScroll: true });
}

/**
 * An item's view is made some time after Python has replied, in place of the one before.
 * @param {Element} box
 * @param {() => boolean} isOpen
 */
function revealOnArrival(box, isOpen) {
  const before = first(box, ".dw");
  const changes = new MutationObserver(() => {
    const now = first(box, ".dw");
    if (now ? now === before : isOpen() || !(before || first(box, "[role=alert]"))) return;
    changes.disconnect();
    reveal(box);
  });
  changes.observe(box, { childList: true, subtree: true });
}

export default {
  /** @param {{model: any, el: HTMLElement}} view */
  render({ model, el }) {
    const course = model.get("_course");
    const alert = Object.assign(document.createElement("p"), { className: "dw-trouble" });
    alert.setAttribute("role", "alert");
    el.innerHTML = model.get("_html");
    let lost = "";

    function show() {
      const kept = model.get("_progress");
      showContents(el, course, { get: (item) => kept[course.items.indexOf(item)], remark: "" });
      alert.textContent = lost || model.get("_trouble");
      if (alert.textContent) first(el, ".dw-contents").prepend(alert);
      else alert.remove();
    }

    /** @param {MouseEvent} event */
    function clicked(event) {
      const box = el.closest(".dw-course");
      const link = /** @type {Element} */ (event.target).closest(
        "[data-item], [data-action=onward]",
      );
      if (!link || !box?.contains(link)) return;
      const index = Number(link.getAttribute("data-item") ?? Number.NaN);
      if (el.contains(link)) event.preventDefault();
      if (lost || index === model.get("_open")) return reveal(box);
      revealOnArrival(box, () => model.get("_open") >= 0);
      if (index >= 0) model.send({ type: "open", index });
    }

    // Work may have been done in another notebook since these were last seen.
    const seen = new IntersectionObserver(([{ isIntersecting }]) => {
      if (isIntersecting && !lost) model.send({ type: "refresh" });
    });
    seen.observe(el);
    const stopWatching = watchKernel(model.widget_manager, (trouble) => {
      const now = trouble ? course.words[trouble] : "";
      if (now === lost) return;
      lost = now;
      show();
    });
    addEventListener("click", clicked, { capture: true });
    model.on("change:_progress", show);
    model.on("change:_trouble", show);
    show();
    return () => {
      seen.disconnect();
      stopWatching();
      removeEventListener("click", clicked, { capture: true });
    };
  },
};
