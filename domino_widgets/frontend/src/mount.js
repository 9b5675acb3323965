/** @import { Action, Carrier, Scene, Ui } from "./types.js" */
import { buttonRow } from "./buttons.js";
import { admittedAfter, admittedPart } from "./deck/admission.js";
import { givenTiles, withPage } from "./deck/pages.js";
import { download, toPaste } from "./deck/receipt.js";
import { introView, progressView, replyView } from "./deck/view.js";
import { all, div, h, reconcile } from "./dom.js";
import { guardClicks } from "./input/clicks.js";
import { focusInPlace, focusNextStep, focusWithin } from "./input/focus.js";
import { guardKeys } from "./input/keys.js";
import { currentNotice, sceneView } from "./table/felt.js";
import { followAction } from "./table/pan-zoom.js";
import { pauseAfter, scenesOf, withFlights } from "./table/playback.js";
import { recordView } from "./table/scores.js";

const PATIENCE = 2000;

/**
 * Show a carrier's screens in `host`. All state is in here, so views never share any.
 * @param {HTMLElement} host
 * @param {Carrier} carrier
 * @returns {() => void} A function that takes the view down.
 */
export function mount(host, carrier) {
  const root = Object.assign(document.createElement("div"), { className: "dw", tabIndex: -1 });
  host.classList.add("dw-host");
  host.append(root);
  /** @type {Scene[]} */
  let queue = [];
  let [replayTimer, replyTimer] = [0, 0];
  /** @type {Action[]} */
  let held = [];
  let lastSent = "";
  let [awaited, holding, handingIn] = [false, false, false];
  let announcement = "";
  let admitted = {};
  let movesTold = carrier.screen().scene?.log.length ?? 0;

  /** @type {Ui} */
  const ui = {
    root,
    kit: carrier.kit,
    words: carrier.kit.words,
    screen: withPage(carrier.screen(), carrier.kit.words),
    scene: undefined,
    replaying: false,
    width: root.clientWidth || 720,
    selected: null,
    confirming: null,
    roomierSide: "",
    picked: [],
    unfolded: false,
    zoom: null,
    notice: null,
    pasteText: "",
    downloaded: false,
    mistyped: "",
    art: {},
    anchor: "",
    act,
    tell: (text) => ui.update({ notice: { tone: "plain", text } }),
    jump(changes) {
      root.dataset.resizing = "";
      ui.update(changes);
      root.getBoundingClientRect();
      delete root.dataset.resizing;
    },
    update(changes) {
      Object.assign(ui, changes);
      if (changes.notice) announcement = changes.notice.text;
      draw();
    },
  };

  /** @param {Action} wanted */
  function act(wanted) {
    const { deck } = ui.screen;
    const answers = deck?.card && (wanted.type === "answer" || wanted.type === "move");
    // A slow reply may turn the page first, so an answer says which card it is for.
    const action = answers ? { ...wanted, number: deck.number } : wanted;
    // Every click in a test counts, in order. Elsewhere a second click is dropped.
    if (holding) held.push(action);
    else if (!replyTimer || (deck?.test && !deck.door)) send(action);
  }

  /** @param {Action} action */
  function send(action) {
    const { deck, revision = 0 } = ui.screen;
    lastSent = `${action.type}`;
    // These go without being asked for, so the click that follows waits and is not dropped.
    const typed = deck?.test && lastSent === "answer" && deck.card?.face.form === "number";
    [awaited, holding] = [true, !!typed || lastSent === "preview"];
    handingIn ||= lastSent === "hand-in";
    ui.mistyped = `${action.mistyped ?? ""}`;
    admitted = admittedAfter(admitted, ui.screen, action);
    root.dataset.busy = "";
    clearTimeout(replyTimer);
    replyTimer = setTimeout(() => {
      replyTimer = 0;
      release();
      ui.tell(ui.words.waiting);
    }, PATIENCE);
    carrier.send({ ...action, revision });
  }

  function release() {
    const actions = held;
    [held, holding] = [[], false];
    for (const action of actions) if (!replyTimer || ui.screen.deck?.test) send(action);
  }

  function receive() {
    clearTimeout(replyTimer);
    replyTimer = 0;
    const sent = carrier.screen();
    admitted = admittedAfter(admitted, sent);
    const screen = withPage(admittedPart(sent, admitted), ui.words);
    const { deck, scene } = screen;
    const [receipt, tone] = [deck?.receipt, deck?.card?.verdict?.tone];
    if (receipt !== ui.screen.deck?.receipt) [ui.pasteText, ui.downloaded] = ["", false];
    const turned = screen.page?.key !== ui.screen.page?.key;
    const hadFocus = focusWithin(root);
    const moved = scene?.log.length !== ui.screen.scene?.log.length;
    const refused = tone === "wrong" && lastSent === "move";
    if (moved || refused || !scene?.picking) ui.picked = [];
    Object.assign(ui, { screen, selected: null, confirming: null, notice: null });
    if (turned) {
      const picked = scene?.picking ? givenTiles(screen) : [];
      Object.assign(ui, { scene: undefined, unfolded: false, zoom: null, picked });
      [movesTold, awaited] = [scene?.log.length ?? 0, false];
    }
    queue = scenesOf(screen);
    showNext();
    const start = deck?.door ? ".dw-intro, .dw-entry input" : ".dw-intro";
    if (turned && hadFocus) all(root, start).at(-1)?.focus();
    if (receipt) {
      toPaste(receipt).then((pasteText) => {
        if (receipt === ui.screen.deck?.receipt) ui.update({ pasteText });
      });
      if (handingIn) download(ui);
      handingIn = false;
    }
    lastSent = "";
    // An answer that could not be read must be seen first, and no click passes to another pupil.
    if (tone === "plain" || deck?.door) held = [];
    release();
  }

  function showNext() {
    clearTimeout(replayTimer);
    const [before, scene] = [ui.scene, queue.shift()];
    const selection = focusWithin(root)?.matches(".dw-end");
    Object.assign(ui, { scene, replaying: queue.length > 0 });
    // The table scrolls before any flight starts, while tiles are still where they will land.
    const show = () => {
      draw();
      followAction(root);
    };
    if (before && scene?.log.length === before.log.length + 1) withFlights(root, scene.mover, show);
    else show();
    if (selection) focusInPlace(root);
    if (scene && ui.replaying) replayTimer = setTimeout(showNext, pauseAfter(before, scene));
    else settle();
  }

  function settle() {
    const log = ui.scene?.log ?? [];
    const news = log.slice(movesTold);
    movesTold = log.length;
    const said = all(root, ".dw-ending > *, .dw-remark:last-child, .dw-prompt").map(
      (e) => e.textContent,
    );
    const sums = ui.scene?.outcome?.sums.map((sum) => sum.text) ?? [];
    announcement = [...news, news.length ? ui.scene?.table.summary : "", ...sums, ...said].join(
      " ",
    );
    draw();
    // The reply to a click may be below the fold.
    if (awaited) all(root, ".dw-near, .dw-reply").at(-1)?.scrollIntoView({ block: "nearest" });
    awaited = false;
    delete root.dataset.busy;
    if (focusWithin(root) === root) focusNextStep(root);
  }

  function draw() {
    const hadFocus = focusWithin(root);
    root.toggleAttribute("data-replaying", ui.replaying);
    reconcile(root, screenView(ui, announcement).children);
    if (hadFocus && !focusWithin(root)) focusInPlace(root);
  }

  function skipReplay() {
    queue = queue.slice(-1);
    showNext();
  }

  guardKeys(ui, skipReplay);
  guardClicks(ui, skipReplay);
  const resizing = new ResizeObserver(() => {
    // Redrawing inside the callback would resize again and make the browser report a loop.
    requestAnimationFrame(() => {
      if (!root.clientWidth || root.clientWidth === ui.width) return;
      ui.jump({ width: root.clientWidth });
      followAction(root);
    });
  });
  resizing.observe(root);
  carrier.subscribe(receive);
  receive();
  return () => {
    carrier.unsubscribe?.(receive);
    resizing.disconnect();
    clearTimeout(replayTimer);
    clearTimeout(replyTimer);
    root.remove();
  };
}

/**
 * @param {Ui} ui
 * @param {string} announcement
 */
function screenView(ui, announcement) {
  const { header, page, sheet, warning } = ui.screen;
  const notice = currentNotice(ui);
  return div(
    "",
    div(
      "dw-header",
      div("dw-title", h("b", {}, header.title), h("span", {}, header.detail)),
      page && progressView(ui, page.steps),
      buttonRow(ui, header.buttons),
    ),
    warning && h("p", { class: "dw-warning", role: "alert" }, warning),
    page && introView(page),
    ui.scene
      ? sceneView(ui, ui.scene)
      : notice && h("p", { class: "dw-aside", "data-tone": notice.tone }, notice.text),
    page && replyView(ui, page),
    ui.scene && sheet && recordView(ui, ui.scene, sheet),
    h("div", { class: "dw-spoken", "aria-live": "polite" }, announcement),
  );
}
