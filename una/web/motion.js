// Cards on their way between hands and piles, and the running timer. What is drawn is always the
// present state; motion only shows where things came from.

import { cardBack, cardFace } from "./cards.js";
import { all, byId, h } from "./dom.js";

const FLIGHT = { duration: 320, easing: "cubic-bezier(.2, .7, .3, 1)" };
const STAGGER_MS = 60;
const MOST_FLYING = 6;
const FLASH_MS = 2500;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
const rectOf = (id) => document.getElementById(id)?.getBoundingClientRect();

/** The transform that lays a card at `own` over `other`. @param {DOMRect} own @param {DOMRect} other @param {number} scale */
function onto(own, other, scale = other.height / own.height) {
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @param {HTMLElement} card @param {DOMRect | undefined} from @param {number} delay */
function arrive(card, from, delay = 0) {
  if (!from || still.matches) return;
  for (const running of card.getAnimations()) running.cancel();
  const transform = [onto(card.getBoundingClientRect(), from), "none"];
  card.animate({ transform }, { ...FLIGHT, delay, fill: "backwards" });
}

/** A card above the page that is no part of it. @param {Node} face @param {DOMRect} at @param {number} ms */
function ghost(face, at, ms) {
  const card = h("span.card.ghost", {}, face);
  Object.assign(card.style, { left: `${at.x}px`, top: `${at.y}px` });
  card.style.setProperty("--card", `${at.width}px`);
  byId("air").append(card);
  setTimeout(() => card.remove(), ms);
  return card;
}

/** @param {DOMRect | undefined} from @param {DOMRect | undefined} to @param {number} count */
function fly(from, to, count) {
  const pile = rectOf("pile");
  if (!from || !to || !pile || still.matches) return;
  for (let index = 0; index < Math.min(count, MOST_FLYING); index += 1) {
    const delay = index * STAGGER_MS;
    ghost(cardBack(), pile, FLIGHT.duration + delay).animate(
      { transform: [onto(pile, from), onto(pile, to)] },
      { ...FLIGHT, delay, fill: "both" },
    );
  }
}

/** @param {NonNullable<News["timer"]> | null} timer */
function runTimer(timer) {
  const bar = byId("timer");
  for (const running of bar.getAnimations()) running.cancel();
  if (!timer) return;
  const [seconds, left, running] = timer;
  const shrinking = bar.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, seconds * 1000);
  shrinking.currentTime = (seconds - left) * 1000;
  if (!running) shrinking.pause();
}

/** Where the cards are, to be taken before drawing. */
export const snapshot = () => ({
  hand: new Map(all("#hand .card").map((card) => [card, card.getBoundingClientRect()])),
  top: all("#top .face")[0]?.cloneNode(true),
});

/** @param {Table} table @param {News} news @param {ReturnType<typeof snapshot>} before */
function showNews(table, { laid, drew, swapped, flash, timer }, before) {
  const seat = (/** @type {number} */ index) => rectOf(`seat-${index}`);
  const top = /** @type {DOMRect} */ (rectOf("top"));
  if (timer !== undefined) runTimer(timer);
  if (laid !== undefined) {
    byId("air").replaceChildren();
    const [, left] = [...before.hand].find(([card]) => !card.isConnected) ?? [];
    if (before.top && !still.matches) {
      // The old top card shows until the new one has covered it.
      ghost(before.top, top, FLIGHT.duration);
      const from = (laid === table.you && left) || seat(laid);
      arrive(ghost(cardFace(table.deck, table.top), top, FLIGHT.duration), from);
    }
  }
  for (const [index, count] of drew ?? []) {
    if (index !== table.you) fly(rectOf("pile"), seat(index), count);
  }
  if (swapped) {
    fly(seat(swapped[0]), seat(swapped[1]), 3);
    fly(seat(swapped[1]), seat(swapped[0]), 3);
  }
  if (flash) arrive(ghost(cardFace(table.deck, flash[1]), top, FLASH_MS), seat(flash[0]));
}

/** @param {Table} table @param {News[]} news @param {ReturnType<typeof snapshot>} before */
export function animate(table, news, before) {
  for (const item of news) showNews(table, item, before);
  if (!news.length) return;
  const partner = news.flatMap(({ swapped }) => swapped ?? []).find((seat) => seat !== table.you);
  const source = rectOf(partner === undefined ? "pile" : `seat-${partner}`);
  let arrivals = 0;
  for (const card of all("#hand .card")) {
    const was = before.hand.get(card);
    if (!was) arrive(card, source, Math.min(arrivals++, MOST_FLYING) * STAGGER_MS);
    else if (was.x !== card.getBoundingClientRect().x) arrive(card, was);
  }
  // In a low window the seats are a strip, which follows the turn.
  const [strip, [current]] = [byId("seats"), all("#seats [aria-current]")];
  if (current) strip.scrollLeft = current.offsetLeft - strip.clientWidth / 2;
}
