// A verb's answer as a page: headings, paragraphs and real tables instead of fixed columns.

import { h } from "./dom.js";

/** @param {Block["rows"]} rows */
export const spans = (rows) =>
  rows.flatMap((row, index) => [
    index ? "\n" : "",
    ...row.map(([text, style]) => (style ? h("span", { class: style }, text) : text)),
  ]);

/** @param {string[]} head @param {(Node | string)[][]} rows @param {(column: number) => boolean} isNumber @param {(string | false)[]} marks the class of each row */
export function grid(head, rows, isNumber, marks = []) {
  /** @param {string} tag @param {(Node | string)[]} cells @param {string | false} [mark] */
  const row = (tag, cells, mark) =>
    h(
      "tr",
      { class: mark },
      ...cells
        .map((cell) => (typeof cell === "string" ? cell.trim() : cell))
        .map((cell, column) => h(cell ? tag : "td", { class: isNumber(column) && "number" }, cell)),
    );
  return h(
    "div.grid",
    { tabindex: 0, role: "group", "aria-label": "Tabelle" },
    h(
      "table",
      head.length > 0 && h("thead", row("th", head)),
      h("tbody", ...rows.map((cells, index) => row("td", cells, marks[index]))),
    ),
  );
}

/** @param {Block} block */
export function blockView({ rows, spoken, cells, right = [] }) {
  if (cells) {
    // Above a column of numbers, a word is a heading.
    const headed = right.some((column) => /^\D+$/.test(cells[0][column]));
    return grid(headed ? cells[0] : [], cells.slice(Number(headed)), (at) => right.includes(at));
  }
  if (spoken) return h("p", spoken);
  const parts = rows.flat();
  if (!parts.some(([text]) => text.trim())) return null;
  if (parts.every(([, style]) => style === "bold"))
    return h("h3.heading", ...parts.map(([text]) => text));
  return h("p", ...spans(rows));
}
