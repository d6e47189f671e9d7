// Making moves, with a choice first where a card or a button can mean several. A tap that comes
// while the player's last move is still under way waits for its answer, and counts then.

import { sayIfOffline, send } from "./actions.js";
import { spokenName } from "./cards.js";
import { heldCards } from "./held.js";
import { launch } from "./motion.js";
import { changed, currentTable, holdsCards } from "./state.js";
import { memory } from "./tables.js";
import { showIgnored } from "./taps.js";

export const intent = {
  /** The card or slot whose ways are on show. @type {{ place: string, held?: Held } | null} */
  open: null,
  /** The hand with which the player chose to call along with the next card. */
  callsWith: "",
  /** The card that is being explained. */
  explained: "",
};
const GLANCE_MS = 1500;
// Calls and slaps are races, and do not wait for these.
const IN_TURN = ["card", "draw", "pass", "choice", "challenge"];
/** The places whose move has not been answered yet. @type {Set<string>} */
const underWay = new Set();
/** @type {(() => void)[]} */
const waiting = [];

const isBusy = () => IN_TURN.some((place) => underWay.has(place));

/** @param {() => void} deed */
function inTurn(deed) {
  if (isBusy()) waiting.push(deed);
  else deed();
}

/** @param {Table} table @param {string} place @param {string} [key] */
export const movesFor = (table, place, key) =>
  // Once an alarm is raised the table stands still, and its offers are those from before.
  memory(table).claim?.alarm
    ? []
    : table.moves.filter((move) => move[0] === place && (!key || move[1] === key));

/** What is lit. A card that is said to be laid puts all out, be it real or not. @type {typeof movesFor} */
export const shownMoves = (table, place, key) =>
  memory(table).claim ? [] : movesFor(table, place, key);

/** @param {Table} table */
export const isGiving = ({ giving }) => typeof giving === "number";

/** @param {Table} table */
export const mayCallAhead = (table) =>
  table.hand.length === 2 &&
  !table.lesson &&
  !isGiving(table) &&
  shownMoves(table, "card").length > 0;

/** @param {Table} table */
export const willCall = (table) => mayCallAhead(table) && intent.callsWith === String(table.hand);

/** @param {Table} table @param {Move} move @param {Held} [held] the very card, of several alike */
export async function play(table, [place, , line], held) {
  if (underWay.has(place)) return;
  const rider = held && willCall(table) && table.deck.slots.find((slot) => slot.rider)?.rider;
  const land = held && !isGiving(table) && launch(table, held);
  if (held) held.stage = land ? "sent" : "given";
  underWay.add(place);
  intent.open = null;
  changed();
  const accepted = await send([rider ? `${line} ${rider}` : line]).catch(sayIfOffline);
  underWay.delete(place);
  heldCards(table);
  if (held?.stage === "sent" || (held && !accepted)) delete held.stage;
  if (land) land();
  while (waiting.length && !isBusy()) waiting.shift()?.();
  changed();
}

/** @param {{ place: string, held?: Held } | null} open */
export function offer(open) {
  intent.open = open;
  if (!open) dismiss();
  changed();
}

/** @param {HTMLElement} element */
export function explain(element) {
  intent.explained = element.dataset.card ?? "";
  changed();
}

/** Put away what lies over the felt only to be read. */
export function dismiss() {
  const table = currentTable();
  const kept = table && memory(table);
  if (intent.explained || kept?.exhibit) changed();
  intent.explained = "";
  delete kept?.exhibit;
}

/** A tap that was on its way when an exhibit came is not one that puts it away. */
export function dismissIfRead() {
  const table = currentTable();
  const shownAt = (table && memory(table).exhibit?.at) ?? -Infinity;
  if (intent.explained || performance.now() - shownAt > GLANCE_MS) dismiss();
}

/** A card's way that has a label costs something, and is shown before it is taken. @param {Table} table @param {Held} held @param {HTMLElement} element */
export function tapCard(table, held, element) {
  if (held.stage && held.stage !== "given") return;
  const early = isBusy();
  if (early) held.stage = "next";
  inTurn(() => {
    if (held.stage === "next") delete held.stage;
    const moves = element.isConnected ? movesFor(table, "card", held.card) : [];
    if (moves.length === 0) (early ? showIgnored : explain)(element);
    else if (moves.length === 1 && !moves[0][3]) play(table, moves[0], held);
    else offer({ place: "card", held });
  });
  changed();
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

/** The label of a slot whose move is not its usual one, such as a penalty to draw. @param {Move[]} moves */
export const specialLabel = (moves) => (moves.length === 1 && moves[0][3]) || "";

/** @param {Table} table @param {Slot} slot @param {HTMLElement} element */
function tapCall(table, slot, element) {
  const staying = heldCards(table).filter(({ stage }) => stage !== "sent" && stage !== "gone");
  if (underWay.has("card") && staying.length === 1) {
    play(table, [slot.place, "", slot.rider ?? "", ""]);
  } else {
    inTurn(() => {
      if (movesFor(table, slot.place).length) tapSlot(table, slot, element);
      else if (mayCallAhead(table)) intent.callsWith = String(table.hand);
      else showIgnored(element);
      changed();
    });
  }
}

/** @param {Table} table @param {Slot} slot @param {HTMLElement} element */
export function tapSlot(table, slot, element) {
  const { place } = slot;
  if (underWay.has(place)) return;
  if (slot.rider && !slotMoves(table, slot).length) return tapCall(table, slot, element);
  const seen = specialLabel(slotMoves(table, slot));
  const go = () => {
    const moves = slotMoves(table, slot);
    if (!moves.length || specialLabel(moves) !== seen) showIgnored(element);
    else if (moves.length === 1) play(table, moves[0]);
    else offer({ place });
  };
  if (IN_TURN.includes(place)) inTurn(go);
  else go();
}

/** The slot that a slap on the pile stands for just now, if any. @param {Table} table */
export const slapSlot = (table) =>
  table.deck.slots.find(
    (slot) =>
      slot.line &&
      slotMoves(table, slot).length &&
      (memory(table).claim || movesFor(table, slot.place).length),
  );

/** What is to be chosen from now, if anything. @param {Table} table */
export function openChoice(table) {
  const { place, held } = intent.open ?? {};
  const slot = table.deck.slots.find((slot) => slot.place === place);
  const moves = slot ? slotMoves(table, slot) : held ? movesFor(table, "card", held.card) : [];
  if (moves.length) {
    const title = held ? spokenName(table.deck, held.card) : (slot?.label ?? "");
    return { title, moves, held, optional: true };
  }
  intent.open = null;
  const answers = underWay.has("choice") ? [] : movesFor(table, "choice");
  return answers.length ? { title: table.status, moves: answers, optional: false } : null;
}
