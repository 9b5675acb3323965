// Bundles the front end's sources into the given folder. build_frontend.py runs this.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { minify } from "terser";

const frontend = fileURLToPath(new URL("../domino_widgets/frontend", import.meta.url));
// Fields that are never sent, stored or read by the browser itself, and so can be shortened.
// None may be set on an element, where a short name such as `y` can be taken already.
const OWN_FIELDS = `anchor answers children confirming downloaded entry pasteText picked props
  remarks replaying roomierSide selected subscribe unfolded unsubscribe update viewsPupil
  beside drawn fitted givenTiles introView paged presenting progressView replyView viewport sending
  stage styleFor unitFor act art jump root tell trouble watch mistyped edited isFree steps zoom
  largest field submit confirmsIf`;
const anyOf = (text) => new RegExp(`^(${text.match(/\w+/g).join("|")})$`);

const bundle = (entryPoints, ownFields) => build({
  absWorkingDir: frontend,
  entryPoints,
  outdir: process.argv[2] ?? "built",
  write: false,
  bundle: true,
  minify: true,
  mangleProps: anyOf(ownFields),
  // Should Python come to send one of those names, it is left alone.
  reserveProps: anyOf(readFileSync(`${frontend}/src/python-types.js`, "utf8")),
  format: "esm",
  target: "es2022",
});
const bundles = await Promise.all([
  // Only a page is sent a field called `screen`.
  bundle([
    { in: "src/carriers/notebook-board.js", out: "board" },
    { in: "src/carriers/notebook-deck.js", out: "deck" },
    { in: "src/carriers/notebook-replay.js", out: "replay" },
  ], `${OWN_FIELDS} screen`),
  bundle([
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
  ], OWN_FIELDS),
]);
const outputFiles = bundles.flatMap((each) => each.outputFiles);

// esbuild leaves custom properties as long as they were written. The contrast test needs --felt.
const CUSTOM_PROPERTY = /(?<![\w-])--[a-z][a-z-]{3,}/g;
const declared = outputFiles.flatMap(({ path, text }) =>
  path.endsWith(".css") ? (text.match(CUSTOM_PROPERTY) ?? []) : [],
);
const longNames = [...new Set(declared)].filter((name) => name !== "--felt").sort();
const shortened = (name) =>
  longNames.includes(name) ? `--${longNames.indexOf(name).toString(36).toUpperCase()}` : name;
// After a custom property's colon or a comma, and round an operator that needs none.
const SPARE_SPACES = /(--\w+:|,) | ([/<]|\*(?= [\d.])) /g;
for (const { path, text } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  const short = text.replace(CUSTOM_PROPERTY, shortened);
  // It also leaves the spaces in their values, and 3% of a script, which terser then takes.
  // It drops unused reads, so force a layout with a call and never with `offsetWidth` alone.
  const options = { module: true, ecma: 2022, compress: { passes: 3, pure_getters: true } };
  const isStyle = path.endsWith(".css");
  writeFileSync(
    path,
    isStyle ? short.replace(SPARE_SPACES, "$1$2") : (await minify(short, options)).code,
  );
}
