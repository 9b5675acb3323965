// The entry point of the switch in a page of several languages. It runs before the page's own script.
/** @import { SwitchData } from "../types.js" */

import { all, button, reconcile } from "../dom.js";
import { pageLanguage, setLanguage } from "./language.js";
import { attempt } from "./storage.js";

const STORED = "domino-widgets-language";

/** @type {SwitchData} */
const { offered, role } = JSON.parse(document.getElementById("dw-languages")?.textContent ?? "");
const bar = Object.assign(document.createElement("nav"), { className: "dw-languages" });
// What Python has written in the first language, with the others in `data-said`.
const worded = new Map(all(document, "[data-said]").map((each) => [each, each.innerHTML]));

/** @param {unknown} language One that this page lacks is passed over. */
function speak(language) {
  const found = offered.find(({ code }) => code === language);
  if (found && found.code !== pageLanguage()) {
    for (const [element, first] of worded) {
      element.innerHTML = JSON.parse(element.dataset.said ?? "")[found.code] ?? first;
    }
    setLanguage(found.code);
    tellItem();
  }
  draw();
}

function draw() {
  const buttons = offered.map(({ code, name, label }) => {
    const current = code === pageLanguage();
    if (current) bar.setAttribute("aria-label", label);
    const lang = code.replaceAll("_", "-");
    return button({ lang, "aria-pressed": `${current}`, onclick: () => choose(code) }, name);
  });
  reconcile(bar, buttons);
}

/** @param {string} language */
function choose(language) {
  speak(language);
  if (role === "own") attempt(() => localStorage.setItem(STORED, language));
}

function chosenBefore() {
  return role === "own" && attempt(() => localStorage.getItem(STORED));
}

function tellItem() {
  if (role === "launch") window[0]?.postMessage({ language: pageLanguage() }, "*");
}

if (role === "item") {
  // A frame's name can be read at once, even from disk, so no other language shows first.
  speak(window.name);
  addEventListener("message", ({ source, data }) => source === parent && speak(data?.language));
} else {
  document.body.prepend(bar);
  speak(chosenBefore());
  // The Back button may bring the page back as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && speak(chosenBefore()));
  // An item that was still loading has heard nothing.
  document.addEventListener("load", tellItem, { capture: true });
}
