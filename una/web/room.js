// The room that the player stands in, and the tables near it. Both are asked for, and only while
// they show, so that a crowd's comings and goings cost the server nothing here.

import { actionButton, actionList } from "./actions.js";
import { button, classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { ask, Offline, on, plainLines } from "./mud.js";
import { noticeViews } from "./notices.js";
import { partsView, personButton } from "./parts.js";
import { closeSheets } from "./sheets.js";
import { changed, currentTable, state } from "./state.js";
import { show } from "./talk.js";

const LIVELY_MS = 2500;
const QUIET_MS = 10000;
const MURMUR_LINES = 2;
let askedAt = 0;
let stale = false;

export async function lookAround() {
  [askedAt, stale] = [performance.now(), false];
  try {
    const [me, room, tavern] = await Promise.all(
      ["Page.Me", "Page.Room", "Page.Tavern"].map((name) => ask(name)),
    );
    if (me) Object.assign(state, { me, room, tavern });
    changed();
  } catch (error) {
    if (!(error instanceof Offline)) throw error;
  }
}

const isShown = () => state.me && !currentTable() && !document.hidden;

setInterval(() => {
  if (isShown() && performance.now() - askedAt > (stale ? LIVELY_MS : QUIET_MS)) lookAround();
}, 500);

on("frame", (/** @type {[string, any][]} */ messages) => {
  const has = (/** @type {string} */ wanted) => messages.some(([name]) => name === wanted);
  const lines = messages.flatMap(([name, data]) => (name === "text" ? plainLines(data) : []));
  stale ||= lines.length > 0;
  const shownAlready = has("Room.Info") || has("done") || currentTable();
  state.murmur = shownAlready ? [] : [...state.murmur, ...lines].slice(-MURMUR_LINES);
  const isOutdated = messages.some(
    ([name, data]) =>
      (name === "Page.Stale" && !data) || (name === "Page.Said" && data[0] === "notice"),
  );
  if (has("Room.Info") || has("token") || isOutdated || (has("done") && isShown())) lookAround();
});

let roomId = "";
on("Room.Info", ({ id }) => {
  if (id !== roomId) closeSheets();
  roomId = id;
});

/** @param {Entry & Partial<Tavern["tables"][number]>} entry @param {Action[]} more */
const entryView = ({ id, name, status, people, where, running, actions }, more = []) =>
  h(
    "li.box.entry",
    { "data-key": id, class: classes({ table: running !== undefined }) },
    h(
      "div",
      {},
      h("h3", {}, name),
      status && h("p", {}, status, where && h("span.where", {}, ` · ${where}`)),
      people && h("p.people", {}, icon("people"), people),
      running && h("small", {}, "Eine Runde läuft."),
    ),
    h(
      "div.chips",
      { role: "group", "aria-label": name },
      ...[...more, ...actions].map((action) => actionButton(action)),
    ),
  );

/** What stands first in a room, and at its tables between rounds. */
export const newsViews = () => [...noticeViews(), ...partsView(state.room?.parts ?? [])];

/** @param {Room} room @param {Tavern} tavern */
export function roomView(room, tavern) {
  const tableIds = new Set(tavern.tables.map(({ id }) => id));
  // Of what any thing offers, a table needs only what is not about looking at it.
  const handling = (/** @type {string} */ id) =>
    room.things.find((thing) => thing.id === id)?.actions;
  const tables = tavern.tables.map((table) => entryView(table, handling(table.id)));
  const things = room.things
    .filter(({ id }) => !tableIds.has(id))
    .map((thing) => entryView(thing, [thing.look]));
  const here = tavern.tables.filter((table) => table.here).length;
  return h(
    "div.hall",
    { "data-key": `room ${room.name}` },
    h(
      "div.scrolling",
      {},
      ...newsViews(),
      h("div.offers", {}, ...[...tavern.offers, ...room.tiles].map((offer) => actionButton(offer))),
      here > 0 && h("h2", { "data-key": "here" }, "Hier im Raum"),
      here > 0 && h("ul.entries", { "data-key": "here" }, ...tables.slice(0, here)),
      tables.length > here && h("h2", { "data-key": "far" }, "Weitere Tische"),
      tables.length > here && h("ul.entries", { "data-key": "far" }, ...tables.slice(here)),
      h(
        "div.surroundings",
        { "data-key": "surroundings" },
        h("h2", {}, "Um Dich herum"),
        h("div.crowd", {}, ...room.people.map((name) => personButton(name))),
        h("p.prose", {}, room.description),
        actionList(room.exits),
      ),
      things.length > 0 && h("ul.entries", { "data-key": "things" }, ...things),
    ),
    button(
      "murmur",
      () => show("text"),
      { class: "murmur", hidden: state.murmur.length === 0 },
      ...state.murmur.map((line) => h("span", {}, line)),
    ),
  );
}
