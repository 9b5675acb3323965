/** @import { Action, Carrier, Scene, Ui } from "./types.js" */
import { buttonRow } from "./buttons.js";
import { givenTiles, withPage } from "./deck.js";
import { all, h, reconcile } from "./dom.js";
import { focusNextStep, focusWithin, guardInput } from "./input.js";
import { introView, progressView, replyView } from "./page.js";
import { download, toPaste } from "./receipt.js";
import { pauseAfter, scenesOf, withFlights } from "./replay.js";
import { followAction } from "./roaming.js";
import { currentNotice, recordView, sceneView } from "./scene.js";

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
  /** @type {Action | null} */
  let held = null;
  let lastSent = "";
  let awaited = false;
  let announcement = "";
  let movesTold = carrier.screen().scene?.log.length ?? 0;

  /** @type {Ui} */
  const ui = {
    root,
    kit: carrier.kit,
    screen: withPage(carrier.screen(), carrier.kit.words),
    scene: undefined,
    replaying: false,
    width: root.clientWidth || 720,
    selected: null,
    confirming: null,
    picked: [],
    unfolded: false,
    zoom: null,
    notice: null,
    pasteText: "",
    art: {},
    anchor: "",
    act,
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

  /** @param {Action} action */
  function act(action) {
    // A second click is dropped, unless what is on its way was sent without being asked for.
    if (replyTimer && (lastSent === "preview" || ui.screen.deck?.test)) held = action;
    if (replyTimer) return;
    lastSent = `${action.type}`;
    awaited = true;
    root.dataset.busy = "";
    replyTimer = setTimeout(() => {
      replyTimer = 0;
      ui.update({ notice: { tone: "plain", text: ui.kit.words.waiting } });
    }, PATIENCE);
    carrier.send({ ...action, revision: ui.screen.revision });
  }

  function receive() {
    clearTimeout(replyTimer);
    replyTimer = 0;
    const screen = withPage(carrier.screen(), ui.kit.words);
    const turned = screen.page?.key !== ui.screen.page?.key;
    const hadFocus = focusWithin(root);
    const moved = screen.scene?.log.length !== ui.screen.scene?.log.length;
    const refused = screen.deck?.card?.verdict?.tone === "wrong" && lastSent === "move";
    if (moved || refused || !screen.scene?.picking) ui.picked = [];
    Object.assign(ui, { screen, selected: null, confirming: null, notice: null });
    if (turned) Object.assign(ui, { scene: undefined, unfolded: false, zoom: null });
    if (turned) ui.picked = screen.scene?.picking ? givenTiles(screen) : [];
    if (turned) [movesTold, awaited] = [screen.scene?.log.length ?? 0, false];
    queue = scenesOf(screen);
    showNext();
    if (turned && hadFocus) all(root, ".dw-intro")[0]?.focus();
    if (screen.deck?.receipt)
      toPaste(screen.deck.receipt).then((text) => ui.update({ pasteText: text }));
    if (screen.deck?.receipt && lastSent === "hand-in") download(ui);
    lastSent = "";
    // An answer that could not be read must be seen before the page is turned.
    if (held && screen.deck?.card?.verdict?.tone !== "plain") act(held);
    held = null;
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
    if (selection) root.focus({ preventScroll: true });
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
    if (hadFocus && !focusWithin(root)) root.focus({ preventScroll: true });
  }

  guardInput(ui, () => {
    queue = queue.slice(-1);
    showNext();
  });
  const resizing = new ResizeObserver(() => {
    // Redrawing inside the callback would resize again and make the browser report a loop.
    requestAnimationFrame(() => {
      if (!root.clientWidth || root.clientWidth === ui.width) return;
      ui.jump({ width: root.clientWidth });
      followAction(root);
    });
  });
  resizing.observe(root);
  const unsubscribe = carrier.subscribe(receive);
  receive();
  return () => {
    unsubscribe();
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
  return h(
    "div",
    {},
    h(
      "div",
      { class: "dw-header" },
      h("div", { class: "dw-title" }, h("b", {}, header.title), h("span", {}, header.detail)),
      page && progressView(ui, page.steps),
      buttonRow(ui, header.buttons),
    ),
    warning && h("p", { class: "dw-warning", role: "alert" }, warning),
    page && introView(page),
    ui.scene ? sceneView(ui, ui.scene) : notice && h("p", { class: "dw-aside" }, notice.text),
    page && replyView(ui, page),
    ui.scene && sheet && recordView(ui, ui.scene, sheet),
    h("div", { class: "dw-spoken", "aria-live": "polite" }, announcement),
  );
}
