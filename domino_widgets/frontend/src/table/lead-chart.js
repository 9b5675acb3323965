// A review's chart of how the round swung. Python has placed every point.
/** @import { LeadChart } from "../types.js" */
import { div, h } from "../dom.js";

/** @param {LeadChart} chart */
export function leadChartView({ title, summary, top, bottom, line, mistakes, now }) {
  const outline = line.map(([x, y]) => `${x}% ${y}%`);
  return h(
    "div",
    { class: "dw-lead-chart", role: "img", "aria-label": `${title}. ${summary}` },
    h("b", {}, title),
    div(
      "",
      h("i", { style: `clip-path:polygon(0 50%,${outline},100% 50%)` }),
      h("u", { style: `left:${now}%` }),
      h("small", {}, top),
      h("small", {}, bottom),
      mistakes.map(([x, y]) => h("s", { style: `left:${x}%;top:${y}%` })),
    ),
  );
}
