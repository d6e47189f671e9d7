// Making moves: one at a time, with a choice first where a card or a button can mean several.

import { sayIfOffline, send } from "./actions.js";
import { explanation, spokenName } from "./cards.js";
import { note } from "./notes.js";
import { changed, currentTable, holdsCards } from "./state.js";

export const intent = {
  /** The card or slot whose ways are on show. @type {{ place: string, key: string } | null} */
  open: null,
  /** The hand with which the player chose to call along with the next card. */
  callsWith: "",
  /** The card whose move the server has not answered yet. */
  sent: "",
};
/** @type {Set<string>} */
const underWay = new Set();

/** @param {Table} table @param {string} place @param {string} [key] */
export const movesFor = (table, place, key) =>
  table.moves.filter((move) => move[0] === place && (!key || move[1] === key));

/** @param {Table} table */
export const mayCallAhead = (table) =>
  table.hand.length === 2 && !table.lesson && movesFor(table, "card").length > 0;

/** @param {Table} table */
export const willCall = (table) => mayCallAhead(table) && intent.callsWith === String(table.hand);

/** @param {Table} table @param {Move} move */
export async function play(table, [place, key, line]) {
  // Calls and slaps are races, and must not wait for a card to be answered.
  const lane = ["card", "draw", "pass"].includes(place) ? "turn" : place;
  if (underWay.has(lane)) return;
  const rider = table.deck.slots.find((slot) => slot.rider)?.rider;
  const isCard = place === "card";
  underWay.add(lane);
  intent.open = null;
  if (isCard) intent.sent = key;
  changed();
  await send([isCard && willCall(table) ? `${line} ${rider}` : line]).catch(sayIfOffline);
  underWay.delete(lane);
  if (isCard) intent.sent = "";
  changed();
}

/** @param {{ place: string, key: string } | null} open */
export function offer(open) {
  intent.open = open;
  changed();
}

/** @param {HTMLElement} element */
export function explain(element) {
  const [table, card] = [currentTable(), element.dataset.card];
  if (table && card) note(explanation(table.deck, card));
}

/** A card's way that has a label costs something, and is shown before it is taken. @param {Table} table @param {HTMLElement} element */
export function tapCard(table, element) {
  const key = element.dataset.card ?? "";
  const moves = movesFor(table, "card", key);
  if (moves.length === 0) explain(element);
  else if (moves.length === 1 && !moves[0][3]) play(table, moves[0]);
  else offer({ place: "card", key });
}

/** @param {Table} table @param {Slot} slot @returns {Move[]} */
export function slotMoves(table, { place, line, actions }) {
  if (table.phase !== "playing" || !holdsCards(table)) return [];
  if (line) return [[place, "", line, ""]];
  if (!actions) return movesFor(table, place);
  return actions.map(({ label, card, lines = [] }) => [
    place,
    table.deck.faces[card].colour ?? "",
    lines[0],
    label,
  ]);
}

/** What is to be chosen from now, if anything. @param {Table} table */
export function openChoice(table) {
  const { open } = intent;
  const slot = table.deck.slots.find(({ place }) => place === open?.place);
  const moves = slot ? slotMoves(table, slot) : open ? movesFor(table, "card", open.key) : [];
  if (open && moves.length) {
    return { title: slot?.label ?? spokenName(table.deck, open.key), moves, optional: true };
  }
  intent.open = null;
  const answers = movesFor(table, "choice");
  return answers.length ? { title: table.status, moves: answers, optional: false } : null;
}
