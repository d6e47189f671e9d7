// What lies over the felt: a choice to make, something to read, and the winner's moment.

import { avatar, nameAmong } from "./avatars.js";
import { cardPicture, explanation } from "./cards.js";
import { button, classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { dismiss, intent, isGiving, offer, openChoice, play } from "./moves.js";
import { confetti, winnersView } from "./result.js";
import { changed } from "./state.js";
import { memory } from "./tables.js";

/** @param {Table} table @param {Move} move @param {Held} [held] */
function choiceButton(table, move, held) {
  const [place, key, line, label, detail] = move;
  const person = table.names.includes(label) ? label : held && table.names[table.giving ?? -1];
  const words =
    (person === label && nameAmong(label, table.names)) || label || (held ? "Legen" : "");
  return button(
    line,
    () => play(table, move, held),
    { "data-colour": place !== "card" && key, class: classes({ primary: isGiving(table) }) },
    person && avatar(person),
    h(
      "span",
      { class: person === label && "one-line" },
      words || detail,
      words && detail && h("small", detail),
    ),
  );
}

/** @param {Move} move */
const isColour = ([place, key]) => place === "choice" && key !== "";

/** @param {Table} table */
export function choicesView(table) {
  const choice = openChoice(table);
  if (!choice) return null;
  const { title, moves, held, optional } = choice;
  return h(
    "div",
    {
      id: "choices",
      class: classes({ asked: !optional, wheel: moves.every(isColour) }),
      role: "group",
      "aria-labelledby": "choice",
      "data-key": title,
    },
    h("h2", { id: "choice" }, title),
    h(
      "div",
      { class: classes({ many: moves.length > 6, ways: held }) },
      ...moves.map((move) => choiceButton(table, move, held)),
    ),
    optional && button("cancel", () => offer(null), { class: "link" }, "Doch nicht"),
  );
}

/** @param {Table} table @param {Exhibit} exhibit */
const exhibitView = ({ deck, names, you }, { title, cards, tally, text }) => [
  h("b.about", title),
  cards.length > 0 && h("span.cards", ...cards.map((card) => cardPicture(deck, card))),
  h(
    "span.tally",
    ...tally.map(([seat, count]) =>
      h(
        "span",
        avatar(names[seat], { mood: "sad" }),
        seat === you ? "Du" : nameAmong(names[seat], names),
        h("b", ` ${count}`),
      ),
    ),
  ),
  text && h("span", text),
];

/** It stays until the next tap, and takes a tap that lands on it. @param {Table} table */
export function readingView(table) {
  const [{ exhibit }, { explained }] = [memory(table), intent];
  const known = explained.split("/").every((face) => face in table.deck.faces);
  const content = known
    ? [explanation(table.deck, explained)]
    : exhibit && exhibitView(table, exhibit);
  return h(
    "div",
    { id: "reading", role: "status" },
    content && button("reading", dismiss, ...content, icon("close")),
  );
}

/** @param {Table} table */
export function triumphView(table) {
  const [kept, { result }] = [memory(table), table];
  if (!result || !kept.lingers || kept.lingers.won === "unwon") return null;
  const skip = () => {
    delete kept.lingers;
    changed();
  };
  return button(
    "triumph",
    skip,
    { id: "triumph", class: classes({ match: result.match, won: result.won }) },
    h("span.rays"),
    (result.won || result.match) && confetti(result.match ? 60 : 30),
    winnersView(result),
    h("b", result.heading),
    h("small", "Weiter"),
  );
}
