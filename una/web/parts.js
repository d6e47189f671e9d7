// The parts of which the server makes sheets, and what it adds to a room.

import {
  actionButton,
  actionList,
  describedForm,
  drawPartsWith,
  groupView,
  hintView,
  openPerson,
} from "./actions.js";
import { avatar } from "./avatars.js";
import { cardPicture } from "./cards.js";
import { button, h } from "./dom.js";
import { icon } from "./icons.js";
import { proofView } from "./proof.js";
import { blockView, grid } from "./reading.js";
import { replayView } from "./replay.js";
import { shareView } from "./share.js";
import { state } from "./state.js";
import { countdownView, podiumView } from "./tournament.js";

const MEDALS = 3;

/** A face and a name that open their person. @param {string} name @param {Child[]} more */
export const personButton = (name, ...more) =>
  button(
    `person ${name}`,
    () => openPerson(name),
    { class: "person" },
    avatar(name),
    h("span", h("b", name), ...more),
  );

/** What `Drawn` can name. @type {Record<string, (data: any) => Child>} */
const VIEWS = {
  replay: replayView,
  proof: proofView,
  countdown: countdownView,
  podium: podiumView,
  portrait: (/** @type {{ name: string, lines: string[] }} */ { name, lines }) =>
    h("div.portrait", avatar(name), h("div", ...lines.map((line) => h("p", line)))),
  cards: (/** @type {{ deck: Deck, rows: string[][] }} */ { deck, rows }) =>
    h(
      "ul.card-guide",
      ...rows.map(([card, title, text, small]) =>
        h("li", cardPicture(deck, card), h("div", h("h3", title), h("p", text), h("small", small))),
      ),
    ),
  poster: (
    /** @type {{ deck: Deck, cards: string[], cloth: number }} */ { deck, cards, cloth },
  ) => {
    const view = h(
      "div.poster",
      { "aria-hidden": "true", "data-key": cloth },
      ...cards.map((card) => cardPicture(deck, card)),
    );
    // Steps of the golden angle keep neighbours apart, however many there are.
    view.style.setProperty("--hue", String(150 + cloth * 137.5));
    return view;
  },
};

/** @param {Drawn} drawn */
export const drawnView = ({ view, data }) => VIEWS[view](data);

/** @param {Item} item */
function itemView({ title, text, note, badge, actions = [] }) {
  const small = note && h("small", note);
  return h(
    "li",
    typeof title === "string" ? h("div", h("b", title), small) : personButton(title.name, small),
    badge && h("span.badge", badge),
    text && h("p", text),
    actionList(actions),
  );
}

/** @param {Cell} cell @param {boolean} isPlace @returns {Node | string} */
function cellView(cell, isPlace) {
  if (typeof cell === "object")
    return "name" in cell ? personButton(cell.name) : actionButton(cell, { class: "solid" });
  const hasMedal = isPlace && typeof cell === "number" && cell <= MEDALS;
  return hasMedal ? h("span.medal", { "data-place": cell }, String(cell)) : String(cell);
}

/** @param {Cell} cell */
const isOwnName = (cell) =>
  typeof cell === "object" && "name" in cell && cell.name === state.me?.name;

/** @param {Extract<Part, { is: "Grid" }>} part */
function gridView({ head, rows, right = [], medals = false }) {
  const cells = rows.map((row) =>
    row.map((cell, column) => cellView(cell, medals && column === 0)),
  );
  const marks = rows.map((row) => row.some(isOwnName) && "own");
  const view = grid(head, cells, (column) => right.includes(column), marks);
  view.classList.toggle("ranking", medals);
  return view;
}

/** @param {Extract<Part, { is: "Download" }>} part */
function downloadView({ label, filename, text, type = "text/plain" }) {
  const save = () => {
    const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
    h("a", { href, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return h("div.rows", button(filename, save, icon("save"), label));
}

/** @param {Part} part @returns {Child} */
function partView(part) {
  switch (part.is) {
    case "Text":
      return part.hint ? hintView(part.hint) : blockView(part);
    case "Heading":
      return h("h3.heading", part.text);
    case "Buttons":
      return (part.actions.length > 0 || part.text) && groupView(part);
    case "Items":
      return (
        part.items.length > 0 &&
        h(
          "div.group",
          part.title && h("h3", part.title),
          h("ul.items", ...part.items.map(itemView)),
        )
      );
    case "Grid":
      return gridView(part);
    case "Form":
      return describedForm(part);
    case "Share":
      return shareView(part.code, part.watch);
    case "Download":
      return downloadView(part);
    case "Drawn":
      return drawnView(part);
    case "Box":
      return h(
        "section.box.parts",
        { "data-key": part.title },
        part.title && h("h2", part.title),
        ...partsView(part.parts),
      );
  }
}

/** @param {Part[]} parts @returns {Child[]} */
export const partsView = (parts) => parts.map(partView);

drawPartsWith(partsView);
