// The big moments, to be seen and heard without reading. Each has a look and a sound of one name.

import { calm, centre, float, keepInside, rectOf, seatRect } from "./air.js";
import { printed } from "./cards.js";
import { all, h } from "./dom.js";
import { sound } from "./sound.js";
import { memory } from "./tables.js";

const SHOWN_MS = 1400;
// Two moments at one place follow each other.
const APART_MS = 750;
const CLEARANCE_PX = 30;
/** The sign of those that bring no word. @type {Record<string, string>} */
const SIGNS = { skip: "⊘", turn: "⇄", turnover: "↻", swap: "⇆", out: "✗" };

function turnCardsOver() {
  if (calm.matches) return;
  for (const card of all("#felt .card > .face")) {
    card.animate({ transform: ["scaleX(0)", "none"] }, { duration: 450, easing: "ease-out" });
  }
}

/** @param {Table} table @param {Moment} moment */
function burst(table, [look, seat, text]) {
  const at = seat === null ? rectOf("#middle .piles") : seatRect(seat);
  if (!at) return;
  const [x, y] = centre(at);
  const isColour = look === "wish";
  const words = isColour ? table.deck.colours[text] : text;
  const shape = h(
    "span.moment",
    { "data-look": look, "data-colour": isColour && text, class: seat === null && "central" },
    words ? h("b", words) : printed(SIGNS[look] ?? ""),
  );
  shape.dataset.at = String(seat);
  for (const earlier of all(`#air [data-at="${seat}"]`)) earlier.remove();
  const reading = rectOf("#reading button");
  float(shape, x, reading ? Math.max(y, reading.bottom + CLEARANCE_PX) : y, SHOWN_MS);
  keepInside(shape, x);
  if (look === "turnover") turnCardsOver();
  sound(look);
}

/** @param {Table} table @param {News} news */
export function showMoments(table, { moments = [], laid, owed, ended }) {
  const won = memory(table).lingers?.won;
  if (ended && won !== "unwon") return sound(table.result?.won ? String(won) : "lost");
  /** @type {Moment[]} */
  const threat = owed && laid !== undefined ? [["debt", null, owed]] : [];
  /** @type {(number | null)[]} */
  const taken = [];
  for (const moment of [...threat, ...moments]) {
    const earlier = taken.filter((seat) => seat === moment[1]).length;
    taken.push(moment[1]);
    if (earlier) setTimeout(() => burst(table, moment), earlier * APART_MS);
    else burst(table, moment);
  }
}
