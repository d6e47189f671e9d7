// The cards in the hand as single things, so that of two alike the tapped one leaves. A card that
// the player has laid leaves a gap for a moment: the next one is still where they are aiming.

import { facesOf } from "./cards.js";
import { changed } from "./state.js";
import { memory } from "./tables.js";
import { ascribe } from "./taps.js";

const GAP_MS = 700;
let [lastId, closing] = [0, 0];

/** @param {Memory} kept */
function closeGapsSoon(kept) {
  clearTimeout(closing);
  closing = setTimeout(() => {
    if (kept.held.some(({ stage }) => stage === "sent" || stage === "next")) {
      return closeGapsSoon(kept);
    }
    kept.held = kept.held.filter(({ stage }) => stage !== "gone");
    ascribe(true);
    changed();
  }, GAP_MS);
}

/** The hand in its order, gaps included. @param {Table} table */
export function heldCards(table) {
  const [kept, unmatched] = [memory(table), [...table.hand]];
  const isLeaving = (/** @type {Held} */ { stage }) =>
    Number(stage === "sent" || stage === "given");
  const staying = [...kept.held]
    .sort((a, b) => isLeaving(a) - isLeaving(b))
    .filter((held) => {
      if (held.stage === "gone") return true;
      const index = unmatched.indexOf(held.card);
      if (index >= 0) return unmatched.splice(index, 1);
      if (held.stage !== "sent") return false;
      held.stage = "gone";
      closeGapsSoon(kept);
      return true;
    });
  const rank = (/** @type {Held} */ { card }) => facesOf(table.deck, card)[0]?.rank;
  kept.held = [...staying, ...unmatched.map((card) => ({ id: ++lastId, card }))].sort(
    (a, b) => rank(a) - rank(b) || a.card.localeCompare(b.card) || a.id - b.id,
  );
  return kept.held;
}
