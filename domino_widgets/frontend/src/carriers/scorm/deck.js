// The entry point of a lesson or quiz in a SCORM package. The launch page keeps its work.
/** @import { Action, Paging } from "../../types.js" */
/** @import { PageData } from "./sitting.js" */
/** @import { Briefing, Report } from "./types.js" */
import { deckPaging } from "../../deck/paging.js";
import { say } from "../../dom.js";
import { pageData, showPage } from "../standalone.js";
import { keepingTyped } from "../static-deck/leaving.js";
import { withPractice } from "../static-deck/missed.js";
import { LmsSitting } from "./sitting.js";

/** @type {PageData} */
const data = pageData();
const { words } = data.packed;

/** @param {Report} news */
function send(news) {
  const report = { ...news, address: data.packed.item.address };
  try {
    // At once if it can be, since a page that is closing hears no posted message.
    parent.dispatchEvent(new MessageEvent("message", { data: { report }, source: window }));
  } catch {
    parent.postMessage({ report }, "*");
  }
}

/**
 * The pages of any lesson or quiz, less what the LMS has taken over.
 * @param {LmsSitting} sitting
 * @returns {Paging}
 */
function lmsPaging(sitting) {
  return (ui) => {
    const plain = deckPaging(ui);
    return {
      ...plain,
      paged(sent) {
        const screen = plain.paged(sent);
        const { deck, header, page } = screen;
        if (!deck || !page || deck.followUp) return screen;
        if (sitting.mustHandIn) header.buttons = [];
        page.buttons = page.buttons.filter((each) => each.action.type !== "reveal");
        if (sitting.sealed) {
          const text = sitting.frozen ? "" : words.sealedWhy;
          const buttons = page.buttons.filter((each) => each.action.type === "onward");
          for (const each of buttons) each.primary &&= sitting.briefing.confirmed;
          Object.assign(page, { title: words.sealed, text, buttons });
        } else if (!deck.card && !sitting.frozen && (sitting.retaken || deck.kind === "lesson")) {
          const { right, total } = sitting.kept;
          if (right !== null && data.packed.item.counts) {
            page.text = say(words.firstTries, { right, total });
          }
        }
        return screen;
      },
    };
  };
}

/** @param {Briefing} briefing */
function begin(briefing) {
  const sitting = new LmsSitting(data, briefing);
  /** @param {Report} news */
  const report = (news) =>
    send({ ...news, interactions: sitting.interactions, stars: sitting.stars });
  const carrier = withPractice(data, sitting.carrier(report), true);
  /** @param {Action} action */
  const act = (action) =>
    action.type === "onward" ? send({ onward: true }) : carrier.send(action);
  let redraw = () => {};
  /** @param {() => void} listener */
  function subscribe(listener) {
    redraw = listener;
    carrier.subscribe(listener);
  }
  showPage({ ...carrier, subscribe, send: act }, keepingTyped(lmsPaging(sitting)));
  // An earlier visit may have ended before the LMS had them.
  report({});
  /** @param {Briefing} next */
  return (next) => {
    /** @param {Briefing} each */
    const visible = ({ name, confirmed, byHand, onward }) =>
      [name, confirmed, byHand, onward].join();
    const changed = visible(next) !== visible(sitting.briefing);
    sitting.briefing = next;
    // A card is left alone, since its moves may be being played out.
    if (changed && (data.only || !carrier.screen().deck?.card)) redraw();
  };
}

/**
 * Report what opening the item would, without showing it.
 * @param {Briefing} briefing
 */
function markUnseen(briefing) {
  /** @type {Report} */
  const last = {};
  const sitting = new LmsSitting(data, briefing);
  sitting.carrier(({ kept }) => {
    last.kept = kept ?? last.kept;
  });
  send({ ...last, interactions: sitting.interactions, stars: sitting.stars });
}

/** @type {ReturnType<typeof begin> | undefined} */
let brief;
addEventListener("message", ({ source, data: { briefing } }) => {
  if (source !== parent || !briefing) return;
  if (briefing.unseen) markUnseen(briefing);
  else if (brief) brief(briefing);
  else brief = begin(briefing);
});
if (parent === window) location.replace("index.html");
else send({});
