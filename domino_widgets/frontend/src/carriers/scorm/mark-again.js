// A teacher may have changed a quiz, and only an item's own page holds its solutions.
/** @import { Session } from "./session.js" */
/** @import { Briefing, Report } from "./types.js" */

/**
 * Have each item mark its stored answers again and count its stars, in a frame that is never shown.
 * @param {Session} session
 * @param {() => void} onCorrected
 * @param {() => void} onStars
 */
export function markAgain(session, onCorrected, onStars) {
  const { work, pupil } = session;
  const { firstName } = work;
  session.items.forEach((item, index) => {
    const kept = work.kept[index];
    if (!kept?.core) return;
    const unseen = { number: 0, confirmed: false, byHand: false, unseen: true };
    ask(item.address, { kept, name: firstName, firstName, pupil, ...unseen }, (report) => {
      if (report.stars !== undefined) work.stars[index] ??= report.stars;
      onStars();
      const corrected = item.counts && report.kept;
      // Work that the pupil has done meanwhile is newer, and was marked by the same solutions.
      if (!corrected || work.kept[index] !== kept || session.standing !== "open") return;
      session.keep(index, structuredClone(corrected));
      session.interactions[index] = structuredClone(report.interactions);
      onCorrected();
    });
  });
}

/**
 * @param {string} address
 * @param {Briefing} briefing
 * @param {(report: Report) => void} onReply
 */
function ask(address, briefing, onReply) {
  const holder = Object.assign(document.createElement("div"), { hidden: true });
  const frame = Object.assign(document.createElement("iframe"), { src: address });
  let briefed = false;
  /** @param {MessageEvent} event */
  function hear({ source, data }) {
    if (source !== frame.contentWindow || !data?.report) return;
    if (briefed) {
      removeEventListener("message", hear);
      onReply(data.report);
      holder.remove();
    } else frame.contentWindow?.postMessage({ briefing }, "*");
    briefed = true;
  }
  addEventListener("message", hear);
  // Whatever looks for this page's frame must find only the item on screen.
  holder.attachShadow({ mode: "closed" }).append(frame);
  document.body.append(holder);
}
