// What a rule set keeps at a seat or on the table: drawn where it has a shape, else in words.

import { printed } from "./cards.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const MOST_ON_A_PILE = 5;

/** @type {Record<string, (mark: Mark) => Child[]>} */
const SHAPES = {
  charged: () => [icon("bolt")],
  spent: () => [icon("bolt")],
  chain: () => [icon("chain")],
  pile: ({ amount = 0, colour, text }) => [
    ...Array.from({ length: Math.min(amount, MOST_ON_A_PILE) }, (_, tilt) =>
      h(
        "span.card",
        { "data-tilt": tilt },
        h("span.face", { "data-colour": colour }, h("span.emblem", printed("▯▯"))),
      ),
    ),
    h("span.count", String(amount)),
    h("b", text),
  ],
  gauge: ({ amount = 0, text }) => [
    icon("bolt"),
    h("b", text),
    ...Array.from({ length: Math.min(amount, 8) }, () => h("i")),
  ],
};

/** @param {Note[]} notes */
export const wordsOf = (notes) => notes.filter((note) => typeof note === "string");

/** A shape that is not known here is only spoken: the felt shows it in another way. @param {Note[]} notes */
export const marksOf = (notes) =>
  notes
    .filter((note) => typeof note !== "string")
    .map((mark) =>
      h(
        "span.mark",
        {
          role: "img",
          "aria-label": mark.spoken,
          title: mark.spoken,
          "data-shape": mark.shape,
          "data-colour": mark.colour,
        },
        ...(SHAPES[mark.shape]?.(mark) ?? []),
      ),
    );
