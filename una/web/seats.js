// The seats around the table, clockwise in playing order from the player's own at the bottom.

import { classes, h } from "./dom.js";
import { icon } from "./icons.js";

/** @type {Record<string, [mark: string, spoken: string]>} */
const CALLS = {
  open: [" …", "kann noch rufen"],
  called: ["!", "hat gerufen"],
  forgotten: ["?", "hat nicht gerufen"],
};

const MOST_BACKS = 10;
const ROOMY_SEATS = 4;

/** @param {number} count */
const backsView = (count) =>
  h("span.backs", {}, ...Array.from({ length: Math.min(count, MOST_BACKS) }, () => h("i")));

/** @param {Table} table @param {number} seat */
function seatView(table, seat) {
  const [name, count, call] = [table.names[seat], table.counts[seat], CALLS[table.calls[seat]]];
  const [out, away] = [count === null, table.away.includes(name)];
  const notes = out ? ["raus"] : [...(away ? ["weg"] : []), ...(table.notes[seat] ?? [])];
  const cards = `${count} ${count === 1 ? "Karte" : "Karten"}`;
  const own = seat === table.you;
  // The first part of `Bot-Berta` goes beside the count, where there is room for it.
  const [, kind, shown] = own ? ["", "", "Du"] : (name.match(/^(?:(.+?)-)?(.*)$/) ?? []);
  return h(
    "div.seat",
    {
      id: `seat-${seat}`,
      role: "listitem",
      class: classes({ out, away }),
      "aria-current": table.waiting.includes(seat),
    },
    !own && table.names.length <= ROOMY_SEATS && backsView(count ?? 0),
    h("b", { title: name }, shown),
    !out &&
      h(
        "span.count",
        { role: "img", "aria-label": kind ? `${kind}, ${cards}` : cards },
        kind && h("small", {}, kind),
        icon("cards"),
        String(count),
      ),
    notes.length > 0 && h("small", {}, notes.join(", ")),
    call &&
      !out &&
      h(
        "span.call",
        { role: "img", "aria-label": call[1], "data-call": table.calls[seat] },
        table.deck.call + call[0],
      ),
  );
}

/** @param {Table} table */
export function seatsView(table) {
  const count = table.names.length;
  const [own, ...others] = table.names.map((_, step) =>
    seatView(table, ((table.you ?? 0) + step) % count),
  );
  const side = Math.floor(others.length / 3);
  const topEnd = others.length - side;
  return h(
    "div",
    {
      id: "seats",
      role: "list",
      "aria-label": "Plätze in Sitzreihenfolge",
      tabindex: 0,
      class: classes({ crowded: count > 7 }),
    },
    h("div.near", {}, own),
    h("div.left", {}, ...others.slice(0, side)),
    h("div.far", {}, ...others.slice(side, topEnd)),
    h("div.right", {}, ...others.slice(topEnd)),
  );
}
