// A running round. Every part has a fixed place and size, whatever happens in the game.

import { groupView } from "./actions.js";
import { cardBack, cardFace, spokenName } from "./cards.js";
import { button, classes, h, svg } from "./dom.js";
import { handView } from "./hand.js";
import {
  explain,
  intent,
  mayCallAhead,
  movesFor,
  offer,
  openChoice,
  play,
  slotMoves,
  willCall,
} from "./moves.js";
import { seatsView } from "./seats.js";
import { changed, holdsCards, isMyTurn } from "./state.js";
import { lastLines } from "./tables.js";
import { isTextShown } from "./talk.js";

const CLOCKWISE = "M14 20Q50 2 86 20m-4-8 4 8-9 1M86 80Q50 98 14 80m4 8-4-8 9-1";

/** @param {Table} table */
function pilesView(table) {
  const { deck, top, colour, debt, direction } = table;
  const [draw] = movesFor(table, "draw");
  const way = direction > 0 ? "im Uhrzeigersinn" : "gegen den Uhrzeigersinn";
  return h(
    "div",
    { id: "middle" },
    h(
      "div.piles",
      {},
      svg(
        "svg",
        {
          class: classes({ direction: true, reversed: direction < 0 }),
          viewBox: "0 0 100 100",
          role: "img",
          "aria-label": `Gespielt wird ${way}`,
        },
        svg("path", { d: CLOCKWISE }),
      ),
      button(
        `pile ${draw?.[3] ?? ""}`,
        () => draw && play(table, draw),
        {
          id: "pile",
          class: classes({ card: true, playable: draw }),
          "aria-disabled": !draw,
        },
        cardBack(debt ? "Stapel, Strafe" : "Stapel"),
        debt && h("span.debt", {}, debt),
      ),
      button(
        "top",
        explain,
        {
          id: "top",
          class: "card",
          "data-card": top,
        },
        cardFace(deck, top, `Oben: ${spokenName(deck, top)}`),
        colour &&
          !deck.faces[top].colour &&
          h("span.wish", { "data-colour": colour }, deck.colours[colour]),
      ),
    ),
    h("p.facts", {}, table.facts.join(" ")),
  );
}

/** @param {Table} table @param {Slot} slot */
function slotView(table, slot) {
  const moves = slotMoves(table, slot);
  const ahead = Boolean(slot.rider) && !moves.length && mayCallAhead(table);
  const label = (moves.length === 1 && moves[0][3]) || slot.label;
  const tapped = () => {
    if (moves.length === 1) play(table, moves[0]);
    else if (moves.length)
      offer(intent.open?.place === slot.place ? null : { place: slot.place, key: "" });
    else if (ahead) intent.callsWith = willCall(table) ? "" : String(table.hand);
    changed();
  };
  const detail = moves.length === 1 && moves[0][4];
  return button(
    `${slot.place} ${label} ${detail}`,
    tapped,
    {
      "data-place": slot.place,
      class: classes({ lit: movesFor(table, slot.place).length }),
      "aria-disabled": !moves.length && !ahead,
      "aria-pressed": ahead && String(willCall(table)),
    },
    label,
    detail && h("small", {}, detail),
  );
}

/** @param {Table} table */
function choicesView(table) {
  const choice = openChoice(table);
  if (!choice) return null;
  const buttons = choice.moves.map((move) => {
    const [place, key, line, label, detail] = move;
    const colour = place !== "card" && key;
    const text =
      place === "card" || label ? [label || "Legen", detail && h("small", {}, detail)] : [detail];
    return button(line, () => play(table, move), { "data-colour": colour }, ...text);
  });
  return h(
    "div.overlay",
    { id: "choices", role: "group", "aria-labelledby": "choice", "data-key": choice.title },
    h("h2", { id: "choice" }, choice.title),
    h(
      "div",
      { class: classes({ many: buttons.length > 6, ways: intent.open?.place === "card" }) },
      ...buttons,
    ),
    choice.optional && button("cancel", () => offer(null), { class: "link" }, "Doch nicht"),
  );
}

/** @param {Table} table */
const noticeView = ({ notice }) =>
  notice && h("div.notice", { id: "notice", role: "status" }, groupView(notice));

/** @param {Table} table */
function storyView(table) {
  const { lesson } = table;
  // The full text, where it shows, is read aloud already.
  const live = isTextShown() ? "off" : "polite";
  const lines = lastLines(table).map((line) => h("p", { "data-key": line }, line));
  return h(
    "div",
    { id: "story" },
    h(
      "div",
      { id: "ticker", role: "log", "aria-label": "Letzte Züge", "aria-live": live },
      ...lines,
    ),
    lesson &&
      h(
        "div",
        { id: "lesson", role: "status", tabindex: 0 },
        h("b", {}, lesson.heading),
        h("p", {}, lesson.text),
      ),
    holdsCards(table) && noticeView(table),
    h(
      "p",
      { id: "status", class: classes({ mine: isMyTurn(table) }), "aria-live": live },
      table.status,
    ),
    h("div.track", {}, h("div", { id: "timer" })),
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
    h("div", { id: "arena" }, seatsView(table), pilesView(table)),
    choicesView(table),
    storyView(table),
    plays ? handView(table) : noticeView(table),
    plays &&
      h(
        "div",
        { id: "bar", role: "group", "aria-label": "Züge" },
        ...table.deck.slots.map((slot) => slotView(table, slot)),
      ),
  );
}
