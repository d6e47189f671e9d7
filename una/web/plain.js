// The round of a game that has no felt: how it stands, what happened last, and a button per move.

import { groupView } from "./actions.js";
import { h } from "./dom.js";
import { partsView } from "./parts.js";
import { memory } from "./tables.js";

/** @param {Table} table @param {Part[]} parts */
export const plainView = (table, parts) =>
  h(
    "div.lobby",
    { "data-key": `plain ${table.id}` },
    h(
      "div.scrolling",
      { tabindex: 0, role: "group", "aria-label": table.name },
      table.notice && h("div.box.notice", { "data-key": "notice" }, groupView(table.notice)),
      h("section.box.parts", { "data-key": "round" }, ...partsView(parts)),
      h("div.box", { role: "log" }, ...memory(table).lines.map((line) => h("p", line))),
    ),
  );
