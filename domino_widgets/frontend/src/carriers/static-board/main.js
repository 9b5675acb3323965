// The entry point of a static board, whose carrier is Python in a worker.
/** @import { Action, Kit, RuntimeSource, Screen } from "../../types.js" */
import { h, reconcile, say } from "../../dom.js";
import { pageData, showPage } from "../standalone.js";
import { guardUnsaved, pageStore } from "../storage.js";
import { bytesOf, runtimeFiles } from "./pyodide-files.js";

/** @type {{kit: Kit, key: string, runtime: RuntimeSource, worker: string, engine: string}} */
const data = pageData();
const store = pageStore(data.key);
const { words } = data.kit;
const loadingBox = document.querySelector("main")?.appendChild(document.createElement("div"));

let { setup, opening } = store.load() ?? data;
/** @type {Screen} */
let latest = opening;
/** @type {Worker | undefined} */
let worker;
let [busy, unsaved] = [false, false];
// The game that storage was last seen to hold, and the one that the worker has.
let [lastStored, inWorker] = [JSON.stringify(setup), ""];
let onScreen = () => {};

/**
 * @param {string} text
 * @param {number} [value]
 */
function showLoading(text, value) {
  const box = h("label", { class: "dw-loading", role: "status" }, text, h("progress", { value }));
  if (loadingBox) reconcile(loadingBox, text ? [box] : []);
}

/** The first message to a worker also carries all that it starts from. */
async function startWorker() {
  showLoading(words.loading);
  const files = await runtimeFiles(data.runtime, words, (share) =>
    showLoading(words.loading, share),
  );
  showLoading(words.starting);
  // From file:// or a sandboxed frame, only a worker made from a data: address starts.
  const source = `data:text/javascript,${encodeURIComponent(data.worker)}`;
  worker = new Worker(source, { type: "module" });
  return { files, engine: bytesOf(data.engine) };
}

/** Tabs share one game, so a tab that has fallen behind takes it up and does not write over it. */
function catchUp() {
  const kept = store.load();
  if (!kept || JSON.stringify(kept.setup) === lastStored) return false;
  ({ setup, opening } = kept);
  lastStored = JSON.stringify(setup);
  latest = { ...opening, notice: { tone: "plain", text: words.otherTab } };
  return true;
}

/** @param {Action} action */
async function move(action) {
  const start = worker ? {} : await startWorker();
  const ours = JSON.stringify(setup);
  const changed = ours === inWorker ? {} : { setup: ours };
  const reply = await askWorker({ ...start, ...changed, action: JSON.stringify(action) });
  inWorker = JSON.stringify(reply.setup);
  if (catchUp()) return;
  [latest, setup, opening] = [reply.screen, reply.setup, reply.opening];
  unsaved = !store.save({ setup, opening });
  if (!unsaved) lastStored = inWorker;
}

/**
 * @param {object} message
 * @returns {Promise<any>}
 */
function askWorker(message) {
  return new Promise((resolve, reject) => {
    /** @param {string} cause */
    const fail = (cause) => reject(new Error(say(words.noStart, { cause })));
    if (!worker) return;
    worker.onmessage = ({ data: { reply, cause } }) =>
      reply ? resolve(JSON.parse(reply)) : fail(cause);
    worker.onerror = (event) => fail(event.message ?? event.type);
    worker.postMessage(message);
  });
}

/** @param {Action} action */
async function sendToPython(action) {
  if (busy) return;
  busy = true;
  try {
    if (!catchUp()) await move(action);
  } catch (error) {
    worker?.terminate();
    [worker, inWorker] = [undefined, ""];
    latest = { ...opening, notice: { tone: "wrong", text: /** @type {Error} */ (error).message } };
  }
  busy = false;
  showLoading("");
  onScreen();
}

guardUnsaved(() => unsaved);
addEventListener("storage", () => !busy && catchUp() && onScreen());
showPage({
  kit: data.kit,
  screen: () => latest,
  send: sendToPython,
  subscribe(listener) {
    onScreen = listener;
  },
});
