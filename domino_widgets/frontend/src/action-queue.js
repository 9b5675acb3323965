// Talking to Python: one action at a time, and what becomes of clicks made meanwhile.
/** @import { Action, Carrier, Pages, Ui } from "./types.js" */

const PATIENCE = 2000;

/**
 * @param {Ui} ui
 * @param {Carrier} carrier
 * @param {Pages} [pages]
 */
export function actionQueue(ui, carrier, pages) {
  const { root } = ui;
  /** @type {[Action, Ui["screen"]][]} Each with the screen that it was made on. */
  let held = [];
  /** @type {Action | undefined} */
  let last;
  let timer = 0;

  /** @param {Action} wanted */
  function act(wanted) {
    const { deck, thinking } = ui.screen;
    const answers = deck?.card && (wanted.type === "answer" || wanted.type === "move");
    // A slow reply may turn the page first, so an answer says which card it is for.
    const action = answers ? { ...wanted, number: deck.number } : wanted;
    // A test's clicks go at once, so that none is lost with the tab.
    if ((deck?.test && !deck.signIn) || !(timer || thinking)) send(action);
    else held.push([action, ui.screen]);
  }

  /** @param {Action} action */
  function send(action) {
    const { revision = 0 } = ui.screen;
    last = action;
    pages?.sending?.(action);
    root.dataset.busy = "";
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      // A tile that was shown ahead goes back, since its move may never be made.
      if (!ui.replaying) ui.scene = ui.screen.scene;
      ui.tell(ui.words[action.type === "review" ? "reviewing" : "waiting"]);
    }, PATIENCE);
    carrier.send({ ...action, revision });
  }

  /**
   * Whether an action that was made on `then` means the same now.
   * @param {Action} action
   * @param {Ui["screen"]} then
   */
  function stillMeant(action, then) {
    const { header, scene, page, deck, rewind } = ui.screen;
    const text = JSON.stringify(action);
    const repeated = text === JSON.stringify(last);
    if (pages?.keeps?.(action)) return true;
    if (action.type === "go") return !repeated;
    if (page?.key !== then.page?.key) return false;
    if (action.answer !== undefined) return !repeated && !deck?.card?.done;
    if (action.move) return scene?.live && !rewind?.length && sameTurn(then, ui.screen);
    const offered = [header, scene, page].flatMap((part) => part?.buttons ?? []);
    return offered.some((each) => !each.disabled && JSON.stringify(each.action) === text);
  }

  return {
    act,
    isFree: () => !timer && !ui.screen.thinking,
    /** The type of the action that awaits a reply. */
    awaited: () => last?.type,
    /** A screen has come and been drawn, so send what waited for it, or say why not. */
    answered() {
      const { deck, thinking, notice } = ui.screen;
      const waiting = held;
      clearTimeout(timer);
      timer = 0;
      // A notice otherwise waits until the bots' moves have been shown.
      if (thinking) return notice && ui.update({ notice });
      held = [];
      // An answer that could not be read must be seen first, unless it has been put right.
      const unread = deck?.card?.verdict?.tone === "plain";
      for (const [action, then] of waiting) {
        // No click passes to another pupil.
        const halted = deck?.signIn || then.deck?.signIn || (unread && !action.answer);
        if (timer) held.push([action, then]);
        else if (!halted && stillMeant(action, then)) send(action);
        else if (!deck?.signIn) {
          ui.tell(ui.words.notCounted);
          break;
        }
      }
      if (!timer) last = undefined;
    },
    stop: () => clearTimeout(timer),
  };
}

/**
 * Whether the same hand faces the same table on both screens.
 * @param {Ui["screen"]} then
 * @param {Ui["screen"]} now
 */
export function sameTurn({ scene: then }, { scene: now }) {
  return then?.home.seat === now?.home.seat && then?.table.summary === now?.table.summary;
}
