// The entry point of a static board. Its head start answers at first, and then Python in a worker.
/** @import { Action, Screen } from "../../types.js" */
/** @import { Reply, Setup } from "./head-start.js" */
import { pageLanguage } from "../language.js";
import { pageData, showPage } from "../standalone.js";
import { guardUnsaved, pageStore } from "../storage.js";
import { headStart } from "./head-start.js";
import { hideLoading, isLoading, watchView } from "./preload.js";
import { Forbidden, startPython } from "./python.js";

/**
 * @type {import("./python.js").PythonSource &
 *   {key: string, setup: Setup, opening: Screen, headStart: string}}
 */
const data = pageData();
const table = await headStart(data.headStart, data.setup);
const store = pageStore(data.key);
const { words } = data.kit;
// How long another tab is left to finish its own move.
const OTHER_TABS_TIME = 3000;
const REWORD = { type: "reword" };
// What was stored before there were other languages is in this one.
const ENGLISH = "en";

const began = store.load() ?? { ...data, language: pageLanguage() };
// `language` is that of `opening` and `latest`, which only Python or the table can change.
let { setup, opening, language = ENGLISH } = began;
/** @type {Screen} */
let latest = opening;
/** @type {ReturnType<typeof startPython> | undefined} */
let python;
/**
 * Actions that wait for Python, each with the record of the position that it was made on.
 * @type {{action: Action, record: string}[]}
 */
let waiting = [];
let [busy, unsaved, used] = [false, false, false];
// The game that storage was last seen to hold, and the one that the worker has.
let [lastStored, inWorker] = [JSON.stringify(setup), ""];
let workersLanguage = "";
let onScreen = () => {};

/** An unused tab leaves the bots' answer to the tab that made the move. */
const owesAnswer = () => used && !!opening.thinking;
const isAwaited = () => waiting.length > 0 || owesAnswer();
/** Whether Python can have no move in hand. */
const isIdle = () => !busy || !used || !!table.reply();

/** Tabs share one game, so a tab that has fallen behind takes it up and does not write over it. */
function catchUp() {
  const kept = store.load();
  if (!kept || JSON.stringify(kept.setup) === lastStored) return false;
  ({ setup, opening, language = ENGLISH } = kept);
  [lastStored, waiting] = [JSON.stringify(setup), []];
  table.open(setup);
  latest = { ...opening, notice: { tone: "plain", text: words.otherTab } };
  setTimeout(() => {
    finishThinking();
    if (language !== pageLanguage()) reword();
  }, OTHER_TABS_TIME);
  onScreen();
  return true;
}

/**
 * @param {NonNullable<typeof python>} running
 * @param {unknown} [visit] Given when the game comes from the table.
 */
async function openGame(running, visit) {
  if (visit || JSON.stringify(setup) !== inWorker) {
    [inWorker, workersLanguage] = [JSON.stringify(setup), ENGLISH];
    await running.ask("open", JSON.stringify({ ...setup, visit }));
  }
  if (workersLanguage === pageLanguage()) return;
  workersLanguage = pageLanguage();
  await running.ask("speak", workersLanguage);
}

const isUnplayed = () => JSON.stringify(setup) === JSON.stringify(data.setup);

/**
 * Store and show a reply, whether the table gave it or Python.
 * @param {Reply} reply
 * @param {string} spoken Its language.
 * @param {Action} [action]
 */
function show(reply, spoken, action) {
  [latest, setup, opening, language] = [reply.screen, reply.setup, reply.opening, spoken];
  if (action === REWORD) latest.rewind = [];
  if (action !== REWORD || !isUnplayed()) {
    unsaved = !store.save({ setup, opening, language });
    if (!unsaved) lastStored = JSON.stringify(setup);
  }
  onScreen();
}

/**
 * Show each of Python's replies to a job. A move comes back before the bots' answers to it do.
 * @param {NonNullable<typeof python>} running
 * @param {string} job
 * @param {Action} [action]
 */
async function play(running, job, action) {
  await openGame(running, table.leave());
  let overtaken = false;
  /** @param {string} text */
  function take(text) {
    const reply = JSON.parse(text);
    inWorker = JSON.stringify(reply.setup);
    overtaken ||= catchUp();
    if (!overtaken) show(reply, workersLanguage, action);
  }
  take(await running.ask(job, JSON.stringify(action), { onEarly: take }));
}

/** Have the bots answer a move whose tab was closed before they could. */
function finishThinking() {
  if (!opening.thinking) return;
  used = true;
  work();
  onScreen();
}

/** Start Python if need be, and play all that waits for it. */
async function work() {
  if (busy) return;
  busy = true;
  const fresh = !python;
  python ??= startPython(data);
  const running = python;
  try {
    await running.ready;
    await openGame(running);
    if (fresh && !isAwaited())
      await running.ask("rehearse", { setup: inWorker, language: workersLanguage });
    hideLoading();
    if (owesAnswer()) await play(running, "reply");
    else if (language !== pageLanguage()) await play(running, "reply", REWORD);
    for (let next = waiting.shift(); next && !catchUp(); next = waiting.shift()) {
      // A move that was chosen for one position is never made in another.
      if (next.action.type !== "move" || next.record === setup.record) {
        await play(running, next.action === REWORD ? "reply" : "respond", next.action);
      } else {
        latest = { ...opening, notice: { tone: "plain", text: words.tooLate } };
        onScreen();
      }
    }
    busy = false;
  } catch (error) {
    if (python === running) fail(/** @type {Error} */ (error));
  }
}

/** @param {Error} error */
function fail(error) {
  // A download that nobody waits for fails quietly, and the next action tries again.
  const told = isAwaited() || (used ? !table.reply() : error instanceof Forbidden);
  stopPython();
  if (!told) return;
  table.open(setup);
  latest = { ...opening, thinking: false, notice: { tone: "wrong", text: error.message } };
  onScreen();
}

function stopPython() {
  python?.stop();
  [python, inWorker, busy, waiting] = [undefined, "", false, []];
}

/** @param {Action} action */
const isAboutPlay = (action) => action.type !== "level" && action !== REWORD;
const waitingMove = () => waiting.find(({ action }) => action.type === "move")?.action.move;

/** One click waits for Python to load, and the next replaces it. Level and language are apart. */
function withdraw() {
  if (!isLoading() || !waiting.some(({ action }) => isAboutPlay(action))) return;
  waiting = waiting.filter(({ action }) => !isAboutPlay(action));
  onScreen();
}

/** @param {Action} action */
function send(action) {
  if (isIdle() && catchUp()) return;
  used = true;
  work();
  const takesBack = action.type === "undo" && waitingMove();
  if (isAboutPlay(action)) withdraw();
  if (takesBack) return;
  const reply = table.take(action) && table.reply();
  if (reply) return show(reply, pageLanguage(), action);
  waiting.push({ action, record: setup.record });
  // It is answered for now, so that no later click is held up behind it.
  if (isLoading()) {
    latest = { ...latest, rewind: [], notice: undefined };
    onScreen();
  }
}

/** @returns {Screen} */
function screen() {
  return { ...latest, ...(isLoading() && isAwaited() && whatWaits()), rules: data.opening.rules };
}

/**
 * What is shown for as long as something waits for Python to load. A move glows as a hint does.
 * @returns {Partial<Screen>}
 */
function whatWaits() {
  const last = waiting.findLast(({ action }) => action !== REWORD)?.action.type;
  const text =
    last === "level" ? words.levelWaits : last === "move" ? words.moveWaits : words.loading;
  const move = `${waitingMove() ?? ""}`;
  if (!move) return { notice: latest.notice ?? { tone: "plain", text } };
  const pieces = move.split(" ");
  const spotlight = { move, pieces, target: pieces.slice(1).join(" ") };
  return { spotlight, notice: { tone: "plain", text } };
}

function reword() {
  const reply = table.reply();
  if (reply) show(reply, pageLanguage(), REWORD);
  else send(REWORD);
}

guardUnsaved(() => unsaved);
addEventListener("storage", () => isIdle() && catchUp());
table.open(setup);
if (language !== pageLanguage() && table.reply()) reword();
showPage({
  kit: data.kit,
  screen,
  send,
  withdraw,
  reword,
  subscribe(listener) {
    onScreen = listener;
  },
});
finishThinking();
watchView(
  () => used || work(),
  () => used || stopPython(),
);
