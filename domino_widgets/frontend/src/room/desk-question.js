// One question for everybody: the count of answers, and the means to ask another.
/** @import { DeskState } from "../types.js" */
/** @import { DeskUi } from "./desk.js" */
import { buttonRow } from "../buttons.js";
import { button, div, h, say } from "../dom.js";
import { field, form, submitButton } from "./panel.js";

/**
 * @param {DeskUi} ui
 * @param {DeskState} desk
 */
export function questionView(ui, { question, games = [] }) {
  const { words } = ui;
  const groups = games.map(({ title, topics }) => {
    const options = Object.entries(topics).map(([value, rule]) => h("option", { value }, rule));
    return h("optgroup", { label: title }, options);
  });
  return [
    question &&
      div(
        "dw-strip",
        h("h2", { "aria-live": "polite" }, say(words.answeredSoFar, question)),
        h("progress", {
          max: question.pupils || 1,
          value: question.answered,
          "aria-hidden": "true",
        }),
        !question.revealed &&
          buttonRow(ui, [{ label: words.revealAll, action: { type: "reveal" }, primary: true }]),
        composeButton(ui, words.newQuestion),
      ),
    (!question || ui.composing) &&
      div(
        "dw-forms",
        form(
          "topic",
          ({ topic }) => ui.act({ type: "ask", topic }),
          h("h3", {}, words.onTopic),
          field(words.topic, "select", { name: "topic" }, groups),
          submitButton(words.askAll),
        ),
        form(
          "poll",
          (fields) => ui.act({ type: "poll", ...fields }),
          h("h3", {}, words.poll),
          field(words.pollPrompt, "input", { name: "prompt", required: "", maxlength: 300 }),
          field(words.pollChoices, "textarea", { name: "choices", required: "", maxlength: 600 }),
          submitButton(words.askAll),
        ),
      ),
  ];
}

/**
 * It shows and hides a tab's form.
 * @param {DeskUi} ui
 * @param {string} label
 */
export function composeButton(ui, label) {
  const onclick = () => ui.update({ composing: !ui.composing });
  return button({ class: "dw-button", "aria-expanded": String(!!ui.composing), onclick }, label);
}
