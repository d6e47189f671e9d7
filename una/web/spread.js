// A table whose hands lie open: every seat is a row with its cards, in a running round or as a still
// picture of any table data.

import { cardBack, cardFace, facesOf } from "./cards.js";
import { classes, h } from "./dom.js";
import { directionView, factsView, pileFace, topFace } from "./piles.js";
import { openView, seatView } from "./seats.js";

/** @param {Deck} deck @param {string[]} cards */
const sorted = (deck, cards) =>
  [...cards].sort((a, b) => facesOf(deck, a)[0].rank - facesOf(deck, b)[0].rank);

/** @param {Picture} table @param {number} seat */
function cardsView({ deck, hands, counts }, seat) {
  const open = hands?.[seat] && sorted(deck, hands[seat]);
  const cards = open
    ? open.map((card) => h("span.card", { "data-card": card }, cardFace(deck, card)))
    : Array.from({ length: counts[seat] ?? 0 }, () => h("span.card", cardBack()));
  return h("span.cards", { "aria-hidden": !open }, ...cards);
}

/** @param {Child[]} seats @param {string} [id] */
const rowsView = (seats, id) =>
  h("div.rows-of-cards", { id, role: "list", "aria-label": "Hände", tabindex: 0 }, ...seats);

/** In playing order from the player on, whose own hand is elsewhere. @param {Table} table @param {number[]} hurt @param {boolean} withOwn */
export function openSeatsView(table, hurt, withOwn) {
  const { deck, names, hands, you } = table;
  const seats = names.map((_, step) => {
    const seat = ((you ?? 0) + step) % names.length;
    const holding = hands?.[seat] && openView(deck, sorted(deck, hands[seat]));
    return (withOwn || step > 0) && seatView(table, seat, { hurt, id: `seat-${seat}`, holding });
  });
  return rowsView(seats, "seats");
}

/** @param {Picture} table */
export const spreadView = (table) =>
  h(
    "div.spread",
    { class: classes({ dark: table.dark }) },
    h(
      "div.piles",
      { "data-colour": table.colour ?? "none" },
      directionView(table.direction ?? 1),
      h("span.card", ...pileFace(table)),
      h("span.card", ...topFace(table)),
    ),
    factsView(table),
    rowsView(
      table.names.map((_, seat) => seatView(table, seat, { holding: cardsView(table, seat) })),
    ),
  );
