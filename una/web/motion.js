// Cards on their way between hands and piles. What is drawn is always the present state; motion
// only shows where things came from, or that a tapped card has set off.

import { calm, centre, float, rectOf, seatRect } from "./air.js";
import { cardBack, cardFace } from "./cards.js";
import { runClock } from "./clock.js";
import { all, byId, h } from "./dom.js";
import { showMoments } from "./moments.js";
import { sound } from "./sound.js";

const FLIGHT = { duration: 300, easing: "cubic-bezier(.2, .7, .3, 1)" };
const STAGGER_MS = 60;
const MOST_FLYING = 7;
const MOST_DEALT = 20;
/** The player's own cards that lie on a pile before the server has answered. */
let launched = 0;

/** The transform that lays a card at `own` over `other`. @param {DOMRect} own @param {DOMRect} other */
function onto(own, other) {
  const [[x, y], [toX, toY]] = [centre(own), centre(other)];
  return `translate(${toX - x}px, ${toY - y}px) scale(${other.height / own.height})`;
}

/** @param {HTMLElement} card @param {DOMRect | undefined} from @param {number} delay */
function arrive(card, from, delay = 0) {
  if (!from || calm.matches) return;
  const rest = getComputedStyle(card).transform.replace("none", "");
  const [shift, scale] = onto(card.getBoundingClientRect(), from).split(" scale");
  const transform = `${shift} ${rest} scale${scale} rotate(-14deg)`;
  card.animate([{ transform, offset: 0 }], { ...FLIGHT, delay, fill: "backwards" });
}

/** @param {Node} face @param {DOMRect} at @param {number} [ms] */
function ghost(face, at, ms) {
  const card = h("span.card.ghost", { class: byId("felt").matches(".dark") && "dark" }, face);
  card.style.setProperty("--card", `${at.width}px`);
  return float(card, ...centre(at), ms);
}

/** @param {DOMRect | undefined} from @param {DOMRect | undefined} to @param {number} count */
function fly(from, to, count) {
  const pile = rectOf("#pile");
  if (!from || !to || !pile || calm.matches) return;
  for (let index = 0; index < Math.min(count, MOST_FLYING); index += 1) {
    const delay = index * STAGGER_MS;
    ghost(cardBack(), pile, FLIGHT.duration + delay).animate(
      { transform: [onto(pile, from), onto(pile, to)] },
      { ...FLIGHT, delay, fill: "both" },
    );
  }
}

/** Where laid cards go: to a pile at the side while there is one. */
const target = () => rectOf('#felt [data-shape="pile"]') ?? rectOf("#top");

const topFace = () => all("#top > .face")[0]?.cloneNode(true);

/** The old top card shows until the new one has covered it. @param {Node | undefined} face */
function keepTop(face) {
  const top = rectOf("#top");
  if (face && top && !calm.matches && !launched) ghost(face, top, FLIGHT.duration);
}

/** A tapped card sets off at once. @param {Table} table @param {Held} held @returns {() => void} to be called with the answer */
export function launch(table, { id, card }) {
  const [from, to] = [rectOf(`#hand [data-key="${id}"]`), /** @type {DOMRect} */ (target())];
  keepTop(topFace());
  const flying = ghost(cardFace(table.deck, card.split("/")[0]), to);
  arrive(flying, from);
  sound("lay");
  launched += 1;
  return () => {
    // Not before the answer is drawn.
    setTimeout(() => launched--);
    const flights = flying.getAnimations().map(({ finished }) => finished);
    Promise.allSettled(flights).then(() => flying.remove());
  };
}

/** What lies where, to be taken before drawing. */
export const snapshot = () => ({ hand: new Set(all("#hand .card")), top: topFace() });

/** @param {Table} table @param {News} news @param {Node | undefined} oldTop */
function showFlights(table, { laid, drew = [], passed = [], flash, dealt }, oldTop) {
  const top = /** @type {DOMRect} */ (rectOf("#top"));
  if (laid !== undefined && !(laid === table.you && launched)) {
    sound("lay");
    keepTop(oldTop);
    if (!calm.matches) {
      arrive(ghost(cardFace(table.deck, table.top), top, FLIGHT.duration), seatRect(laid));
    }
  }
  if (flash) {
    sound("lay");
    for (const claim of all("#top .claim")) arrive(claim, seatRect(flash[0]));
  }
  if (dealt) {
    sound("deal");
    const each = Math.ceil(MOST_DEALT / table.names.length);
    table.names.forEach((_, seat) => {
      if (seat !== table.you) fly(rectOf("#pile"), seatRect(seat), each);
    });
  }
  if (drew.length || passed.length) sound("draw");
  for (const [seat, count] of drew) {
    if (seat !== table.you) fly(rectOf("#pile"), seatRect(seat), count);
  }
  for (const [from, to, count] of passed) {
    if (to !== table.you) fly(seatRect(from), to === null ? target() : seatRect(to), count);
  }
}

/** @param {Table} table @param {News[]} news @param {ReturnType<typeof snapshot>} before */
export function animate(table, news, before) {
  runClock(table);
  if (!news.length) return;
  for (const item of news) {
    showFlights(table, item, before.top);
    showMoments(table, item);
  }
  const giver = news.flatMap(({ passed }) => passed ?? []).find(([, to]) => to === table.you)?.[0];
  const source = giver === undefined ? rectOf("#pile") : seatRect(giver);
  const flipped = news.some(({ moments }) => moments?.some(([look]) => look === "turnover"));
  const arrivals = all("#hand .card").filter((card) => !before.hand.has(card) && !flipped);
  arrivals.forEach((card, index) => {
    arrive(card, source, Math.min(index, MOST_FLYING) * STAGGER_MS);
  });
  // Seats that scroll, in a low window or with open hands, follow the turn.
  const [strip, [current]] = [byId("seats"), all("#seats [aria-current]")];
  if (current) strip.scrollTo(current.offsetLeft - strip.clientWidth / 2, current.offsetTop);
}
