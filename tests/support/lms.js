// The API of lms.py's player. It passes calls to scorm-again, and checks what that does not.
const runtime = new Scorm12API({ logLevel: 5 });
const [calls, breaches] = [[], []];
const FORMS = {
  "cmi.suspend_data": /^[ -~]{0,4096}$/,
  "cmi.core.lesson_location": /^[ -~]{0,255}$/,
  "cmi.core.session_time": /^\d{2,4}:[0-5]\d:[0-5]\d(\.\d\d?)?$/,
  "cmi.core.score.raw": /^(100|\d\d?(\.\d\d?)?)$/,
};
let [faults, stored, written, offered] = [{}, {}, {}, {}];
let [phase, failed] = ["before", false];

function prepare(record, core, given, moodle) {
  [stored, offered, faults] = [{ ...record }, { ...record }, given];
  if (moodle) {
    window.API = moodlePlayer(stored, core, (values) => post(values, moodle));
    return;
  }
  const { "cmi.core.session_time": _, "cmi.core.exit": exit, ...kept } = record;
  runtime.loadFromFlattenedJSON(kept);
  runtime.loadFromJSON({ cmi: { core: { entry: exit ? "resume" : "ab-initio", ...core } } });
  if (faults.API) delete window.API;
}

function post(values, { forceCompleted }) {
  if (faults.busy-- > 0) return 503;
  if (!navigator.onLine) throw new Error("No connection.");
  moodleStores(stored, values, forceCompleted);
  return 200;
}

function launch(src) {
  const frame = Object.assign(document.createElement("iframe"), { src, title: "Activity" });
  document.querySelector("main").append(frame);
}

function call(name, ...values) {
  calls.push([name, ...values]);
  const fault = faults[name] ?? faults[`${name} ${values[0]}`];
  const ends = name === "LMSCommit" || name === "LMSFinish";
  // After error 101 from LMSInitialize, only a read can tell whether the visit is running.
  const asking = name === "LMSGetValue" && calls.at(-2)?.[0] === "LMSInitialize";
  const inTurn = name === "LMSInitialize" ? phase !== "after" : phase === "during" || asking;
  if (!inTurn) breaches.push(`${name} ${phase}`);
  if (values.some((value) => typeof value !== "string")) breaches.push(`${name} with no string`);
  if (name === "LMSFinish") phase = "after";
  // As in Moodle, a value is sent once, whether or not it arrives.
  const news = Object.entries(ends ? written : {}).filter(([key, value]) => offered[key] !== value);
  Object.assign(offered, Object.fromEntries(news));
  failed = !!fault;
  if (fault === "throw") throw new Error("The LMS is down.");
  if (fault) return name === "LMSGetValue" ? "" : "false";
  const result = runtime[name](...values);
  const mayFail = asking || (name === "LMSInitialize" && phase === "during");
  if (Number(runtime.LMSGetLastError()) && !mayFail) breaches.push(`The runtime refused ${name} ${values}`);
  if (name === "LMSInitialize") phase = "during";
  if (name === "LMSSetValue") take(...values);
  Object.assign(stored, Object.fromEntries(news));
  return result;
}

function take(element, value) {
  if (FORMS[element]?.test(value) === false) breaches.push(`${element} cannot be ${value}`);
  const ended = ["completed", "passed", "failed"].includes(stored[element]);
  if (ended && value !== "completed") breaches.push(`The status went back to ${value}`);
  written[element] = value;
}

function breachesAtEnd() {
  if (phase === "during") breaches.push("The visit was never finished");
  const names = Object.keys({ ...localStorage, ...sessionStorage });
  if (names.some((name) => !/ pupil ".+"$/.test(name))) breaches.push("Nobody's work was left");
  return breaches;
}

window.API = { LMSGetLastError: () => (failed ? "101" : runtime.LMSGetLastError()) };
for (const name of ["Initialize", "GetValue", "SetValue", "Commit", "Finish"]) {
  API[`LMS${name}`] = (...values) => call(`LMS${name}`, ...values);
}
Object.assign(window, { prepare, launch, breachesAtEnd });
