// What any static page does for itself: storage, light or dark, and its frame's height.
/** @import { Carrier, Store } from "./types.js" */
import { mount } from "./app.js";

const STORAGE_VERSION = 1;

export function pageData() {
  return JSON.parse(document.getElementById("dw-data")?.textContent ?? "");
}

/** The frame that holds this page, where the page around it is ours to see. */
export function ownFrame() {
  return /** @type {HTMLIFrameElement | null} */ (window.frameElement);
}

/**
 * @param {string} key
 * @returns {Store}
 */
export function pageStore(key) {
  const frame = ownFrame();
  // Two copies of one lesson on a page each keep their own progress.
  const twins = [...(frame?.ownerDocument.querySelectorAll("iframe") ?? [])].filter(
    (each) => each.srcdoc === frame?.srcdoc && each.src === frame?.src,
  );
  const path = (frame?.srcdoc ? frame.ownerDocument : document).location.pathname;
  const name = `domino-widgets ${path} ${key} ${frame ? Math.max(0, twins.indexOf(frame)) : 0}`;
  return {
    load() {
      try {
        const kept = JSON.parse(localStorage.getItem(name) ?? "");
        return kept.version === STORAGE_VERSION ? kept : null;
      } catch {
        return null;
      }
    },
    save(value) {
      try {
        localStorage.setItem(name, JSON.stringify({ version: STORAGE_VERSION, ...value }));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** @param {Carrier} carrier */
export function showPage(carrier) {
  const host = document.createElement("div");
  document.querySelector("main")?.append(host);
  document.documentElement.toggleAttribute("data-framed", window.parent !== window);
  followTheme();
  mount(host, carrier);
  new ResizeObserver(fitFrame).observe(document.body);
}

/** Inside a book, be dark when its text is light. Elsewhere, follow the system. */
function followTheme() {
  const frame = ownFrame();
  const system = matchMedia("(prefers-color-scheme: dark)");
  function apply() {
    const style = frame && getComputedStyle(frame);
    const dark = style ? Number(style.color.match(/[\d.]+/g)?.[1]) > 150 : system.matches;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    // A frame whose scheme differs from its page's is painted opaque.
    if (style) document.documentElement.style.colorScheme = style.colorScheme;
  }
  apply();
  system.addEventListener("change", apply);
  const watcher = new MutationObserver(() => [0, 400].map((wait) => setTimeout(apply, wait)));
  for (const outer of [frame?.ownerDocument.documentElement, frame?.ownerDocument.body]) {
    if (outer) watcher.observe(outer, { attributes: true });
  }
}

function fitFrame() {
  const [frame, height] = [ownFrame(), Math.ceil(document.body.getBoundingClientRect().height)];
  if (!height) return;
  if (frame) frame.style.height = `${height}px`;
  // The message that Canvas and other LTI hosts resize a frame on.
  else if (window.parent !== window)
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  document.documentElement.toggleAttribute("data-fitted", !!frame);
}
