// The player's cards as a fan, in as few rows as leave each one wide enough for a finger.

import { cardFace, spokenName } from "./cards.js";
import { all, button, classes, h } from "./dom.js";
import { heldCards } from "./held.js";
import { icon } from "./icons.js";
import { intent, isGiving, shownMoves, tapCard } from "./moves.js";

const SHAPE = 1.45;
const MARGIN = 4;
const HEADROOM = 16;
const COMFORTABLE_STEP = 31;
const NARROWEST_STEP = 27;
// What a card's corner needs of a row that the next one overlaps.
const LOWEST_ROW = 48;
const ROW_SHARE = 0.62;
// The last of several rows is tucked behind the bar, all but this much.
const UNTUCKED = 0.7;
// Of a card's width: how much shows at most, and at least unless the card is small already.
const [WIDEST_SHARE, NARROWEST_SHARE] = [0.8, 0.4];
const [SMALL, TALLEST] = [92, 190];
// In radians: the turn from card to card, and of the outermost one in one row and in all rows
// together.
const [TURN, LEAN, LEAN_IN_ROWS] = [0.07, 0.19, 0.16];

/** @param {Table} table @param {Held} held */
function cardView(table, held) {
  const { id, card, stage } = held;
  if (stage === "gone") return h("span.gap", { "data-key": id });
  const giving = isGiving(table);
  const playable = stage !== "sent" && shownMoves(table, "card", card).length > 0;
  const chosen = stage === "next" || stage === "given" || intent.open?.held === held;
  const remark = stage === "given" ? ", gewählt" : playable && !giving ? ", spielbar" : "";
  return button(
    String(id),
    (element) => tapCard(table, held, element),
    {
      class: classes({ card: true, playable, chosen, sent: stage === "sent" }),
      "data-card": card,
      "data-means": playable && "move",
    },
    cardFace(table.deck, card, spokenName(table.deck, card) + remark),
    chosen && (giving || stage === "given") && h("span.tag", icon("gift")),
  );
}

/** @param {Table} table */
export function handView(table) {
  const choosing = ["card", "draw"].some((place) => shownMoves(table, place).length);
  return h(
    "div",
    {
      id: "hand",
      role: "group",
      "aria-label": "Deine Hand",
      class: classes({ choosing, giving: isGiving(table) }),
      "data-team": table.team_of?.[table.you ?? 0],
    },
    ...heldCards(table).map((held) => cardView(table, held)),
  );
}

/** @param {number} count @param {number} width @param {number} height @param {number} rows */
function arrangement(count, width, height, rows) {
  const perRow = Math.ceil(count / rows);
  const lean = Math.min((TURN * (perRow - 1)) / 2, rows > 1 ? LEAN_IN_ROWS / rows : LEAN);
  // The outermost cards sink along the arc, and their lower corners a little more.
  const sag = (Math.min(width, 520) * lean) / 4;
  const airy = (SHAPE * width) / (1 + SHAPE * lean + NARROWEST_SHARE * (perRow - 1));
  // Smaller cards leave more of each one to a finger.
  const handy = (SHAPE * (width - COMFORTABLE_STEP * (perRow - 1))) / (1 + SHAPE * lean);
  const heights = lean / 3 + (rows > 1 ? UNTUCKED + ROW_SHARE * (rows - 1) : 1);
  const fitting = (height - sag) / heights;
  const tall = Math.min(fitting, TALLEST, width / 2.3, Math.max(Math.min(airy, handy), SMALL));
  const wide = tall / SHAPE;
  const span = width - wide - tall * lean;
  const step = Math.min(wide * WIDEST_SHARE, span / Math.max(perRow - 1, 1));
  return { rows, tall, wide, perRow, step, lean, sag, heights };
}

/** @param {HTMLElement} hand */
export function layOutHand(hand) {
  const cards = all(":scope > *", hand);
  const [width, height] = [hand.clientWidth - 2 * MARGIN, hand.clientHeight - HEADROOM];
  const ways = [1, 2, 3, 4]
    .map((rows) => arrangement(cards.length, width, height, rows))
    .filter(({ rows, tall }) => rows === 1 || tall * ROW_SHARE >= LOWEST_ROW);
  const best =
    ways.find(({ step }) => Math.round(step) >= COMFORTABLE_STEP) ??
    ways.reduce((a, b) => (b.step > a.step + 1 ? b : a));
  const { rows, tall, wide, perRow, lean, sag, heights } = best;
  const step = Math.max(best.step, NARROWEST_STEP);
  const top = HEADROOM + (height - sag - tall * heights) / 2;
  const middle = MARGIN + Math.max(width, wide + step * (perRow - 1) + tall * lean) / 2;
  hand.style.setProperty("--card", `${wide}px`);
  hand.style.setProperty("--uncovered", `${step}px`);
  hand.style.setProperty("--lift", rows > 1 ? "-5px" : "-13px");
  hand.toggleAttribute("data-rows", rows > 1);
  hand.toggleAttribute("data-dense", rows > 2);
  hand.style.overflow = step > best.step ? "auto hidden" : "";
  cards.forEach(({ style }, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, cards.length - row * perRow);
    const place = (index % perRow) - (inRow - 1) / 2;
    const outward = place / Math.max((perRow - 1) / 2, 1);
    style.setProperty("--x", `${middle + place * step - wide / 2}px`);
    style.setProperty("--y", `${top + row * tall * ROW_SHARE + sag * outward ** 2}px`);
    style.setProperty("--turn", `${lean * outward}rad`);
  });
}
