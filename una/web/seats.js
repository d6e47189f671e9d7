// The seats around the table, clockwise in playing order from the player's own at the bottom.

import { openPerson } from "./actions.js";
import { avatar, nameAmong, shortName } from "./avatars.js";
import { facesOf, miniature, spokenName } from "./cards.js";
import { button, classes, h, svg } from "./dom.js";
import { icon } from "./icons.js";
import { marksOf, wordsOf } from "./marks.js";

/** @type {Record<string, [mark: string, spoken: string]>} */
const CALLS = {
  open: [" …", "kann noch rufen"],
  called: ["!", "hat gerufen"],
  forgotten: ["?", "hat nicht gerufen"],
};
const MOST_BACKS = 14;
const FAN_DEGREES = { apart: 10, whole: 62 };
const [ROOMY_SEATS, CROWD] = [4, 8];

/** A fan that grows denser, and no wider. @param {number} count */
function backsView(count) {
  const shown = Math.min(count, MOST_BACKS);
  const apart = Math.min(FAN_DEGREES.apart, FAN_DEGREES.whole / shown);
  const backs = Array.from({ length: shown }, (_, index) =>
    svg(
      "g",
      { transform: `rotate(${(index - (shown - 1) / 2) * apart} 0 46)` },
      svg("rect", { x: -8, y: 0, width: 16, height: 23, rx: 2 }),
      svg("path", { d: "M0 7l4 4.5L0 16l-4-4.5z" }),
    ),
  );
  return svg("svg", { class: "backs", viewBox: "-30 -1 60 31", "aria-hidden": "true" }, ...backs);
}

/** @param {Deck} deck @param {string[]} cards */
export const openView = (deck, cards) =>
  h(
    "span.open",
    ...cards.map((card) =>
      miniature(deck, facesOf(deck, card)[0], {
        role: "img",
        "aria-label": spokenName(deck, card),
        "data-card": card,
      }),
    ),
  );

/** @param {Picture} table @param {number} seat @param {number[]} hurt @returns {import("./avatars.js").Mood} */
function moodOf({ names, counts, calls, away }, seat, hurt) {
  if (away?.includes(names[seat])) return "asleep";
  if (counts[seat] === null || hurt.includes(seat) || calls?.[seat] === "forgotten") return "sad";
  return counts[seat] === 0 || calls?.[seat] === "called" ? "glad" : "calm";
}

/** @param {Picture} table @param {number} seat @param {{ hurt?: number[], id?: string, holding?: Child }} how */
export function seatView(table, seat, { hurt = [], id, holding }) {
  const [name, count, call] = [table.names[seat], table.counts[seat], table.calls?.[seat] ?? ""];
  const [out, away] = [count === null, table.away?.includes(name)];
  const [notes, standIn] = [
    out ? [] : (table.notes?.[seat] ?? []),
    table.stand_ins?.includes(seat),
  ];
  const words = out ? ["raus"] : [...(away && !standIn ? ["weg"] : []), ...wordsOf(notes)];
  const cards = `${count} ${count === 1 ? "Karte" : "Karten"}`;
  const kind = name.slice(0, -shortName(name).length).replace("-", ", ");
  const [current, role] = [table.waiting?.includes(seat), table.roles?.[name]];
  return h(
    "div.seat",
    {
      id,
      role: "listitem",
      class: classes({ out, away }),
      "aria-current": current,
      "data-team": table.team_of?.[seat],
    },
    h(
      "span.bust",
      avatar(name, { mood: moodOf(table, seat, hurt) }),
      current &&
        svg(
          "svg",
          { class: "clock", viewBox: "0 0 40 40", "aria-hidden": "true" },
          svg("circle", { cx: 20, cy: 20, r: 18.5, pathLength: 100 }),
        ),
      !out && h("span.count", { role: "img", "aria-label": kind + cards }, String(count)),
      h(
        "span.marks",
        standIn &&
          h(
            "span.stand-in",
            { role: "img", "aria-label": "Ein Bot vertritt", title: "Ein Bot vertritt" },
            avatar(name, { bot: true }),
          ),
        ...marksOf(notes),
      ),
      role && h("span.host", { role: "img", "aria-label": role, title: role }, icon("crown")),
      table.giving === seat && h("span.tag", icon("gift")),
      CALLS[call] &&
        !out &&
        h(
          "span.call",
          { role: "img", "aria-label": CALLS[call][1], "data-call": call },
          table.deck.call + CALLS[call][0],
        ),
    ),
    h("b.one-line", { title: name }, seat === table.you ? "Du" : nameAmong(name, table.names)),
    words.length > 0 && h("small", words.join(", ")),
    id &&
      seat !== table.you &&
      button("person", () => openPerson(name), { class: "whose", "aria-label": name }),
    holding,
  );
}

/** @param {Table} table @param {number[]} hurt @param {boolean} withOwn else it stands by the hand */
export function seatsView(table, hurt, withOwn) {
  const count = table.names.length;
  const [own, ...others] = table.names.map((_, step) => {
    const seat = ((table.you ?? 0) + step) % count;
    const holding = step > 0 && count <= ROOMY_SEATS && backsView(table.counts[seat] ?? 0);
    return seatView(table, seat, { hurt, id: `seat-${seat}`, holding });
  });
  const side = Math.floor(others.length / 3);
  const topEnd = others.length - side;
  return h(
    "div",
    { id: "seats", role: "list", "aria-label": "Plätze in Sitzreihenfolge", tabindex: 0 },
    withOwn && h("div.near", own),
    h("div.left", ...others.slice(0, side)),
    h("div.far", ...others.slice(side, topEnd)),
    h("div.right", ...others.slice(topEnd)),
  );
}

/** @param {Table} table */
export const crowding = ({ names: { length } }) =>
  length <= ROOMY_SEATS ? "roomy" : length < CROWD ? "snug" : "crowded";
