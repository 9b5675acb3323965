// The entry point of a SCORM package: the page that talks to the LMS, with an item in its frame.
/** @import { CourseData, PackageData } from "../../types.js" */
/** @import { Briefing, Report } from "./types.js" */
import { showContents } from "../../course/contents.js";
import { showNavigation } from "../../course/navigation.js";
import { first, say } from "../../dom.js";
import { dataInTag, onLanguage, pageLanguage } from "../language.js";
import { watchProgress } from "../progress.js";
import { canStore, guardUnsaved } from "../storage.js";
import { followTheme } from "../theme.js";
import { contentsStore, launchView, spokenName } from "./launch-view.js";
import { serverAnswers } from "./lms.js";
import { markAgain } from "./mark-again.js";
import { Session } from "./session.js";

const CONTENTS = -1;
const [FIRST_WAIT, LONGEST_WAIT] = [1000, 30000];

/** @type {CourseData & {scorm: PackageData}} A lone lesson or quiz has only `scorm`. */
const course = dataInTag("dw-course");
const { items } = course.scorm;
/** @type {HTMLElement | null} */
const contents = document.querySelector(".dw-contents");
const tabs = otherTabs();
const session = new Session(course.scorm, () => tabs?.postMessage(session.pupil), checked);
const view = launchView(course.scorm, session, { retry: sync, sign, stay });
const visit = `${Math.random()}`;
/** @type {HTMLIFrameElement | undefined} */
let frame;
let [typedName, wait, timer] = ["", FIRST_WAIT, 0];
/** Whether this page is about to be loaded again, inside the same page of the LMS. */
let reloading = false;
/** @type {number | undefined} Where the pupil has asked to go, until they are there. */
let wanted;
/** Whether they are kept from it by a lost connection. */
let held = false;

function otherTabs() {
  try {
    return new BroadcastChannel(`domino-widgets ${location.pathname}`);
  } catch {
    // A browser that forbids storage may forbid this too.
    return undefined;
  }
}

function pupilName() {
  return spokenName(session.name, course.scorm.longestName) || typedName;
}

/** @param {string} name */
function sign(name) {
  const wasUnknown = !pupilName();
  typedName = name;
  if (wasUnknown) resume();
  draw();
}

function sync() {
  const [{ work }, wasUnknown] = [session, !pupilName()];
  session.sync();
  if (session.work !== work || wasUnknown) resume();
  if (session.work !== work && contents && session.standing === "open")
    markAgain(session, sync, draw);
  if (held) goIfOnline();
  drawAndWait();
}

function checked() {
  // With no connection, an item's frame gets the browser's own error page.
  const broken = frame && !frame.contentDocument && location.protocol.startsWith("http");
  if (broken && !session.refused) open(session.current);
  drawAndWait();
}

function drawAndWait() {
  draw();
  clearTimeout(timer);
  if (session.waiting || held) timer = setTimeout(retry, wait);
  else wait = FIRST_WAIT;
}

function retry() {
  wait = Math.min(2 * wait, LONGEST_WAIT);
  // The pupil must have chosen to stay.
  reloading = false;
  sync();
}

/** A place is an item's title key and a card's number. */
function resume() {
  const [key] = session.place.split(" ");
  if (pupilName()) open(contents ? items.findIndex((item) => item.titleKey === key) : 0);
}

/** @param {number} index */
function open(index) {
  frame?.remove();
  frame = undefined;
  session.current = index;
  const item = items[index];
  if (!item) return;
  // A new frame each time, so that the browser's Back button has nothing to do with it.
  frame = Object.assign(document.createElement("iframe"), {
    name: pageLanguage(),
    src: item.address,
  });
  frame.allow = "fullscreen *; clipboard-write";
  if (!item.hasCards && session.isOwnWork && canStore()) frame.dataset.pupil = session.pupil;
  view.holder.append(frame);
  if (!item.hasCards) watchProgress(({ state }) => keepState(index, state), frame);
}

/** @param {number} index */
function go(index) {
  wanted = index;
  goIfOnline();
}

/** With no connection, the next part would be blank and this one could not be opened again. */
async function goIfOnline() {
  const online = await serverAnswers();
  const index = wanted;
  if (index === undefined) return;
  if (online) {
    stay();
    if (warnOfLeaving()) arrive(index);
  } else {
    held = true;
    drawAndWait();
  }
}

function stay() {
  [wanted, held] = [undefined, false];
  draw();
}

/** @param {number} index */
function arrive(index) {
  session.place = items[index]?.titleKey ?? "";
  open(index);
  sync();
  scrollTo(0, 0);
  (frame ?? first(document, "[data-next] > a", ".dw-item > a"))?.focus({ preventScroll: true });
}

/** The item may have an answer to report first. False if it has something to tell the pupil. */
function warnOfLeaving() {
  const leaving = new Event("dw-leave", { cancelable: true });
  return frame?.contentDocument?.defaultView?.dispatchEvent(leaving) ?? true;
}

/**
 * Of a board, a replay or practice, the LMS keeps only whether it was begun or done.
 * @param {number} index
 * @param {string} state
 */
function keepState(index, state) {
  const before = session.work.kept[index];
  if (state === "new" || before?.finished || (before && state !== "done")) return;
  const { titleKey, cardsKey } = items[index];
  const finished = state === "done" ? Math.floor(Date.now() / 1000) : 0;
  session.keep(index, { titleKey, cardsKey, finished, right: null, total: 0, core: "", extra: "" });
  sync();
}

/** @param {Report} report */
function hear({ address, kept, interactions, stars, number, onward }) {
  const index = items.findIndex((item) => item.address === address);
  // An author's link has led the frame to another item.
  if (index !== session.current) return go(index);
  if (onward) return go(items[index + 1] ? index + 1 : CONTENTS);
  if (kept) session.keep(index, structuredClone(kept));
  if (stars !== undefined) session.work.stars[index] = stars;
  if (interactions) session.interactions[index] = structuredClone(interactions);
  if (number) session.place = `${items[index].titleKey} ${number}`;
  if (kept || interactions || number) sync();
  else brief();
}

function brief() {
  const { work, current, place, confirmed, byHand } = session;
  if (!frame) return;
  const [key, number] = place.split(" ");
  const name = pupilName();
  work.firstName ||= name;
  /** @type {Briefing} */
  const briefing = {
    kept: work.kept[current],
    name,
    firstName: work.firstName,
    pupil: session.pupil || visit,
    number: (key === items[current].titleKey && Number(number)) || 0,
    confirmed: !!confirmed[current],
    byHand,
    onward: contents ? onwardLabel(course.items[current + 1]) : "",
  };
  frame.contentWindow?.postMessage({ briefing }, "*");
}

/** @param {CourseData["items"][number] | undefined} next */
function onwardLabel(next) {
  return next ? say(course.words.nextItem, next) : course.scorm.words.toContents;
}

function draw() {
  const name = pupilName();
  view.draw(name, name === typedName, held);
  brief();
  if (frame) frame.title = items[session.current].title;
  if (!contents) return;
  [contents.hidden, view.bar.hidden] = [!name || !!frame, !frame];
  if (frame) showNavigation(view.bar, course, session.current);
  else showContents(document, course, contentsStore(course, session));
}

addEventListener("message", ({ source, data }) => {
  if (frame && source === frame.contentWindow && data?.report) hear(data.report);
});
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[href]");
  const address = link?.getAttribute("href");
  const index = items.findIndex((item) => item.address === address);
  if (!link || (index === CONTENTS && address !== course.home)) return;
  event.preventDefault();
  go(index);
});
// The LMS tells no tab of another's work, so the older one would write over the newer.
tabs?.addEventListener("message", ({ data: pupil }) => {
  if (pupil !== session.pupil || session.standing !== "open") return;
  session.standing = "superseded";
  sync();
});
addEventListener("online", sync);
Reflect.get(window, "navigation")?.addEventListener("navigate", (/** @type {any} */ event) => {
  reloading = event.destination.url === location.href;
});
addEventListener("pagehide", () => {
  session.outbox.closing = true;
  warnOfLeaving();
  session.leave(!reloading);
});
// A page that the Back button brings back has ended its visit already.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
guardUnsaved(() => !session.saved && session.standing !== "noCredit");
onLanguage(draw);
followTheme();
sync();
