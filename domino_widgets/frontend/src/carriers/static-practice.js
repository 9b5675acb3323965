// The entry point of static practice. Python in a worker runs it; the browser keeps its save file.
/** @import { Action, Screen } from "../types.js" */
import { deckPaging } from "../deck/paging.js";
import { pageLanguage } from "./language.js";
import { pageData, showPage } from "./standalone.js";
import { showProgress, watchView } from "./static-board/preload.js";
import { startPython } from "./static-board/python.js";
import { guardUnsaved, pageStore } from "./storage.js";

/**
 * @type {import("./static-board/python.js").PythonSource &
 *   {key: string, setup: string, opening: Screen}}
 */
const data = pageData();
const { words } = data.kit;
const store = pageStore(data.key);
const REFRESH = { type: "refresh" };

let latest = data.opening;
/** @type {ReturnType<typeof startPython> | undefined} */
let python;
/** @type {Action[]} */
let waiting = [];
let [busy, awaited, mayReplace] = [false, false, true];
// The save file as this tab has it, and as storage was last seen to hold it.
let [saved, lastStored] = ["", ""];
// It grows long, so it is parsed only if storage's text is new, and sent only if Python lacks it.
/** @type {unknown} */
let lastText;
/** @type {string | undefined} */
let inPython;
let onScreen = () => {};

/** Whether another tab has written. Python then adds to that whatever only this tab has. */
function catchUp() {
  const text = store.text();
  if (text === lastText) return false;
  lastText = text;
  const stored = `${store.load()?.saved ?? ""}`;
  if (stored === lastStored) return false;
  saved = lastStored = stored;
  return true;
}

/**
 * @param {NonNullable<typeof python>} running
 * @param {Action} action
 */
async function act(running, action) {
  catchUp();
  const request = { action, language: pageLanguage(), ...(saved !== inPython && { saved }) };
  const reply = JSON.parse(await running.ask("handle", JSON.stringify(request)));
  inPython = saved.slice(0, reply.kept) + reply.saved;
  const setAside = () => pageStore(`${data.key} damaged ${Date.now()}`).save({ saved });
  if (reply.damaged) mayReplace = setAside();
  if (catchUp()) return act(running, REFRESH);
  saved = inPython;
  if (saved !== lastStored && mayReplace && store.save({ saved })) {
    [lastStored, lastText] = [saved, store.text()];
  }
  latest = saved === lastStored ? reply.screen : { ...reply.screen, warning: words.noStorage };
}

async function work() {
  if (busy) return;
  busy = true;
  const fresh = !python;
  python ??= startPython(data, (text, share) => showProgress(text, share, awaited));
  const running = python;
  try {
    await running.ready;
    if (fresh) await running.ask("open", data.setup);
    for (let action = waiting.shift(); action; action = waiting.shift()) await act(running, action);
  } catch (error) {
    running.stop();
    [python, inPython, waiting] = [undefined, undefined, []];
    latest = {
      ...data.opening,
      notice: { tone: "wrong", text: /** @type {Error} */ (error).message },
    };
  }
  busy = false;
  showProgress("", 0, false);
  onScreen();
}

/** @param {Action} action */
function send(action) {
  waiting.push(action);
  work();
}

guardUnsaved(() => saved !== lastStored);
showPage(
  {
    kit: data.kit,
    screen: () => latest,
    send(action) {
      awaited = true;
      send(action);
    },
    reword() {
      if (python) send(REFRESH);
      else latest = data.opening;
    },
    subscribe(listener) {
      onScreen = listener;
    },
  },
  deckPaging,
);
watchView(
  () => python || send(REFRESH),
  () => {},
);
