// A table of rows: each has a band, a title and perhaps a marker, under its tiles.
/** @import { Lane, Layout } from "../types.js" */
import { classes, h } from "../dom.js";

const FLAG = "M2 0h1.6v12H2zM3.6.4L12 3.6 3.6 6.8z";

/**
 * @param {Lane} lane
 * @param {Layout["box"]} table
 * @param {number} unit
 */
export function laneView(lane, table, unit) {
  const [left, top, across, down] = (lane.box ?? table).map((length) => length * unit);
  const [x, y] = [left - (table[0] + table[2] / 2) * unit, top - table[1] * unit];
  return h(
    "div",
    {
      key: lane.id,
      class: classes("dw-lane", lane.open && "dw-lit", lane.urgent && "dw-urgent"),
      "data-lane": lane.id,
      style: `translate:${x}px ${y}px;width:${across}px;height:${down}px`,
    },
    h(
      "div",
      { class: "dw-gutter", style: `width:${(lane.gutter ?? 0) * unit}px` },
      h("b", { title: lane.title }, lane.title),
      lane.marker &&
        h(
          "span",
          { class: "dw-marker", role: "img", title: lane.marker, "aria-label": lane.marker },
          h("svg", { viewBox: "0 0 12 12", "aria-hidden": "true" }, h("path", { d: FLAG })),
        ),
    ),
  );
}
