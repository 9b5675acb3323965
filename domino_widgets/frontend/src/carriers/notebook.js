// In a notebook, the carrier is the kernel.
/** @import { Paging } from "../types.js" */
import { first } from "../dom.js";
import { mount } from "../mount.js";
import { watchKernel } from "./notebook-kernel.js";

/**
 * After Shift+Enter a notebook scrolls on to the next cell, which cuts off a tall widget's top.
 * @param {HTMLElement} element
 */
function showFromTheTop(element) {
  const once = new IntersectionObserver(([seen]) => {
    once.disconnect();
    const cutOff = seen.isIntersecting && seen.intersectionRect.top > seen.boundingClientRect.top;
    if (cutOff) element.scrollIntoView();
  });
  once.observe(element);
}

/**
 * Shift+Enter leaves the focus on the next cell, past the widget, where a digit would make that
 * cell a heading. If the very next key is Tab, a digit, or the start of what the widget's box
 * asks for, it goes to the widget that has just appeared.
 * @param {HTMLElement} element
 */
function catchFirstKey(element) {
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (key === "Shift") return;
    removeEventListener("keydown", pressed, { capture: true });
    const cell = /** @type {Element} */ (target).previousElementSibling;
    if (!cell?.matches(".jp-Cell") || !cell.contains(element)) return;
    const box = first(element, ".dw-entry input");
    // Letters stay the notebook's commands, unless it is a name that is asked for.
    const begins = box?.inputMode === "" ? /^[\p{L}\d]$/u : /^[\d.,-]$/;
    if (key === "Tab") first(element, ".dw-felt", ".dw").focus();
    else if (begins.test(key) && !(ctrlKey || metaKey || altKey)) {
      event.stopPropagation();
      (box ?? first(element, ".dw-felt", ".dw")).focus();
    }
  }
  addEventListener("keydown", pressed, { capture: true });
}

/**
 * What anywidget takes as a module's default export.
 * @param {Paging} [paging]
 */
export const widget = (paging) => ({
  /** @param {{model: any, el: HTMLElement}} view */
  render({ model, el }) {
    setTimeout(() => showFromTheTop(el), 250);
    catchFirstKey(el);
    el.lang = model.get("_lang");
    return mount(
      el,
      {
        kit: model.get("_kit"),
        screen: () => ({ ...JSON.parse(model.get("_screen")), rules: model.get("_rules") }),
        send(action) {
          try {
            model.send(action);
          } catch {
            // The kernel is gone. No reply will come, and the widget then says so.
          }
        },
        watch: (report) => watchKernel(model.widget_manager, report),
        subscribe: (listener) => model.on("change:_screen", listener),
        unsubscribe: (listener) => model.off("change:_screen", listener),
      },
      paging,
    );
  },
});
