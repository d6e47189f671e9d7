// How a round ended: its winners, and everyone's points.

import { cardPicture } from "./cards.js";
import { classes, h } from "./dom.js";
import { grid } from "./reading.js";

/** @param {Table} table @param {Result} result */
export const resultView = (table, { heading, won, lines, columns, rows }) =>
  h(
    "section.box.result",
    { id: "result", class: classes({ won }), "aria-labelledby": "outcome" },
    h(
      "div.outcome",
      {},
      table.top && cardPicture(table.deck, table.top),
      h("div", {}, h("h2", { id: "outcome" }, heading), ...lines.map((line) => h("p", {}, line))),
    ),
    rows.length > 0 && grid(columns, rows, (column) => column > 0),
  );
