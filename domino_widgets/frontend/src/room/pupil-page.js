// The entry point of a pupil's page: signing in, and keeping actions until the room has them.
/** @import { Action, Kit } from "../types.js" */
/** @import { Shown } from "./pupil-view.js" */

import { dataInTag } from "../carriers/language.js";
import { attempt } from "../carriers/storage.js";
import { followTheme } from "../carriers/theme.js";
import { div, first, h } from "../dom.js";
import { connection, randomText } from "./connection.js";
import { emblem, field, form, submitButton } from "./panel.js";
import { pupilView } from "./pupil-view.js";

const FORMAT = 1;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Kit} */
let kit = dataInTag("dw-data").kit;
let code = new URLSearchParams(location.search).get("code") ?? "";
let asksCode = !code;
let [name, trouble, rules, secret] = ["", "", "", ""];
let refusal = { refused: "", text: "" };
/** @type {Shown | undefined} */
let shown;
/** @type {{id: string, view: string, action: Action}[]} */
let outbox = [];

/** A browser may refuse storage. The seat then lasts as long as the page. */
function recall() {
  secret = "";
  const seat = attempt(() => JSON.parse(localStorage.getItem(storageKey()) ?? "{}"));
  if (seat) [secret, outbox, name] = [seat.secret ?? "", seat.outbox ?? [], seat.name ?? ""];
}

function remember() {
  const seat = JSON.stringify({ format: FORMAT, secret, outbox, name });
  attempt(() => localStorage.setItem(storageKey(), seat));
}

function storageKey() {
  return `domino-widgets room ${code.toUpperCase().replace(/\W/g, "")}`;
}

const link = connection(() => ({ code, secret, ...(name && { name }) }), receive, lost);
const view = pupilView(main, send);

/**
 * @param {string} view
 * @param {Action} action
 */
function send(view, action) {
  if (action.type === "leave") return leave();
  if (action.type === "reconnect") return link.open();
  const message = { id: randomText(6), view, action };
  outbox.push(message);
  remember();
  link.send(message);
  link.check();
}

/**
 * @param {any} message
 * @param {boolean} isFirst
 */
function receive(message, isFirst) {
  if (message.refused) return refused(message);
  [kit, rules] = [message.kit ?? kit, message.rules ?? rules];
  document.documentElement.lang = message.language.replace("_", "-");
  const stored = new Set(message.replies.map((/** @type {{id: string}} */ reply) => reply.id));
  outbox = outbox.filter((each) => !stored.has(each.id));
  // What the room could not store is sent again once it can.
  if (isFirst || (shown?.warning && !message.warning)) outbox.forEach(link.send);
  if (isFirst) history.replaceState(null, "", `?code=${encodeURIComponent(code)}`);
  [name, trouble, refusal] = ["", "", { refused: "", text: "" }];
  if (isFirst || stored.size) remember();
  shown = { ...message, rules: message.screen && rules };
  draw();
}

/** @param {typeof refusal} message */
function refused(message) {
  refusal = message;
  asksCode ||= message.refused === "code";
  trouble = message.text;
  if (!["busy", "closed", "tabs", "bad"].includes(message.refused)) shown = undefined;
  if (message.refused === "bad") outbox = [];
  draw();
}

function lost() {
  if (refusal.refused !== "closed") trouble = kit.words.reconnecting;
  draw();
}

function leave() {
  link.close();
  [secret, name, outbox, shown, trouble] = ["", "", [], undefined, ""];
  remember();
  draw();
}

/** @param {Record<string, string>} fields */
function join(fields) {
  code = fields.code?.trim() ?? code;
  const ours = secret;
  recall();
  secret ||= ours || randomText();
  name = fields.name;
  remember();
  link.open();
}

function signInView() {
  const { words } = kit;
  const plain = { required: "", autocomplete: "off", spellcheck: "false" };
  const codeBox = {
    ...plain,
    name: "code",
    value: code,
    maxlength: 20,
    autocapitalize: "characters",
  };
  return div(
    "dw-room-page",
    emblem(kit),
    h("h1", {}, words.joinTitle),
    form(
      "join",
      join,
      asksCode && field(words.roomCode, "input", codeBox),
      field(words.joinName, "input", { ...plain, name: "name", maxlength: 60 }),
      submitButton(words.join),
    ),
    h("p", { class: "dw-room-refusal", role: "alert" }, trouble),
  );
}

function draw() {
  const { words } = kit;
  const leaving = {
    label: words.notYou,
    action: { type: "leave" },
    confirm: words.sureLeave,
    confirmLabel: words.leave,
  };
  const back = { label: words.useThisTab, action: { type: "reconnect" } };
  const isComing = secret && !name && !["code", "out"].includes(refusal.refused);
  const waiting = div("dw-room-page", emblem(kit), h("p", {}, trouble || words.joining));
  const buttons = [["tabs", "bad"].includes(refusal.refused) ? back : leaving];
  view.show({ kit, shown, trouble, buttons, instead: isComing ? waiting : signInView() });
}

followTheme();
if (code) recall();
if (secret) link.open();
draw();
first(main, "input")?.focus();
