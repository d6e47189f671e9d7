// One card, drawn from the deck's description. All that play depends on stands in the top left
// corner, which a full hand leaves uncovered.

import { h } from "./dom.js";
import { hasIcon, icon } from "./icons.js";

/** @param {Deck} deck @param {string} card */
export const facesOf = (deck, card) => card.split("/").map((name) => deck.faces[name]);

/** @param {Deck} deck @param {string} card */
export function spokenName(deck, card) {
  const [face, back] = facesOf(deck, card);
  return back ? `${face.spoken}, Rückseite ${back.spoken}` : face.spoken;
}

/** @param {string} tag @param {string} sign */
function printed(tag, sign) {
  const parts = [...sign];
  return h(
    tag,
    { "data-length": Math.min(parts.length, 4) },
    ...parts.map((part) => (hasIcon(part) ? icon(part) : part)),
  );
}

/** The back of a two-faced card, its second colour, or its mark. @param {Deck} deck @param {Face} face @param {Face} [back] */
function band(deck, face, back) {
  const { mark } = deck.kinds[face.kind];
  if (back) {
    const initials = back.colour ? `${deck.colours[back.colour].slice(0, 2)} ` : "";
    const sign = printed("span", deck.kinds[back.kind].sign);
    return h("span.band", { "data-colour": back.colour ?? "none" }, initials, sign);
  }
  if (face.second) return h("span.band", { "data-colour": face.second }, deck.colours[face.second]);
  return mark && h("span.band", {}, mark);
}

/** @param {Deck} deck @param {string} card @param {string} name what a screen reader says */
export function cardFace(deck, card, name = spokenName(deck, card)) {
  const [face, back] = facesOf(deck, card);
  const { sign, label } = deck.kinds[face.kind];
  return h(
    "span.face",
    { "data-colour": face.colour ?? "none", role: "img", "aria-label": name },
    h("span.emblem", {}, printed("span.sign", sign)),
    h(
      "span.corner",
      {},
      printed("span.sign", sign),
      h("span", {}, face.colour ? deck.colours[face.colour] : label),
      band(deck, face, back),
    ),
    face.colour && label && h("span.label", {}, label),
  );
}

export const cardBack = (name = "Rückseite") =>
  h(
    "span.face.back",
    { role: "img", "aria-label": name },
    h("span.emblem", {}, h("span", {}, "Una")),
  );

/** @param {Deck} deck @param {string} card */
export const cardPicture = (deck, card) => h("span.card", {}, cardFace(deck, card));

/** @param {Deck} deck @param {string} card */
export function explanation(deck, card) {
  const about = facesOf(deck, card).map((face, side) =>
    h(
      "p",
      {},
      h("b", {}, `${side ? "Rückseite: " : ""}${face.spoken}`),
      deck.kinds[face.kind].about,
    ),
  );
  return h("div.explanation", {}, cardPicture(deck, card), h("div", {}, ...about));
}
