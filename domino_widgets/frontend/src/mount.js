/** @import { Carrier, Paging, Scene, Ui } from "./types.js" */

import { actionQueue, sameTurn } from "./action-queue.js";
import { all, first, reconcile } from "./dom.js";
import { guardClicks } from "./input/clicks.js";
import { focusInPlace, focusNextStep, focusWithin } from "./input/focus.js";
import { guardKeys } from "./input/keys.js";
import { isRefuted } from "./table/felt.js";
import { followAction } from "./table/pan-zoom.js";
import { pauseAfter, scenesOf, withFlights } from "./table/playback.js";
import { showLatestRound } from "./table/scores.js";
import { screenView } from "./view.js";
import { fitViewport, watchViewport } from "./viewport.js";

/**
 * Show a carrier's screens in `host`. All state is in here, so views never share any.
 * @param {HTMLElement} host
 * @param {Carrier} carrier
 * @param {Paging} [paging] For a lesson or quiz.
 * @returns {() => void} A function that takes the view down.
 */
export function mount(host, carrier, paging) {
  const root = Object.assign(document.createElement("div"), { className: "dw", tabIndex: -1 });
  host.classList.add("dw-host");
  host.append(root);
  /** @type {Scene[]} */
  let queue = [];
  let replayTimer = 0;
  let [awaited, hurried] = [false, false];
  let announcement = "";
  let movesTold = carrier.screen().scene?.log.length ?? 0;

  /** @type {Ui} */
  const ui = {
    root,
    kit: carrier.kit,
    words: carrier.kit.words,
    screen: carrier.screen(),
    scene: undefined,
    replaying: false,
    viewport: { width: root.clientWidth || 720 },
    selected: null,
    confirming: null,
    picked: [],
    orders: {},
    unfolded: false,
    zoom: null,
    notice: null,
    pasteText: "",
    downloaded: false,
    mistyped: "",
    art: {},
    anchor: "",
    act(action, meanwhile) {
      if (action.type === "answer" || action.type === "move") ui.edited = false;
      // In a test each pick has a reply, and scrolling to it would move the next tile.
      [awaited, ui.selected] = [!(ui.screen.deck?.test && ui.scene?.picking), null];
      const [ahead, { screen }] = [actions.isFree() && meanwhile, ui];
      if (!ahead) taken.mark();
      // The action goes first, so that Python works while the tile is drawn.
      actions.act(action);
      if (ahead && ui.screen === screen) {
        withFlights(root, null, () => ui.update({ scene: ahead, notice: null }));
      }
    },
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
      if (changes.selected || changes.picked) carrier.withdraw?.();
    },
  };

  const pages = paging?.(ui);
  const actions = actionQueue(ui, carrier, pages);

  function receive() {
    const sent = carrier.screen();
    /** @type {Ui["screen"]} */
    const screen = pages?.paged(sent) ?? sent;
    const { deck, scene } = screen;
    const tone = deck?.card?.verdict?.tone;
    const turned = screen.page?.key !== ui.screen.page?.key;
    const hadFocus = focusWithin(root);
    const moved = scene?.log.length !== ui.screen.scene?.log.length;
    const refused = tone === "wrong" && actions.awaited() === "move";
    if (moved || refused || !scene?.picking) ui.picked = [];
    // A tile that was chosen while the reply was on its way stays chosen.
    if (turned || !sameTurn(ui.screen, screen)) ui.selected = null;
    const goesOn = ui.screen.thinking && screen.rewind?.length;
    Object.assign(ui, { screen, notice: null });
    if (turned) {
      const picked = (scene?.picking && pages?.givenTiles?.(screen)) || [];
      Object.assign(ui, { scene: undefined, unfolded: false, zoom: null, picked, edited: false });
      [movesTold, awaited, ui.confirming] = [scene?.log.length ?? 0, false, null];
    }
    awaited ||= !!screen.calls;
    // After an early screen, the first scene is on show already and keeps its pause.
    queue = scenesOf(screen).slice(goesOn ? (hurried ? -1 : 1) : 0);
    if (!goesOn || hurried || !replayTimer) showNext();
    hurried = false;
    taken.clear();
    const start = deck?.signIn ? ".dw-intro, .dw-entry input" : ".dw-intro";
    if (turned && hadFocus) all(root, start).at(-1)?.focus();
    pages?.drawn();
    actions.answered();
  }

  function showNext() {
    clearTimeout(replayTimer);
    replayTimer = 0;
    const { thinking } = ui.screen;
    if (thinking && !queue.length) return;
    const [before, scene] = [ui.scene, queue.shift()];
    const selection = focusWithin(root)?.matches(".dw-end");
    Object.assign(ui, { scene, replaying: queue.length > 0 || !!thinking });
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
    const said = all(
      root,
      ".dw-ending > *, .dw-remark:last-child, .dw-reward, .dw-onward, .dw-prompt",
    ).map((e) => e.textContent);
    const sums = ui.scene?.outcome?.sums.map((sum) => sum.text) ?? [];
    announcement = [...news, news.length ? ui.scene?.table.summary : "", ...sums, ...said].join(
      " ",
    );
    draw();
    showLatestRound(root);
    if (awaited) showReply();
    awaited = false;
    delete root.dataset.busy;
    if (focusWithin(root) === root) focusNextStep(root);
  }

  /** The reply to a click may be below the fold. Where not all fits, the next step comes first. */
  function showReply() {
    const reply = all(root, ".dw-near, .dw-reply").at(-1);
    const next = first(root, isRefuted(ui.screen) ? ".dw-felt" : ".dw-header [data-repeats]");
    for (const part of [reply, next]) part?.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const hadFocus = focusWithin(root);
    root.toggleAttribute("data-replaying", ui.replaying);
    fitViewport(ui, () => {
      reconcile(root, screenView(ui, announcement, pages).children);
      // With `:has` on the root in their place, a browser restyles every tile at every change.
      root.toggleAttribute("data-stepping", !!first(root, ".dw-header [data-repeats]"));
      root.toggleAttribute("data-only-record", !!first(root, ".dw-record:only-child"));
    });
    if (hadFocus && !focusWithin(root)) focusInPlace(root);
  }

  function skipReplay() {
    hurried = !!ui.screen.thinking;
    queue = queue.slice(-1);
    showNext();
  }

  guardKeys(ui, skipReplay);
  const taken = guardClicks(ui, skipReplay);
  const stopWatching = watchViewport(ui);
  const stopListening = carrier.watch?.((trouble) => {
    const { words, screen } = ui;
    const warning =
      trouble && words[trouble === "gone" && screen.unsaved ? "goneUnsaved" : trouble];
    if (warning !== ui.trouble) ui.update({ trouble: warning });
  });
  carrier.subscribe(receive);
  receive();
  return () => {
    carrier.unsubscribe?.(receive);
    stopWatching();
    stopListening?.();
    clearTimeout(replayTimer);
    actions.stop();
    root.remove();
  };
}
