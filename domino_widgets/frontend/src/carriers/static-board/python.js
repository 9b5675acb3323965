// Python in a worker: starting it, asking it one thing at a time, and saying why it failed.
/** @import { Kit, RuntimeSource } from "../../types.js" */
import { say } from "../../dom.js";
import { hideLoading, showLoading } from "./preload.js";
import { runtimeFiles, runtimeScript } from "./pyodide-files.js";
import { home, joinWorker } from "./shared-worker.js";

/** @typedef {{kit: Kit, runtime: RuntimeSource, worker: string, engine: string,
 *   module: string}} PythonSource */

// A browser reports a breach of the site's policy a moment after the failure that it causes.
const REPORT_DELAY = 200;

/** A failure that trying again cannot mend. */
export class Forbidden extends Error {}

let breached = false;
for (const view of new Set([window, home])) {
  view.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
    breached ||= /^(worker|child|script|connect)-src/.test(effectiveDirective);
  });
}

/**
 * All that a site's policy must allow for this board, so that its owner is asked only once.
 * @param {RuntimeSource} runtime
 */
function policyFor(runtime) {
  const scripts = "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:";
  const workers = "worker-src data:";
  if (runtime.packed) return `${scripts}; ${workers}`;
  const script = runtimeScript(runtime);
  const { protocol, host } = new URL(script ?? runtime.cdn, document.baseURI);
  const from = `${protocol}${host && `//${host}`}`;
  return script ? `${scripts} ${from}; ${workers}` : `${scripts}; ${workers}; connect-src ${from}`;
}

/**
 * It shows the loading line, for the caller to hide. A failure is an Error with words for the learner.
 * @param {PythonSource} source
 */
export function startPython({ kit: { words }, runtime, worker: script, engine, module }) {
  /** @type {ReturnType<typeof joinWorker> | undefined} */
  let worker;
  /** @type {(cause: unknown) => void} Ends the job in hand. */
  let fail;
  let stopped = false;
  const forbidden = () => new Forbidden(say(words.forbidden, { policy: policyFor(runtime) }));
  /** @param {unknown} cause */
  const noStart = (cause) => new Error(say(words.noStart, { cause }));

  /**
   * @param {string} job
   * @param {unknown} [given]
   * @param {{onEarly?: (early: string) => void}} [more]
   * @returns {Promise<any>}
   */
  function ask(job, given, { onEarly } = {}) {
    return new Promise((resolve, reject) => {
      if (stopped) return;
      fail = (cause) => {
        worker?.retire();
        reject(noStart(cause));
      };
      try {
        worker ??= joinWorker(script, runtime.name, (cause) => fail(cause));
      } catch (error) {
        return fail(error);
      }
      worker.port.onmessage = ({ data: { result, early, cause } }) => {
        if (cause) fail(cause);
        else if (early) onEarly?.(early);
        else resolve(result);
      };
      worker.port.postMessage({ job, given });
    });
  }

  async function load() {
    showLoading(words.loading);
    // Asked first, so that nothing is downloaded that could not run.
    if (!(await ask("isAllowed"))) throw forbidden();
    if (await ask("needsFiles")) await ask("start", await runtimeFiles(runtime, words));
    await ask("load", { engine, module });
  }

  breached = false;
  const ready = load().catch(async (error) => {
    await new Promise((resume) => setTimeout(resume, REPORT_DELAY));
    throw breached ? forbidden() : error;
  });
  return {
    ready,
    ask,
    /** What it was asked is then never answered. */
    stop() {
      stopped = true;
      hideLoading();
      worker?.leave();
    },
  };
}
