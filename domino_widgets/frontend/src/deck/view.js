// A page of a lesson or quiz, drawn beside the table or round it.
/** @import { Page, Step, Ui } from "../types.js" */
import { buttonRow, press } from "../buttons.js";
import { button, classes, div, h } from "../dom.js";
import { starsView } from "../stars.js";
import { unbroken } from "../table/tile.js";
import { answerBox } from "./answer-box.js";
import { receiptView } from "./receipt.js";

const LONGEST_UNBROKEN_SUM = 24;
// Some hosts typeset their whole page, and would read two prices as a formula.
export const NO_MATHJAX = "tex2jax_ignore mathjax_ignore";

/**
 * A short sum stays on one line, and a long one breaks only before a sign.
 * @param {string} html
 */
function withSumsTied(html) {
  return html.replace(/\d+( [+−=] \d+)+/g, (sum) =>
    sum.replace(sum.length > LONGEST_UNBROKEN_SUM ? / (?=\d)/g : / /g, "\u00a0"),
  );
}

/**
 * @param {Ui} ui
 * @param {Step[]} steps
 */
export function progressView(ui, steps) {
  const practice = ui.screen.deck?.practice;
  if (practice?.strip) {
    return button({
      class: "dw-button dw-mastery",
      html: practice.strip,
      "aria-label": practice.label,
      onclick: () => ui.act({ type: "progress" }),
    });
  }
  const dots = steps.map((step) =>
    button(
      {
        key: step.action.to,
        class: "dw-step",
        // The arrow keys reach the other dots, so Tab passes them all in one press.
        tabindex: step.current || (step === steps[0] && !steps.some((s) => s.current)) ? 0 : -1,
        title: step.name,
        "aria-label": step.name,
        "aria-current": step.current && "step",
        "data-state": step.state,
        onclick: (/** @type {MouseEvent} */ event) => press(ui, step, event),
      },
      step.label,
    ),
  );
  const props = { class: "dw-steps", role: "toolbar", "aria-label": ui.words.progress };
  return dots.length > 1 && h("div", props, dots);
}

/**
 * What is being taught or asked.
 * @param {Ui} ui
 * @param {Page} page
 */
export function introView(ui, page) {
  const html = page.titleHtml;
  return h(
    "div",
    { key: `intro ${page.key}`, class: `dw-intro ${NO_MATHJAX}`, tabindex: -1 },
    !ui.screen.deck?.card && rewardView(ui, page),
    page.title && h("strong", { class: "dw-heading", ...(html && { html }) }, page.title),
    h("div", { class: "dw-prose", html: withSumsTied(page.html) }),
    page.text && h("p", {}, page.text),
  );
}

/**
 * The answer, the reply to it, and the way on.
 * @param {Ui} ui
 * @param {Page} page
 */
export function replyView(ui, page) {
  // Praise waits for the moves that earn it, but nobody should watch a wrong one in hope.
  const remarks = page.remarks.filter(({ tone }) => !ui.replaying || tone === "wrong");
  return h(
    "div",
    { key: `reply ${page.key}`, class: `dw-reply ${NO_MATHJAX}` },
    ui.screen.deck?.receipt && receiptView(ui),
    page.lines.length > 0 &&
      h(
        "ol",
        { class: "dw-standings" },
        page.lines.map((line, index) => h("li", { "data-state": page.steps[index]?.state }, line)),
      ),
    page.choices.length > 0 && choicesView(ui, page),
    page.entry && entryView(ui, page.entry),
    page.answers.length > 0 && div("dw-choices", buttonRow(ui, page.answers)),
    remarks.length > 0 &&
      div(
        "dw-remarks",
        remarks.map(({ tone, html, text }) => {
          const props = { key: html ?? text, class: "dw-remark dw-prose", "data-tone": tone };
          return html
            ? h("div", { ...props, html: withSumsTied(html) })
            : h("div", props, unbroken(text ?? ""));
        }),
      ),
    ui.screen.deck?.card && !ui.replaying && rewardView(ui, page),
    page.onward && !ui.replaying && h("p", { class: "dw-onward" }, page.onward),
    buttonRow(
      ui,
      page.buttons.filter(({ action }) => ui.viewport.presenting || action.type !== "reveal"),
    ),
  );
}

/**
 * @param {Ui} ui
 * @param {Page} page
 */
function rewardView({ words }, { reward }) {
  return reward && div("dw-reward", starsView(reward.stars, reward.cards, words), reward.text);
}

/**
 * @param {Ui} ui
 * @param {Page} page
 */
function choicesView(ui, page) {
  const buttons = page.choices.map(({ html, text, answer, state }) => {
    const closed = state === "right" || state === "closed";
    return button({
      key: `${answer} ${closed}`,
      class: "dw-button dw-choice",
      html,
      disabled: closed && "",
      // A formula alone would leave the button with no name.
      "aria-label": text,
      "data-state": state,
      "aria-pressed": ui.screen.deck?.test && String(state === "chosen"),
      onclick: () => ui.act({ type: "answer", answer }),
    });
  });
  return div("dw-choices", buttons);
}

/**
 * Not a form, because sandboxed pages may not submit one.
 * @param {Ui} ui
 * @param {NonNullable<Page["entry"]>} entry
 */
function entryView(ui, entry) {
  function submit() {
    const input = /** @type {HTMLInputElement} */ (answerBox(ui));
    input.select();
    ui.act({ type: entry.type, [entry.field]: input.value });
  }
  const input = h("input", {
    type: "text",
    inputmode: entry.keys,
    autocomplete: "off",
    maxlength: 60,
    value: entry.value ?? (entry.type === "name" && ui.mistyped),
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.key !== "Enter" || event.repeat || event.isComposing) return;
      // A page replies at once and moves the focus, where this key would press a button too.
      event.preventDefault();
      submit();
    },
  });
  return div(
    "dw-entry",
    h("label", {}, entry.label, input),
    button(
      { class: classes("dw-button", !entry.kept && "dw-primary"), onclick: submit },
      entry.submit,
    ),
  );
}
