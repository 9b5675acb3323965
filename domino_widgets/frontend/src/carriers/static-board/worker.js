// One Python, for the controllers of all the widgets in a page. It is given every file, and reaches
// no network.
import { bytesOf } from "../base64.js";

// Pyodide wants an address for its files. Requests for this one are answered below.
const FILES_AT = "https://runtime.invalid/";
const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

// Each export carries its own copy of the package, with its own games, and perhaps of another
// release. So each copy has a folder, and only one copy's modules are in `sys.modules` at a time.
const SWITCH = `
import sys
shelved, current = {}, None
def switch(folder):
    global current
    if folder == current:
        return
    ours = [name for name in sys.modules if name.partition(".")[0] == "domino_widgets"]
    shelved[current] = {name: sys.modules.pop(name) for name in ours}
    sys.modules.update(shelved.get(folder, {}))
    sys.path[:] = [folder, *(each for each in sys.path if each != current)]
    current = folder
switch
`;

/** @type {any} */
let python;
/** @type {(folder: string) => void} */
let switchTo;
/** @type {Map<string, string>} The folder that each engine has been unpacked in. */
const folders = new Map();
// Widgets take turns at starting Python, so only one downloads it. If that one goes, the next does.
let lastTurn = Promise.resolve();

/**
 * WebKit lets a worker like this one import only from a data: address, which is slower.
 * @param {string} source
 */
function importText(source) {
  const type = "text/javascript";
  return import(URL.createObjectURL(new Blob([source], { type }))).catch(
    () => import(`data:${type},${encodeURIComponent(source)}`),
  );
}

/** Whether the site's security policy lets Pyodide run. A browser with no wasm throws. */
function isAllowed() {
  const tries = [importText("export {}"), WebAssembly.compile(EMPTY_WASM)];
  return Promise.all(tries).then(Boolean, () => false);
}

/** @param {Record<string, ArrayBuffer>} files */
async function start(files) {
  self.fetch = async (address) => {
    const name = `${address}`.slice(FILES_AT.length);
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "Content-Type": type } });
  };
  /** @param {string} name */
  const load = (name) => importText(new TextDecoder().decode(files[name]));
  const [{ loadPyodide }, core] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(load));
  python = await loadPyodide({ indexURL: FILES_AT, createPyodideModule: core.default });
  switchTo = python.runPython(SWITCH);
}

/** @param {string} engine A zip, in base 64. */
function folderOf(engine) {
  const folder = folders.get(engine) ?? `/engine${folders.size}`;
  // Python could import from the zip, but gettext reads only real files.
  if (!folders.has(engine)) python.unpackArchive(bytesOf(engine), "zip", { extractDir: folder });
  folders.set(engine, folder);
  return folder;
}

/** @param {MessagePort} port One widget's. */
function serve(port) {
  /** @type {any} */
  let portable;
  /** @type {any} */
  let hosted;
  let folder = "";
  let endTurn = () => {};
  let started = Promise.resolve();

  /** @type {Record<string, (given: any) => unknown>} */
  const jobs = {
    isAllowed,
    async needsFiles() {
      const before = lastTurn;
      const ours = new Promise((ended) => {
        endTurn = () => ended(started.catch(() => {}));
      });
      lastTurn = before.then(() => ours);
      await before;
      return !python;
    },
    start(files) {
      started = start(files);
      return started;
    },
    load({ engine, module }) {
      endTurn();
      folder = folderOf(engine);
      switchTo(folder);
      portable = python.pyimport(module);
    },
    leave() {
      endTurn();
      port.close();
    },
    rehearse: ({ setup, language }) => portable.rehearse(setup, language),
    open(setup) {
      hosted = portable.Hosted(setup);
    },
    speak(language) {
      hosted.language = language;
    },
    handle: (action) => hosted.handle(action),
    respond: (action) =>
      hosted.handle(action, (/** @type {string} */ early) => port.postMessage({ early })),
    reply: () => hosted.reply(),
  };

  port.onmessage = async ({ data: { job, given } }) => {
    try {
      if (folder) switchTo(folder);
      port.postMessage({ result: await jobs[job](given) });
    } catch (error) {
      port.postMessage({ cause: `${error}`.trim().split("\n").at(-1) });
    }
  };
}

self.onmessage = ({ ports: [port] }) => serve(port);
