// The worker that the widgets in one page share. It lasts as long as any of them uses it.
import { ownFrame } from "../standalone.js";

/** @typedef {{worker: Worker, users: number}} Shared */

/**
 * The window that the worker belongs to. A page with an address of its own keeps to itself, since
 * the page round it may have a stricter security policy.
 * @type {Window & typeof globalThis & {dominoWorkers?: Record<string, Shared>}}
 */
export const home = /** @type {any} */ (ownFrame()?.srcdoc ? parent : window);

/**
 * @param {string} script
 * @param {string} runtime Only widgets with the same script and the same runtime can share.
 * @param {(cause: string) => void} crashed
 */
export function joinWorker(script, runtime, crashed) {
  home.dominoWorkers ??= {};
  const [workers, key] = [home.dominoWorkers, runtime + script];
  // From file:// or a sandboxed frame, only a worker made from a data: address starts.
  const address = `data:text/javascript,${encodeURIComponent(script)}`;
  workers[key] ??= { worker: new home.Worker(address, { type: "module" }), users: 0 };
  const shared = workers[key];
  const { port1: port, port2 } = new MessageChannel();
  const using = new AbortController();
  const { signal } = using;

  /** Whoever starts next gets a new worker, in case this one is broken. */
  function retire() {
    if (workers[key] === shared) delete workers[key];
  }

  function leave() {
    if (signal.aborted) return;
    using.abort();
    port.onmessage = null;
    port.postMessage({ job: "leave" });
    shared.users -= 1;
    if (shared.users) return;
    retire();
    shared.worker.terminate();
  }

  shared.users += 1;
  shared.worker.addEventListener("error", (event) => crashed(event.message ?? event.type), {
    signal,
  });
  // A book takes its frames away as the reader turns the page, and its window lives on.
  addEventListener("pagehide", ({ persisted }) => persisted || leave(), { signal });
  shared.worker.postMessage(null, [port2]);
  return { port, retire, leave };
}
