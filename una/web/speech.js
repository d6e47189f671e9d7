// A few words said at the table show beside the face of whoever says them.

import { centre, float, keepInside, rectOf, seatRect } from "./air.js";
import { all, h } from "./dom.js";
import { on } from "./mud.js";
import { currentTable } from "./state.js";

// Anything longer is left to the chat.
const MOST_LETTERS = 60;
const [SHORTEST_MS, MS_PER_LETTER] = [3500, 45];

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {Element} bubble */
function isInTheWay(bubble) {
  const own = bubble.getBoundingClientRect();
  const needed = ["#header", "#top", "#hand", "#choices", "#reading button"].map(rectOf);
  return needed.some((rect) => rect && overlap(own, rect));
}

/** Above the face or else below it. @param {number} seat @param {DOMRect} face @param {string} words @param {number} ms */
function place(seat, face, words, ms) {
  const [x] = centre(face);
  for (const side of /** @type {const} */ (["top", "bottom"])) {
    const bubble = h("span.spoken", { "data-by": seat, "data-side": side }, words);
    float(bubble, x, face[side], ms);
    bubble.style.setProperty("--tail", `${x - keepInside(bubble, x)}px`);
    if (!isInTheWay(bubble)) return true;
    bubble.remove();
  }
  return false;
}

on("Page.Said", (/** @type {Said} */ [kind, speaker, text]) => {
  const seat = currentTable()?.names?.indexOf(speaker) ?? -1;
  const [face, words] = [seatRect(seat), text.slice(text.indexOf(": ") + 2)];
  for (const old of all(`.spoken[data-by="${seat}"]`)) old.remove();
  const fits = kind === "say" && words.length <= MOST_LETTERS;
  if (fits && face && place(seat, face, words, SHORTEST_MS + MS_PER_LETTER * text.length)) return;
  // A bubble hides the note that talk.js shows of any speech, and this one needs it.
  if (kind !== "emote") for (const other of all(".spoken")) other.remove();
});
