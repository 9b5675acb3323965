// The entry point of static practice. Python in a worker runs it; the browser keeps its save file.
/** @import { Action, Screen } from "../types.js" */
import { deckPaging } from "../deck/paging.js";
import { pageLanguage } from "./language.js";
import { longText } from "./long-text.js";
import { pageData, showPage } from "./standalone.js";
import { hideLoading, isLoading, watchView } from "./static-board/preload.js";
import { startPython } from "./static-board/python.js";
import { guardUnsaved, pageStore } from "./storage.js";

/**
 * @type {import("./static-board/python.js").PythonSource &
 *   {key: string, setup: string, opening: Screen}}
 */
const data = pageData();
const { words } = data.kit;
const store = longText(data.key);
const REFRESH = { type: "refresh" };

let latest = data.opening;
/** @type {ReturnType<typeof startPython> | undefined} */
let python;
/** @type {Action[]} */
let waiting = [];
let [busy, mayReplace] = [false, true];
// The save file as this tab has it, and as storage was last seen to hold it.
let [saved, lastStored] = ["", ""];
/** @type {string | undefined} It grows long, so it is sent only if Python lacks it. */
let inPython;
let onScreen = () => {};

/** Whether another tab has written. Python then adds to that whatever only this tab has. */
function catchUp() {
  const stored = store.load();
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
  if (saved !== lastStored && mayReplace && store.save(saved)) lastStored = saved;
  latest = saved === lastStored ? reply.screen : { ...reply.screen, warning: words.noStorage };
}

async function work() {
  if (busy) return;
  busy = true;
  const fresh = !python;
  python ??= startPython(data);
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
  hideLoading();
  onScreen();
}

/** @param {Action} action */
function send(action) {
  waiting.push(action);
  work();
  if (!isLoading()) return;
  latest = { ...data.opening, notice: { tone: "plain", text: words.loading } };
  onScreen();
}

guardUnsaved(() => saved !== lastStored);
showPage(
  {
    kit: data.kit,
    screen: () => latest,
    send,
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
