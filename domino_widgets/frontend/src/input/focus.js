import { first } from "../dom.js";

// Where focus goes when the element that had it is gone, best first.
const FOCUS_ORDER = [
  ":is(.dw-felt, .dw-panel) .dw-primary",
  "button.dw-spotlit[data-mark=playable]",
  "button[data-mark=playable]",
  ".dw-hand button",
  ".dw-entry input",
  ".dw-reply .dw-primary",
  ".dw-felt .dw-button",
  ".dw-reply .dw-button:enabled",
];

/**
 * The focused element, if it is inside `root`. Some hosts put widgets in a shadow root.
 * @param {HTMLElement} root
 */
export function focusWithin(root) {
  const { activeElement } = /** @type {Document | ShadowRoot} */ (root.getRootNode());
  return root.contains(activeElement) ? activeElement : null;
}

/** @param {HTMLElement} root */
export function focusNextStep(root) {
  // One Enter too many must not uncover a hand, so focus stops just short of that button.
  const cue = first(root, ".dw-prompt:has(+ * > [data-action=uncover])");
  if (cue) cue.tabIndex = -1;
  focusInPlace(cue ?? first(root, ...FOCUS_ORDER));
}

/** @param {HTMLElement | undefined} element */
export function focusInPlace(element) {
  element?.focus({ preventScroll: true });
}
