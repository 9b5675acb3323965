// The entry point of an exported module. It shows its page in a frame, which keeps the host's
// styles and keyboard shortcuts out. publish/page.py puts `DOMINO_PAGE` ahead of this script.

/** @type {{frame: string, html: string}} */
// @ts-expect-error It is declared only in the exported file.
const page = DOMINO_PAGE;
const { url } = import.meta;

function newFrame() {
  const template = Object.assign(document.createElement("template"), { innerHTML: page.frame });
  const frame = /** @type {HTMLIFrameElement} */ (template.content.firstChild);
  frame.srcdoc = page.html;
  // Some hosts import a module from its text, and nothing can be relative to that.
  if (!/^(blob|data):/.test(url)) frame.dataset.module = url;
  return frame;
}

const widget = {
  /** @param {{el: HTMLElement}} view */
  render({ el }) {
    const frame = el.appendChild(newFrame());
    return () => frame.remove();
  },
};
export default widget;

const seen = new WeakSet();
/** @param {string} address */
const fileName = (address) => address.split(/[?#]/)[0].split("/").at(-1);

/** Show the widget at each script tag that names this module. */
function showAtTags() {
  for (const tag of document.scripts) {
    if (seen.has(tag) || tag.type !== "module" || fileName(tag.src) !== fileName(url)) continue;
    seen.add(tag);
    // After a redirect the addresses differ, but the tag's still gives this very module.
    import(tag.src).then((named) => {
      if (named.default !== widget) return;
      if (document.head.contains(tag)) document.body.append(newFrame());
      else tag.after(newFrame());
    });
  }
}

showAtTags();
// A module runs only once, even in a site that turns its pages without loading them.
new MutationObserver(showAtTags).observe(document, { childList: true, subtree: true });
