// Builds domino_widgets/frontend/built: `node .ci/bundle.js`, or into another folder if given one.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const frontend = fileURLToPath(new URL("../domino_widgets/frontend", import.meta.url));
const scripts = ["widget.js", "deck-page.js", "board-page.js", "worker.js"];
await build({
  absWorkingDir: frontend,
  entryPoints: [...scripts, "widget.css", "standalone.css"],
  outdir: process.argv[2] ?? "built",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
});
