// Python in a worker: starting it, asking it one thing at a time, and saying why it failed.
/** @import { Kit, RuntimeSource } from "../../types.js" */
import { say } from "../../dom.js";
import { runtimeFiles, runtimeScript } from "./pyodide-files.js";
import { home, joinWorker } from "./shared-worker.js";

/** @typedef {{kit: Kit, runtime: RuntimeSource, worker: string, engine: string,
 *   module: string}} PythonSource */

// A browser reports a breach of the site's policy a moment after the failure that it causes.
const REPORT_DELAY = 200;
// How full the bar is at each stage. One that swept to and fro would take a slow machine's time.
const [BEGUN, FETCHED, STARTED] = [0.05, 0.6, 0.85];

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
 * Every failure is an Error with words for the learner.
 * @param {PythonSource} source
 * @param {(text: string, share: number) => void} report
 */
export function startPython({ kit: { words }, runtime, worker: script, engine, module }, report) {
  /** @type {ReturnType<typeof joinWorker> | undefined} */
  let worker;
  /** @type {(cause: unknown) => void} Ends the job in hand. */
  let fail;
  let stopped = false;
  /** @type {typeof report} */
  const progress = (text, share) => stopped || report(text, share);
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
    progress(words.loading, BEGUN);
    // Asked first, so that nothing is downloaded that could not run.
    if (!(await ask("isAllowed"))) throw forbidden();
    if (await ask("needsFiles")) {
      const files = await runtimeFiles(runtime, words, (share) =>
        progress(words.loading, BEGUN + Math.min(share, 1) * (FETCHED - BEGUN)),
      );
      progress(words.starting, FETCHED);
      await ask("start", files);
    }
    await ask("load", { engine, module });
    progress(words.starting, STARTED);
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
      worker?.leave();
    },
  };
}
