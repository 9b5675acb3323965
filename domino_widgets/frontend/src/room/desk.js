// The teacher's screen: its tabs, and the one that shows the class how to join.
/** @import { Action, Button, DeskScreen, DeskState, Kit, Ui } from "../types.js" */
import { buttonRow } from "../buttons.js";
import { button, div, h, say } from "../dom.js";
import { questionView } from "./desk-question.js";
import { tablesView } from "./desk-tables.js";
import { workView } from "./desk-work.js";
import { field, form, panel, stage, submitButton, warning } from "./panel.js";

/**
 * What only this view knows: the pupil being renamed, and the choices in a form.
 * @typedef {{editing?: string, composing?: boolean, game?: string}} Drafts
 * @typedef {Omit<Ui, "update"> & Drafts & {update: (changes: Partial<Ui & Drafts>) => void}} DeskUi
 */

const TABS = { join: joinView, work: workView, question: questionView, tables: tablesView };

/**
 * @param {HTMLElement} parent
 * @param {Kit} kit
 * @param {(action: Action) => void} send
 */
export function deskView(parent, kit, send) {
  const frame = Object.assign(document.createElement("div"), { className: "dw-desk" });
  parent.append(frame);
  /** @type {DeskScreen | undefined} */
  let screen;
  let drawn = "";
  /** @type {DeskUi} */
  const ui = panel(frame, view, (action) => {
    ui.update({ editing: "", composing: false });
    send({ ...action, revision: 0 });
  });
  const staged = stage(frame, ui, () => showStage());

  function view() {
    if (!screen) return warning(ui.trouble);
    const { desk, notice } = screen;
    if (desk.closed) return div("dw-room-page", h("p", {}, ui.words.closedRoom));
    return [
      headerView(ui, desk, frame),
      warning(ui.trouble || screen.warning || (desk.missing && ui.words.runAgain)),
      notice &&
        h("p", { class: "dw-aside", role: "status", "data-tone": notice.tone }, notice.text),
      Object.entries(desk.knocks).map(([key, text]) =>
        h(
          "div",
          { key, class: "dw-knock", role: "status" },
          text,
          buttonRow(ui, [
            { label: ui.words.allow, action: { type: "allow", key } },
            { label: ui.words.ignore, action: { type: "dismiss", key } },
          ]),
        ),
      ),
      TABS[/** @type {keyof typeof TABS} */ (desk.tab)](ui, desk),
    ];
  }

  function showStage() {
    const { stage, staged: key = "", closed } = screen?.desk ?? {};
    const shown = stage && !closed ? { ...stage, present: true } : undefined;
    staged.show(key, stage?.deck ? "question" : "board", kit, shown);
  }

  Object.assign(ui, { kit, words: kit.words });
  return {
    /** @param {DeskScreen} next */
    show(next) {
      screen = next;
      ui.update({});
      // Drawing a table again would cut short the moves that it is playing out.
      const { stage, staged, closed } = next.desk;
      const now = `${staged} ${stage?.revision} ${closed}`;
      if (now !== drawn) showStage();
      drawn = now;
    },
    /** @param {string} [trouble] */
    warn: (trouble) => trouble === ui.trouble || ui.update({ trouble }),
    stop: staged.stop,
  };
}

/**
 * @param {DeskUi} ui
 * @param {DeskState} desk
 * @param {HTMLElement} frame
 */
function headerView(ui, desk, frame) {
  const { words } = ui;
  const tabs = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS)).map((tab) =>
    button(
      {
        key: tab,
        class: "dw-tab",
        "aria-current": tab === desk.tab && "page",
        onclick: () => ui.act({ type: "tab", tab }),
      },
      words[`${tab}Tab`],
      tab === desk.now && h("i", { role: "img", title: words.onScreens }),
    ),
  );
  const here = desk.pupils.filter((pupil) => pupil.here).length;
  const hasOne = desk.work || desk.question || desk.tables;
  /** @type {(Button | false | "" | undefined)[]} */
  const buttons = [
    hasOne &&
      desk.tab !== desk.now && { label: words.showClass, action: { type: "show" }, primary: true },
    desk.now && desk.tab === desk.now && { label: words.pause, action: { type: "pause" } },
    {
      label: desk.hidden ? words.showNames : words.hideNames,
      action: { type: "hide", on: Number(!desk.hidden) },
    },
  ];
  const fill = () =>
    frame.matches(":fullscreen") ? document.exitFullscreen() : frame.requestFullscreen();
  return div(
    "dw-header",
    h("nav", { class: "dw-tabs" }, tabs),
    h(
      "span",
      { class: "dw-count" },
      say(words.joined, { here, total: desk.pupils.length }),
      desk.locked && h("b", {}, ` · ${words.locked}`),
    ),
    div(
      "dw-tools",
      buttonRow(
        ui,
        buttons.filter((each) => !!each),
      ),
      document.fullscreenEnabled &&
        button({ key: "full", class: "dw-button dw-fill", onclick: fill }, words.fullScreen),
    ),
  );
}

/**
 * @param {DeskUi} ui
 * @param {DeskState} desk
 */
function joinView(ui, desk) {
  const { words } = ui;
  const [site, ...others] = desk.sites.map((each) => each.replace(/^http:\/\/|\/$/g, ""));
  const isLocal = desk.reach === "local";
  /** @type {Button[]} */
  const buttons = [
    {
      label: isLocal ? words.openUp : words.keepHere,
      confirm: isLocal ? words.sureOpenUp : words.sureKeepHere,
      action: { type: "network", on: Number(isLocal) },
      primary: isLocal,
    },
    {
      label: desk.locked ? words.unlock : words.lock,
      action: { type: "lock", on: Number(!desk.locked) },
    },
  ];
  const notes = [
    isLocal && words.onlyHere,
    desk.locked && words.lockedNote,
    others.length > 0 && say(words.alsoAt, { sites: others.join(", ") }),
  ];
  const href = `${desk.sites[0]}?code=${desk.code}`;
  return [
    div(
      "dw-door",
      div(
        "dw-address",
        h("span", {}, words.goTo),
        h("a", { href, target: "_blank", rel: "noreferrer" }, site),
        h("span", {}, words.roomCode),
        h("strong", {}, desk.code),
        h("p", {}, notes.filter(Boolean).join(" ")),
        buttonRow(ui, buttons.slice(desk.reach === "proxy" ? 1 : 0)),
      ),
      h("img", { src: desk.qr, alt: words.qr }),
    ),
    classView(ui, desk),
  ];
}

/**
 * @param {DeskUi} ui
 * @param {DeskState} desk
 */
function classView(ui, { pupils, hidden }) {
  const { words } = ui;
  const chosen = pupils.find((pupil) => pupil.id === ui.editing);
  const chips = pupils.map(({ id, name, here }) =>
    button(
      {
        key: id,
        class: "dw-pupil",
        "data-away": !here && "",
        "aria-pressed": String(id === ui.editing),
        onclick: () => ui.update({ editing: id === ui.editing ? "" : id }),
      },
      h("bdi", {}, name),
      !here && h("small", {}, words.away),
    ),
  );
  const value = hidden ? "" : chosen?.name;
  return div(
    "dw-class",
    div("dw-names", chips),
    chosen
      ? form(
          chosen.id,
          ({ name }) => ui.act({ type: "rename", pupil: chosen.id, name }),
          field(words.pupilName, "input", { name: "name", value, maxlength: 60, required: "" }),
          submitButton(words.renamePupil),
          buttonRow(ui, [
            {
              label: words.removePupil,
              confirm: say(words.sureRemove, chosen),
              action: { type: "remove", pupil: chosen.id },
            },
          ]),
        )
      : h("p", { class: "dw-quiet" }, pupils.length ? words.choosePupil : words.nobodyYet),
  );
}
