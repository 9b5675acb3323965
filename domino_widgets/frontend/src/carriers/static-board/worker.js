// Runs the board's Python controller. It is given every file, and reaches no network.

// Pyodide wants an address for its files. Requests for this one are answered below.
const FILES_AT = "https://runtime.invalid/";

/** @type {any} */
let portable;
/** @type {any} */
let hosted;

/** @param {{files: Record<string, Blob>, engine: Uint8Array}} given */
async function startPython({ files, engine }) {
  self.fetch = async (address) => {
    const name = `${address}`.slice(FILES_AT.length);
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "Content-Type": type } });
  };
  /** @param {string} name */
  const load = (name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const [{ loadPyodide }, core] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(load));
  const python = await loadPyodide({ indexURL: FILES_AT, createPyodideModule: core.default });
  python.FS.writeFile("/engine.zip", engine);
  python.pyimport("sys").path.append("/engine.zip");
  return python.pyimport("domino_widgets.controllers.portable");
}

self.onmessage = async ({ data }) => {
  try {
    portable ??= await startPython(data);
    if (data.setup) hosted = portable.Hosted(data.setup);
    self.postMessage({ reply: hosted.handle(data.action) });
  } catch (error) {
    self.postMessage({ cause: `${error}`.trim().split("\n").at(-1) });
  }
};
