// Bundles the front end's sources into the given folder. build_frontend.py runs this.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL("../domino_widgets/frontend", import.meta.url)),
  entryPoints: [
    { in: "src/carriers/notebook-board.js", out: "board" },
    { in: "src/carriers/notebook-deck.js", out: "deck" },
    { in: "src/carriers/notebook-replay.js", out: "replay" },
    { in: "src/board.css", out: "board" },
    { in: "src/lesson.css", out: "lesson" },
    { in: "src/quiz.css", out: "quiz" },
    { in: "src/deck.css", out: "deck" },
    { in: "src/replay.css", out: "replay" },
    { in: "src/carriers/static-replay.js", out: "replay-page" },
    { in: "src/carriers/static-deck/main.js", out: "deck-page" },
    { in: "src/carriers/static-board/main.js", out: "board-page" },
    { in: "src/carriers/static-practice.js", out: "practice-page" },
    { in: "src/carriers/static-board/worker.js", out: "worker" },
    { in: "src/carriers/module.js", out: "module" },
    { in: "src/carriers/standalone.css", out: "standalone" },
    { in: "src/carriers/language-switch.js", out: "language-switch" },
    { in: "src/carriers/language-switch.css", out: "language-switch" },
    { in: "src/course/contents-page.js", out: "contents-page" },
    { in: "src/course/contents.css", out: "contents" },
    { in: "src/course/item-page.js", out: "item-page" },
    { in: "src/course/navigation.css", out: "navigation" },
    { in: "src/carriers/scorm/launch.js", out: "scorm-launch" },
    { in: "src/carriers/scorm/launch.css", out: "scorm" },
    { in: "src/carriers/scorm/deck.js", out: "scorm-deck" },
    { in: "src/carriers/scorm/pupil-storage.js", out: "scorm-storage" },
  ],
  outdir: process.argv[2] ?? "built",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
});
