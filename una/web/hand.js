// The player's cards, in as few rows as leave each one wide enough for a finger.

import { cardFace, facesOf, spokenName } from "./cards.js";
import { all, button, classes, h } from "./dom.js";
import { intent, movesFor, tapCard } from "./moves.js";

const SHAPE = 1.45;
const GAP = 5;
const COMFORTABLE_STEP = 44;
const NARROWEST_STEP = 27;
// What a card's corner needs of a row that the next one overlaps.
const LOWEST_ROW = 45;
const ROW_SHARE = 0.68;
const UNCOVERED_SHARE = 0.72;
const SMALL = 96;
const TALLEST = 156;
const NARROWEST_EMBLEM = 38;
const NARROWEST_RAISED_EMBLEM = 60;
const WIDE_ENOUGH_FOR_BIG_SIGN = 62;

/** @param {Table} table */
export function handView(table) {
  const rank = (/** @type {string} */ card) => facesOf(table.deck, card)[0].rank;
  const cards = [...table.hand].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  const buttons = cards.map((card, index) => {
    const playable = movesFor(table, "card", card).length > 0;
    const twin = index - cards.indexOf(card);
    const sent = intent.sent === card && card !== cards[index + 1];
    return button(
      `${card} ${twin}`,
      (element) => tapCard(table, element),
      { class: classes({ card: true, playable, sent }), "data-card": card },
      cardFace(table.deck, card, spokenName(table.deck, card) + (playable ? ", spielbar" : "")),
    );
  });
  const choosing = table.moves.some(([place]) => place === "card" || place === "draw");
  return h(
    "div",
    { id: "hand", role: "group", "aria-label": "Deine Hand", class: classes({ choosing }) },
    ...buttons,
  );
}

/** @param {number} count @param {number} width @param {number} height @param {number} rows */
function arrangement(count, width, height, rows) {
  const perRow = Math.ceil(count / rows);
  // Smaller cards are easier to read than large ones that hide each other.
  const airy = Math.max((SHAPE * width) / (1 + UNCOVERED_SHARE * (perRow - 1)), SMALL);
  const tall = Math.min(height / (1 + ROW_SHARE * (rows - 1)), TALLEST, width / 3, airy);
  const wide = tall / SHAPE;
  const step = Math.min(wide + GAP, (width - wide) / Math.max(perRow - 1, 1));
  return { rows, tall, wide, perRow, step };
}

/**
 * Keep a card's emblem and label to the part of it that shows.
 * @param {HTMLElement} card @param {number} uncovered @param {number} wide @param {boolean} overlapped by the next row
 */
function fitPrint({ style }, uncovered, wide, overlapped) {
  const fits = uncovered >= (overlapped ? NARROWEST_RAISED_EMBLEM : NARROWEST_EMBLEM);
  style.setProperty("--emblem", fits ? "" : "none");
  style.setProperty("--sign", overlapped && !fits && wide > WIDE_ENOUGH_FOR_BIG_SIGN ? "30px" : "");
  style.setProperty("--emblem-size", String((uncovered / wide) * (overlapped ? 0.66 : 1)));
  style.setProperty("--emblem-left", `${uncovered * (overlapped ? 0.68 : 0.5)}px`);
  style.setProperty("--emblem-top", overlapped ? "42%" : "");
  style.setProperty("--label", overlapped || uncovered < wide ? "none" : "");
}

/** @param {HTMLElement} hand */
export function layOutHand(hand) {
  const cards = all(".card", hand);
  const [width, height] = [hand.clientWidth - 2 * GAP, hand.clientHeight - 3 * GAP];
  const ways = [1, 2, 3, 4]
    .map((rows) => arrangement(cards.length, width, height, rows))
    .filter(({ rows, tall }) => rows === 1 || tall * ROW_SHARE >= LOWEST_ROW);
  const best =
    ways.find(({ step }) => step >= COMFORTABLE_STEP) ??
    ways.reduce((a, b) => (b.step > a.step ? b : a));
  const { rows, tall, wide, perRow } = best;
  const step = Math.max(best.step, NARROWEST_STEP);
  const top = 2 * GAP + (height - tall * (1 + ROW_SHARE * (rows - 1))) / 2;
  hand.style.setProperty("--card", `${wide}px`);
  hand.style.setProperty("--lift", rows > 1 ? "-3px" : "-9px");
  hand.style.overflowX = step > best.step ? "auto" : "";
  cards.forEach((card, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, cards.length - row * perRow);
    const left = GAP + Math.max((width - wide - step * (inRow - 1)) / 2, 0);
    const uncovered = index === cards.length - 1 ? wide : Math.min(step, wide);
    fitPrint(card, uncovered, wide, row < rows - 1);
    card.style.left = `${left + step * (index % perRow)}px`;
    card.style.top = `${top + row * tall * ROW_SHARE}px`;
  });
}
