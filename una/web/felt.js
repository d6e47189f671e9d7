// A running round. Every part has a fixed place and size, whatever happens in the game.

import { groupView } from "./actions.js";
import { nameAmong } from "./avatars.js";
import { button, classes, h } from "./dom.js";
import { handView } from "./hand.js";
import { icon } from "./icons.js";
import {
  isGiving,
  mayCallAhead,
  shownMoves,
  slotMoves,
  specialLabel,
  tapSlot,
  willCall,
} from "./moves.js";
import { choicesView, readingView, triumphView } from "./overlays.js";
import { pilesView } from "./piles.js";
import { crowding, openView, seatsView, seatView } from "./seats.js";
import "./speech.js";
import { openSeatsView } from "./spread.js";
import { holdsCards, isMyTurn } from "./state.js";
import { memory } from "./tables.js";
import { isTextShown } from "./talk.js";

/** @type {Record<string, string>} */
const ICONS = {
  draw: "draw",
  pass: "onward",
  challenge: "lens",
  call: "horn",
  catch: "eye",
  feint: "mask",
};

/** @param {Table} table @param {Slot} slot */
function slotView(table, slot) {
  const offered = shownMoves(table, slot.place);
  const moves = slot.line || slot.actions ? slotMoves(table, slot) : offered;
  const ahead = Boolean(slot.rider) && !moves.length && mayCallAhead(table);
  const detail = moves.length === 1 && moves[0][4];
  return button(
    slot.place,
    (element) => tapSlot(table, slot, element),
    {
      "data-place": slot.place,
      "data-means": specialLabel(moves),
      class: classes({ lit: offered.length }),
      "aria-disabled": !moves.length && !ahead,
      "aria-pressed": ahead && String(willCall(table)),
    },
    !detail && icon(slot.line ? "hand" : (ICONS[slot.place] ?? "★")),
    specialLabel(moves) || slot.label,
    detail && h("small.one-line", nameAmong(detail, table.names)),
  );
}

/** @param {Table} table */
const noticeView = ({ notice }) =>
  notice && h("div.notice", { id: "notice", role: "status" }, groupView(notice));

/** @param {Table} table */
function storyView(table) {
  const [{ lesson, you }, { lines, claim, hurt }] = [table, memory(table)];
  // The full text, where it shows, is read aloud already.
  const live = isTextShown() ? "off" : "polite";
  const [giving, mine] = [isGiving(table), isMyTurn(table) && !claim];
  return h(
    "div",
    { id: "story", "data-team": table.team_of?.[you ?? -1] },
    you !== null &&
      holdsCards(table) &&
      h("div.near", { role: "list" }, seatView(table, you, { hurt, id: `seat-${you}` })),
    h(
      "div",
      { id: "ticker", role: "log", "aria-label": "Letzte Züge", "aria-live": live },
      ...lines.map((line) => h("p", { "data-key": line }, line)),
    ),
    lesson &&
      h(
        "div",
        { id: "lesson", role: "status", tabindex: 0 },
        h("b", lesson.heading),
        h("p", lesson.text),
        ...(lesson.cards ?? []).map(([label, cards]) =>
          h("div.row", h("small", label), openView(table.deck, cards)),
        ),
      ),
    holdsCards(table) && noticeView(table),
    h(
      "p",
      { id: "status", class: classes({ mine, giving }), "aria-live": live },
      !claim && table.status,
    ),
  );
}

/** @param {Table} table */
export function feltView(table) {
  const plays = holdsCards(table);
  return h(
    "div",
    {
      id: "felt",
      "data-key": table.id,
      class: classes({ dark: table.dark, watching: !plays, teaching: table.lesson }),
    },
    h(
      "div",
      { id: "arena", class: table.hands ? "in-rows" : crowding(table) },
      (table.hands ? openSeatsView : seatsView)(table, memory(table).hurt, !plays),
      pilesView(table),
    ),
    readingView(table),
    choicesView(table),
    storyView(table),
    plays ? handView(table) : noticeView(table),
    plays &&
      h(
        "div",
        { id: "bar", role: "group", "aria-label": "Züge" },
        ...table.deck.slots.map((slot) => slotView(table, slot)),
      ),
    triumphView(table),
  );
}
