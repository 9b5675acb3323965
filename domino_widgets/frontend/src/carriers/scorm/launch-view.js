// What a package shows round its item: any trouble with the LMS, and what the LMS has kept.
/** @import { CourseStore } from "../../course/contents.js" */
/** @import { CourseData, PackageData } from "../../types.js" */
/** @import { Session } from "./session.js" */
import { all, button, div, first, h, reconcile, say } from "../../dom.js";
import { nameKey, tidyName } from "../static-deck/names.js";
import { SCORE } from "./lms.js";

/**
 * An LMS gives "Ruiz, Ana", where a pupil and a class list say "Ana Ruiz".
 * @param {string} given
 * @param {number} longest
 */
export function spokenName(given, longest) {
  const parts = given.split(",");
  const name = tidyName(parts.length === 2 ? `${parts[1]} ${parts[0]}` : given);
  return nameKey(name) ? tidyName([...name].slice(0, longest).join("")) : "";
}

/**
 * @param {PackageData} data
 * @param {Session} session
 * @param {{retry: () => void, sign: (name: string) => void, stay: () => void}} actions
 */
export function launchView(data, session, { retry, sign, stay }) {
  const { words, longestName, items } = data;
  const [top, bar, holder, foot] = ["header", "nav", "div", "footer"].map((tag) =>
    document.createElement(tag),
  );
  bar.hidden = true;
  document.body.prepend(...all(document, ".dw-languages"), top, bar, holder);
  document.body.append(foot);
  let renaming = false;

  function troubleWords() {
    const { standing, refused, lost, reopened, score } = session;
    if (standing !== "open") return words[standing];
    if (refused) return words.refused;
    if (lost) return score === null ? words.lost : words.lostButMarked;
    return reopened && words.reopened;
  }

  function troubleView() {
    const { standing, refused, waiting } = session;
    const text = troubleWords();
    const grave = refused || !["open", "noCredit"].includes(standing);
    const advice = grave && items.some((item) => item.hasCards) && words.byHand;
    return (
      text &&
      h(
        "div",
        { class: "dw-lms-notice", "data-grave": grave && "" },
        h("p", { role: "alert" }, h("b", {}, text), " ", advice),
        waiting && button({ onclick: retry }, words.retry),
      )
    );
  }

  function heldView() {
    return h(
      "div",
      { key: "held", class: "dw-lms-notice", "data-held": "" },
      h("p", { role: "alert" }, h("b", {}, words.opensLater)),
      button({ onclick: stay }, words.stay),
    );
  }

  /** The item may fill the screen, or the LMS's own page may have been scrolled. */
  async function showTrouble() {
    if (document.fullscreenElement) await document.exitFullscreen();
    top.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} name */
  function nameView(name) {
    function submit() {
      const typed = spokenName(
        /** @type {HTMLInputElement} */ (first(top, "input")).value,
        longestName,
      );
      if (!typed) return first(top, "input").focus();
      renaming = false;
      sign(typed);
    }
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => event.key === "Enter" && !event.isComposing && submit();
    const box = h("input", { value: name, maxlength: longestName, autocomplete: "off", onkeydown });
    return div(
      "dw-lms-name",
      !name && h("h1", { dir: "auto" }, data.title),
      h("label", {}, words.askName, box),
      button({ onclick: submit }, name ? words.rename : words.start),
    );
  }

  function savedWords() {
    const { standing, refused, reopened, score, work, current } = session;
    if (refused) return words.notSaved;
    if (holder.querySelector("[data-pupil]")) return words.keptHere;
    if (items[current] && !items[current].hasCards) return words.notResumed;
    if (!session.saved && standing === "open") return work.begun ? words.saving : "";
    // A test's mark is not to be seen before the LMS has it.
    if (session.outbox.unconfirmed.includes(SCORE)) return "";
    const saved = standing === "open" && !reopened && work.begun && words.saved;
    const mark = score !== null && say(work.complete ? words.mark : words.markSoFar, { score });
    return [saved, mark].filter(Boolean).join(" ");
  }

  /**
   * @param {string} name
   * @param {boolean} typed Whether the name is the pupil's to correct.
   * @param {boolean} held Whether another page waits for the connection.
   */
  function draw(name, typed, held) {
    const urgent = () => all(top, "[data-grave], [data-held]").length;
    const before = urgent();
    const naming = !name || (typed && renaming);
    reconcile(top, troubleView(), held && heldView(), naming && nameView(name));
    if (urgent() > before) showTrouble();
    function rename() {
      renaming = true;
      draw(name, typed, held);
      first(top, "input").focus();
    }
    const correct = name && typed && button({ onclick: rename }, words.editName);
    reconcile(foot, h("span", {}, savedWords()), correct);
  }

  return { bar, holder, draw };
}

/**
 * @param {CourseData & {scorm: PackageData}} course
 * @param {Session} session
 * @returns {CourseStore}
 */
export function contentsStore(course, { work, confirmed }) {
  const { words, remark } = course.scorm;
  return {
    get(item) {
      const index = course.items.indexOf(item);
      const kept = work.kept[index];
      if (!kept) return undefined;
      const sealed = item.kind === "test" && !confirmed[index];
      const score = sealed ? undefined : (kept.right ?? undefined);
      return {
        state: kept.finished ? "done" : "begun",
        score,
        total: kept.total,
        stars: work.stars[index],
      };
    },
    remark: [remark, work.strays.length && words.partsGone].filter(Boolean).join(" "),
  };
}
