// All that a replay adds to a view.
/** @import { Paging, ReplayScreen, Ui } from "../types.js" */
import { BLANK_PAGE } from "../deck/pages.js";
import { first } from "../dom.js";
import { focusInPlace, focusWithin } from "../input/focus.js";
import { controlsView, panelOf, panelView, reachOf, roundsView } from "./view.js";

// These have their own use for the arrow keys.
const KEEPS_ARROWS = "button.dw-tile, .dw-end, .dw-buttons, .dw-pane, select";

/** @type {Paging} */
export function replayPaging(ui) {
  const { root } = ui;
  // Quick steps add up here while Python is busy, and only the latest is then sent.
  /** @type {number | undefined} */
  let wanted;
  /** @type {number | undefined} */
  let asked;
  /** @type {Element | null} What had the focus before the latest screen was drawn. */
  let focused = null;
  let inList = false;

  /** @param {(place: number) => number} from */
  function go(from) {
    const panel = panelOf(ui);
    wanted = Math.max(0, Math.min(from(wanted ?? panel.place), reachOf(panel)));
    // A notice says that the last step had no reply, and it may never get one.
    if (asked === undefined || ui.notice) ask();
  }

  function ask() {
    if (wanted === panelOf(ui).place) wanted = undefined;
    asked = wanted;
    if (asked !== undefined) ui.act({ type: "go", place: asked });
  }

  root.classList.add("dw-replay");
  root.addEventListener("keydown", (event) => {
    const step = stepFor(event);
    if (!step) return;
    event.preventDefault();
    go((place) => place + step);
  });

  return {
    progressView: () => roundsView(ui, go),
    introView: () => controlsView(ui, go),
    replyView: () => panelView(ui, go),
    paged(sent) {
      const { replay } = /** @type {ReplayScreen} */ (sent);
      focused = focusWithin(root);
      inList = !!focused?.closest(".dw-moves");
      // A new round has a new table, so that no tile slides over from the last.
      return { ...sent, page: { ...BLANK_PAGE, reckons: true, key: `${replay.round}` } };
    },
    drawn() {
      if (focused === root || focused?.isConnected === false) {
        focusInPlace(first(root, ".dw-forward"));
      }
      followInList(root, inList);
      const rounds = root.querySelector("select");
      if (rounds) rounds.selectedIndex = panelOf(ui).round - 1;
      if (wanted === asked) wanted = undefined;
      ask();
    },
  };
}

/**
 * How many places a key moves by, if it is one of ours.
 * @param {KeyboardEvent} event
 */
function stepFor({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  const on = /** @type {Element} */ (target);
  if (altKey || ctrlKey || metaKey || shiftKey || on.closest(KEEPS_ARROWS)) return 0;
  const upright = on.closest(".dw-moves") && { ArrowUp: -1, ArrowDown: 1 };
  return { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity, ...upright }[key];
}

/**
 * Keep the current move in sight, without scrolling the page round it.
 * @param {Ui["root"]} root
 * @param {boolean} withFocus
 */
function followInList(root, withFocus) {
  const [list, line] = [first(root, ".dw-moves"), first(root, ".dw-moves [aria-current]")];
  const margin = Math.min(line.offsetHeight, (list.clientHeight - line.offsetHeight) / 2);
  const least = line.offsetTop + line.offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), line.offsetTop - margin);
  if (withFocus) focusInPlace(line);
}
