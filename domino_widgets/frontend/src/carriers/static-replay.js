// The entry point of a static replay, which looks up the screens that Python compiled.
/** @import { Action, Kit, Notice, ReplayTable } from "../types.js" */
import { first } from "../dom.js";
import { focusInPlace } from "../input/focus.js";
import { replayPaging } from "../replay/paging.js";
import { patched } from "../table/playback.js";
import { unpacked } from "./base64.js";
import { spokenData } from "./language.js";
import { pageData, showPage } from "./standalone.js";
import { pageStore } from "./storage.js";

/** @type {{packed: string, kit: Kit, key: string}} */
const data = pageData();
const [table, ...rounds] = (await unpacked(data.packed)).split("\n").map(spokenData);
/** @type {ReplayTable} */
const { last, guesses } = table;
let screens = allScreens();

const store = pageStore(data.key);
let [place, passed] = [0, 0];
/** @type {Notice | undefined} */
let notice;
let listener = () => {};

function allScreens() {
  const found = [last];
  for (const { rewind } of rounds) {
    for (const patch of rewind) found.push(patched(found.at(-1), patch));
  }
  return found.reverse();
}

const stop = () => guesses[passed]?.shown.replay.place ?? null;
const hasSeenTheEnd = () => place === last.replay.place && stop() === null;

/** @param {Action} to An action, or what was stored of one. */
function go(to) {
  /** @param {unknown} value @param {number} most */
  const upTo = (value, most) => Math.max(0, Math.min(Math.trunc(Number(value)) || 0, most));
  passed = upTo(to.passed ?? passed, guesses.length);
  place = upTo(to.place, stop() ?? last.replay.place);
}

/** @param {string} move */
function guess(move) {
  const { shown, replies } = guesses[passed];
  const [word, ...tiles] = move.split(" ");
  notice = replies[shown.scene?.picking ? [word, ...tiles.sort()].join(" ") : move];
  if (notice?.tone === "right") passed += 1;
}

go(store.load() ?? {});
showPage(
  {
    kit: data.kit,
    screen() {
      const shown = place === stop() ? guesses[passed].shown : screens[place];
      return { ...shown, notice, replay: { ...shown.replay, passed, stop: stop() } };
    },
    send(action) {
      notice = undefined;
      if (action.type === "go") go(action);
      else if (place === stop()) guess(`${action.move}`);
      store.save({ place, passed });
      listener();
    },
    reword() {
      screens = allScreens();
    },
    subscribe(given) {
      listener = given;
    },
  },
  replayPaging,
  () => ({ state: hasSeenTheEnd() ? "done" : place ? "begun" : "new" }),
);
// In a page of its own, the arrow keys work from the start.
if (parent === window) focusInPlace(first(document, ".dw"));
