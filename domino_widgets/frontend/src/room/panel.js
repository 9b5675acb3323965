// A room's own part of the screen, and under it a stage for a lesson, question or table.
/** @import { Action, Kit, Paging, Screen, Ui } from "../types.js" */
/** @import { Child } from "../dom.js" */
import { deckPaging } from "../deck/paging.js";
import { dialogView } from "../dialog.js";
import { div, h, reconcile } from "../dom.js";
import { focusWithin } from "../input/focus.js";
import { mount } from "../mount.js";
import { replayPaging } from "../replay/paging.js";
import { tileArt } from "../table/tile.js";

/** @type {Record<string, Paging>} */
const PAGINGS = { deck: deckPaging, question: deckPaging, replay: replayPaging };

/**
 * Enough of a view for buttons and their dialog to work in.
 * @param {HTMLElement} parent
 * @param {(ui: Ui) => Child} view
 * @param {Ui["act"]} act
 * @returns {Ui}
 */
export function panel(parent, view, act) {
  const host = Object.assign(document.createElement("div"), { className: "dw-host" });
  const root = Object.assign(document.createElement("div"), { className: "dw dw-room" });
  root.tabIndex = -1;
  host.append(root);
  parent.append(host);
  // Notebooks treat plain keys as commands.
  root.addEventListener("keydown", (event) => event.key === "Tab" || event.stopPropagation());
  /** @type {any} */
  const ui = {
    root,
    act,
    picked: [],
    confirming: null,
    /** @param {Partial<Ui>} changes */
    update(changes) {
      const hadFocus = focusWithin(root);
      Object.assign(ui, changes);
      reconcile(root, view(ui), dialogView(ui));
      if (hadFocus && !focusWithin(root)) root.focus({ preventScroll: true });
    },
  };
  return ui;
}

/**
 * @param {HTMLElement} parent
 * @param {Ui} above
 * @param {(action: Action) => void} send
 */
export function stage(parent, above, send) {
  const host = Object.assign(document.createElement("div"), { className: "dw-room-stage" });
  parent.append(host);
  /** @type {Screen | undefined} */
  let screen;
  let [view, listener, takeDown] = ["", () => {}, () => {}];
  return {
    /**
     * A view is kept for as long as `key` stays the same.
     * @param {string} key
     * @param {string} kind
     * @param {Kit} kit
     * @param {Screen} [next]
     */
    show(key, kind, kit, next) {
      screen = next;
      if (next && key === view) return listener();
      takeDown();
      [view, listener, takeDown] = [next ? key : "", () => {}, () => {}];
      if (!next) return;
      const { wholeClass, keptForAll } = kit.words;
      const own = kind === "question" ? { quizPlace: wholeClass, kept: keptForAll } : {};
      host.dataset.kind = kind;
      host.dataset.above = `${above.root.offsetHeight + 8}`;
      const carrier = {
        kit: { ...kit, words: { ...kit.words, ...own } },
        screen: () => screen ?? next,
        send,
        /** @param {() => void} changed */
        subscribe(changed) {
          listener = changed;
        },
      };
      takeDown = mount(host, carrier, PAGINGS[kind]);
    },
    stop: () => takeDown(),
  };
}

/**
 * Its fields by name go to `submit`.
 * @param {string} key
 * @param {(fields: Record<string, string>) => void} submit
 * @param {Child[]} children
 */
export function form(key, submit, ...children) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    submit(/** @type {Record<string, string>} */ (Object.fromEntries(data)));
  }
  return h("form", { key, class: "dw-form", onsubmit }, children);
}

/**
 * @param {string} label
 * @param {string} tag
 * @param {Record<string, any>} props
 * @param {Child[]} children
 */
export function field(label, tag, props, ...children) {
  return h("label", { key: props.name }, h("span", {}, label), h(tag, props, children));
}

/** @param {string} label */
export function submitButton(label) {
  return h("button", { class: "dw-button dw-primary" }, label);
}

/** @param {Kit} kit */
export function emblem(kit) {
  const ui = /** @type {Ui} */ ({ kit, art: {} });
  return div("dw-emblem", tileArt(ui, "3-5", false), tileArt(ui, "5-6", false));
}

/** @param {string | false | undefined} text */
export function warning(text) {
  return text && h("p", { class: "dw-warning", role: "alert" }, text);
}
