// Whether a static page is light or dark.

/** Inside a book, be dark when its text is light. Elsewhere, follow the system. */
export function followTheme() {
  const frame = window.frameElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  function apply() {
    const style = frame && getComputedStyle(frame);
    const dark = style ? isLight(style.color) : system.matches;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    // A frame whose scheme differs from its page's is painted opaque.
    // There "normal" stands for what the page's meta tag says.
    const meta = frame?.ownerDocument.querySelector("meta[name=color-scheme]");
    const scheme =
      style?.colorScheme === "normal" ? meta?.getAttribute("content") : style?.colorScheme;
    document.documentElement.style.colorScheme = scheme ?? "";
  }
  apply();
  system.addEventListener("change", apply);
  const watcher = new MutationObserver(() => [0, 400].map((wait) => setTimeout(apply, wait)));
  for (const outer of [frame?.ownerDocument.documentElement, frame?.ownerDocument.body]) {
    if (outer) watcher.observe(outer, { attributes: true });
  }
}

/** @param {string} colour In any notation. Mixing it gives its red, green and blue, from 0 to 1. */
function isLight(colour) {
  document.head.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
  return Number(getComputedStyle(document.head).color.split(" ")[2]) > 0.59;
}
