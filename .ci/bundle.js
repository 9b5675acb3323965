// Bundles the front end's sources into the given folder. build_frontend.py runs this.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL("../domino_widgets/frontend", import.meta.url)),
  entryPoints: [
    { in: "src/carriers/notebook.js", out: "widget" },
    { in: "src/styles.css", out: "widget" },
    { in: "src/carriers/static-deck/main.js", out: "deck-page" },
    { in: "src/carriers/static-board/main.js", out: "board-page" },
    { in: "src/carriers/static-board/worker.js", out: "worker" },
    { in: "src/carriers/standalone.css", out: "standalone" },
  ],
  outdir: process.argv[2] ?? "built",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
});
