// The middle of the table: the two piles, the direction of play, and what lies beside them.

import { cardBack, cardFace, spokenName } from "./cards.js";
import { button, classes, h, svg } from "./dom.js";
import { marksOf, wordsOf } from "./marks.js";
import { explain, shownMoves, slapSlot, specialLabel, tapSlot } from "./moves.js";
import { memory } from "./tables.js";

const CLOCKWISE =
  "M20 14Q48-3 72 8l1.5-4.5L81 14 68 16l2-4Q48 2 20 14zM80 86Q52 103 28 92l-1.5 4.5L19 86 32 84l-2 4Q52 98 80 86z";
const TILTS = 5;

/** @param {number} direction */
export const directionView = (direction) =>
  svg(
    "svg",
    {
      class: classes({ direction: true, reversed: direction < 0 }),
      viewBox: "0 0 100 100",
      role: "img",
      "aria-label": `Gespielt wird ${direction > 0 ? "im" : "gegen den"} Uhrzeigersinn`,
    },
    svg("path", { d: CLOCKWISE }),
  );

/** The card on top, and the colour wished for on a black one. @param {Picture} table */
export const topFace = ({ deck, top, colour }) => [
  cardFace(deck, top, `Oben: ${spokenName(deck, top)}`),
  colour &&
    !deck.faces[top].colour &&
    h("span.wish", { "data-colour": colour }, deck.colours[colour]),
];

/** @param {Picture} table */
export const pileFace = ({ debt }) => [
  cardBack(debt ? "Stapel, Strafe" : "Stapel"),
  debt && h("span.debt", debt),
];

/** @param {Picture} table */
export const factsView = ({ facts = [] }) =>
  h("p.facts", ...marksOf(facts), h("span", wordsOf(facts).join(" ")));

/** @param {Table} table */
export function pilesView(table) {
  const { deck, top, colour } = table;
  const { claim, discards, laid } = memory(table);
  const [slap, drawing] = [slapSlot(table), deck.slots.find(({ place }) => place === "draw")];
  const draws = shownMoves(table, "draw");
  /** @param {HTMLElement} element */
  const tapPile = (element) => {
    // After a feint it is still the pile to draw from.
    const slot = (slap && !(claim && !claim.alarm) && slap) || drawing;
    if (slot) tapSlot(table, slot, element);
  };
  const beneath = discards.map((card, index) => {
    const number = laid - discards.length + index;
    return h(
      "span.card.beneath",
      { "data-key": number, "data-tilt": number % TILTS, "aria-hidden": "true" },
      h("span.face", { "data-colour": deck.faces[card].colour ?? "none" }),
    );
  });
  return h(
    "div",
    { id: "middle" },
    h(
      "div.piles",
      { "data-colour": colour ?? "none" },
      directionView(table.direction),
      button(
        "pile",
        tapPile,
        {
          id: "pile",
          class: classes({ card: true, playable: draws.length }),
          "aria-disabled": !draws.length && !slap,
          "data-means": specialLabel(draws),
        },
        ...pileFace(table),
      ),
      h(
        "div.discards",
        ...beneath,
        button(
          "top",
          (element) => (slap ? tapSlot(table, slap, element) : explain(element)),
          { id: "top", class: classes({ card: true, slappable: slap }), "data-card": top },
          ...topFace(table),
          claim && h("span.card.claim", cardFace(deck, claim.face)),
          claim?.alarm && h("span.alarm", claim.alarm),
        ),
      ),
    ),
    factsView(table),
  );
}
