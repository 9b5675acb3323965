// Getting Pyodide's files: from its CDN, from a script beside the page, or from the page itself.
/** @import { RuntimeSource, Words } from "../../types.js" */
import { say } from "../../dom.js";
import { bytesOf } from "../base64.js";
import { ownFrame } from "../standalone.js";

/**
 * Boards in one page share one download. A failure is an Error with words for the learner.
 * @param {RuntimeSource} source
 * @param {Words} words
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function runtimeFiles(source, words) {
  /** @type {any} */
  const shared = ownFrame()?.ownerDocument.defaultView ?? window;
  const script = runtimeScript(source);
  try {
    // Only the finished files are shared: a promise dies with the frame that made it.
    if (source.packed) shared[source.name] ??= await unpacked(source.packed);
    shared[source.name] ??= await (script ? fromScript(script) : fromNetwork(source));
    return shared[source.name];
  } catch {
    throw new Error(script ? say(words.noScript, { script }) : words.noNetwork);
  }
}

/**
 * A module's script is relative to the module. A book's page can name one for all its boards.
 * @param {RuntimeSource} source
 */
export function runtimeScript({ script }) {
  const frame = ownFrame();
  const link = frame?.ownerDocument.querySelector("link[rel=domino-runtime]");
  if (script && frame?.dataset.module) return new URL(script, frame.dataset.module).href;
  return script ?? /** @type {HTMLLinkElement | undefined} */ (link)?.href;
}

/** @param {Record<string, string>} packed */
async function unpacked(packed) {
  const files = Object.entries(packed).map(async ([name, base64]) => {
    const stream = new Blob([bytesOf(base64)]).stream();
    return [
      name,
      await new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    ];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** @param {string} src */
async function fromScript(src) {
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  return unpacked(/** @type {any} */ (window).dominoRuntime);
}

/**
 * The browser checks each file against its hash, even where a page has no `crypto.subtle`.
 * @param {RuntimeSource} source
 */
async function fromNetwork({ cdn, files }) {
  const fetched = Object.entries(files).map(async ([name, integrity]) => {
    const response = await fetch(cdn + name, { integrity });
    return [name, await response.arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(fetched));
}
