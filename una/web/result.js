// How a round or a match ended: its winners, and everyone's points.

import { actionButton, openPerson } from "./actions.js";
import { avatar, nameAmong } from "./avatars.js";
import { cardPicture } from "./cards.js";
import { button, classes, h, svg } from "./dom.js";
import { proofAction } from "./proof.js";
import { grid } from "./reading.js";
import { spreadView } from "./spread.js";

const CROWN = "M6 40 2 10l16 13L32 3l14 20 16-13-4 30z|M6 40h52v7H6z|M32 24l5 6-5 6-5-6z";
const CUP =
  "M14 8H3q0 20 16 21l-2-5Q9 22 8 13h6zM50 8h11q0 20-16 21l2-5q8-2 9-11h-6zM13 2h38q0 30-15 35v7h-8v-7Q13 32 13 2z|M20 43h24l3 7H17z|M32 8l3 7 7 .5-5.5 5 2 7-6.5-4-6.5 4 2-7-5.5-5 7-.5z";

/** @param {string} paths the gold, the base and the jewel */
const prize = (paths) =>
  svg(
    "svg",
    { class: "prize", viewBox: "0 0 64 50", "aria-hidden": "true" },
    ...paths.split("|").map((d) => svg("path", { d })),
  );

/** @param {number} count */
export function confetti(count) {
  const bits = Array.from({ length: count }, (_, index) => {
    const bit = h("i");
    // Strides that share no factor with 100 scatter them evenly.
    bit.style.left = `${(index * 37) % 100}%`;
    bit.style.setProperty("--share", String(((index * 61) % 100) / 100));
    return bit;
  });
  return h("span.confetti", { "aria-hidden": "true" }, ...bits);
}

/** A round earns a crown, a match a cup. @param {Result} result */
export const winnersView = ({ winners = [], match }) =>
  winners.length > 0 &&
  h(
    "span.winners",
    prize(match ? CUP : CROWN),
    h("span", ...winners.map((name) => avatar(name, { mood: "glad" }))),
  );

/** @param {Result} result */
function scoresView({ columns, rows, winners = [] }) {
  const names = rows.map(([name]) => name);
  const cells = rows.map(([name, ...numbers]) => [
    button(
      name,
      () => openPerson(name),
      { class: "person", "aria-label": name },
      avatar(name, { mood: winners.includes(name) ? "glad" : "calm" }),
      h("span.one-line", nameAmong(name, names)),
    ),
    ...numbers,
  ]);
  const marks = names.map((name) => winners.includes(name) && "winner");
  return grid(columns, cells, (column) => column > 0, marks);
}

/** Where no winner and no points tell how it ended, the open cards do. @param {Table} table */
const showsPosition = ({ hands, top, result }) =>
  hands && top && result && !result.won && !result.rows.length;

/** @param {Table} table */
export const positionView = (table) =>
  showsPosition(table) &&
  h(
    "section.box",
    { "data-key": "position" },
    h("h2", "So lag es am Ende"),
    spreadView({
      ...table,
      hands: table.hands?.map((hand, seat) => (seat === table.you ? table.hand : hand)),
    }),
  );

/** @param {Table} table @param {Result} result */
export function resultView(table, result) {
  const { heading, won, match, lines, rows, actions = [] } = result;
  const lone = won && rows.length === 0;
  return h(
    "section.box.result",
    { id: "result", class: classes({ won, match, lone }), "aria-labelledby": "outcome" },
    lone && confetti(16),
    h(
      "div.outcome",
      winnersView(result),
      h("h2", { id: "outcome" }, heading),
      table.top && !showsPosition(table) && cardPicture(table.deck, table.top),
      lines.length > 0 && h("div", ...lines.map((line) => h("p", line))),
    ),
    rows.length > 0 && scoresView(result),
    actions.length > 0 &&
      h(
        "div.looking-back",
        ...[...actions, proofAction(table.round ?? 0)].map((action) => actionButton(action)),
      ),
  );
}
