// A table whose hands lie open: every seat is a row with its cards. It is a still picture of any
// table data and fits any box, so it serves a replay as well as a puzzle.

import { cardBack, cardFace, facesOf } from "./cards.js";
import { classes, h } from "./dom.js";
import { directionView, factsView, pileFace, topFace } from "./piles.js";
import { seatView } from "./seats.js";

// What a seat at the round table has room for.
const MOST_AT_A_SEAT = 4;

/** @param {Table} table */
export const needsSpread = ({ spread, hands, you }) =>
  spread || hands?.some((hand, seat) => seat !== you && hand && hand.length > MOST_AT_A_SEAT);

/** @param {Picture} table @param {number} seat */
function cardsView({ deck, hands, counts }, seat) {
  const rank = (/** @type {string} */ card) => facesOf(deck, card)[0].rank;
  const open = hands?.[seat] && [...hands[seat]].sort((a, b) => rank(a) - rank(b));
  const cards = open
    ? open.map((card) => h("span.card", { "data-card": card }, cardFace(deck, card)))
    : Array.from({ length: counts[seat] ?? 0 }, () => h("span.card", {}, cardBack()));
  return h("span.cards", { "aria-hidden": !open }, ...cards);
}

/** @param {Picture} table @param {boolean} live the player's own hand is elsewhere, and cards fly */
export const rowsView = (table, live) =>
  h(
    "div.rows-of-cards",
    { id: live && "seats", role: "list", "aria-label": "Hände", tabindex: 0 },
    ...table.names.map(
      (_, seat) =>
        !(live && seat === table.you) &&
        seatView(table, seat, {
          id: live ? `seat-${seat}` : undefined,
          holding: cardsView(table, seat),
        }),
    ),
  );

/** @param {Picture} table */
export const spreadView = (table) =>
  h(
    "div.spread",
    { class: classes({ dark: table.dark }) },
    h(
      "div.piles",
      { "data-colour": table.colour ?? "none" },
      directionView(table.direction ?? 1),
      h("span.card", {}, ...pileFace(table)),
      h("span.card", {}, ...topFace(table)),
    ),
    factsView(table),
    rowsView(table, false),
  );
