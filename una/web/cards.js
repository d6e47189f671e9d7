// One card, drawn from the deck's description. All that play depends on stands in the top left
// corner, which a full hand leaves uncovered.

import { classes, h } from "./dom.js";
import { hasIcon, icon } from "./icons.js";

/** @param {Deck} deck @param {string} card */
export const facesOf = (deck, card) => card.split("/").map((name) => deck.faces[name]);

/** @param {Deck} deck @param {string} card */
export function spokenName(deck, card) {
  const [face, back] = facesOf(deck, card);
  return back ? `${face.spoken}, Rückseite ${back.spoken}` : face.spoken;
}

/** Two pictures stand aslant in the room of one, where no neighbour covers the second. @param {string} sign */
export function printed(sign) {
  const parts = [...sign];
  const aslant = parts.length === 2 && parts.every(hasIcon);
  return h(
    "span.sign",
    { "data-length": aslant ? 1 : Math.min(parts.length, 4), class: classes({ aslant }) },
    ...parts.map((part) => (hasIcon(part) ? icon(part) : part)),
  );
}

/** A card too small for more than its colour and sign. @param {Deck} deck @param {Face} face @param {import("./dom.js").Attributes} attributes */
export const miniature = (deck, face, attributes = {}) =>
  h(
    "span.mini",
    { "data-colour": face.colour ?? "none", ...attributes },
    printed(deck.kinds[face.kind].sign),
  );

/** The back of a two-faced card, its second colour, or its mark. @param {Deck} deck @param {Face} face @param {Face} [back] */
function band(deck, face, back) {
  const { mark } = deck.kinds[face.kind];
  if (back) return miniature(deck, back);
  if (face.second) return h("span.band", { "data-colour": face.second }, deck.colours[face.second]);
  return mark && h("span.band", mark);
}

/** @param {Deck} deck @param {string} card @param {string} name what a screen reader says */
export function cardFace(deck, card, name = spokenName(deck, card)) {
  const [face, back] = facesOf(deck, card);
  const { sign, label } = deck.kinds[face.kind];
  return h(
    "span.face",
    { "data-colour": face.colour ?? "none", role: "img", "aria-label": name },
    h("span.emblem", printed(sign)),
    h(
      "span.corner",
      printed(sign),
      h("span", face.colour ? deck.colours[face.colour] : label),
      band(deck, face, back),
    ),
    face.colour && label && h("span.label.one-line", label),
  );
}

export const cardBack = (name = "Rückseite") =>
  h("span.face.back", { role: "img", "aria-label": name }, h("span.emblem", h("span", "Una")));

/** @param {Deck} deck @param {string} card */
export const cardPicture = (deck, card) => h("span.card", cardFace(deck, card));

/** Each side as a picture, with what it does. @param {Deck} deck @param {string} card */
export const explanation = (deck, card) =>
  h(
    "span.explanation",
    ...card.split("/").flatMap((name, side) => {
      const { spoken, kind } = deck.faces[name];
      const heading = h("b", `${side ? "Rückseite: " : ""}${spoken}`);
      return [cardPicture(deck, name), h("span", heading, deck.kinds[kind].about)];
    }),
  );
