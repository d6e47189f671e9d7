// The room that the player stands in, and the tables near it. Both are asked for, and only while
// they show, so that a crowd's comings and goings cost the server nothing here.

import { actionButton, actionList, openPerson, send } from "./actions.js";
import { avatar, shortName } from "./avatars.js";
import { inTurn } from "./crowd.js";
import { button, classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { recall, remember } from "./memory.js";
import { ask, ignoreOffline, on, plainLines } from "./mud.js";
import { noticeViews } from "./notices.js";
import { drawnView, partsView, personButton } from "./parts.js";
import { closeSheets, openSheet } from "./sheets.js";
import { changed, currentTable, state } from "./state.js";
import { show } from "./talk.js";

const LIVELY_MS = 2500;
const QUIET_MS = 10000;
const MURMUR_LINES = 2;
const MOST_FACES = 5;
let askedAt = 0;
let stale = false;
/** Whether the room has yet to be seen on this connection. */
let returning = false;

/** The server keeps a seat over a dropped link, but not an onlooker. @param {Hall} tavern */
async function watchAgain({ tables }) {
  const watched = tables.find(({ id, here }) => here && id === recall("watching"));
  returning = false;
  if (watched && !currentTable()) await send(watched.watch);
}

export async function lookAround() {
  [askedAt, stale] = [performance.now(), false];
  try {
    const [me, room, tavern] = await Promise.all(
      ["Page.Me", "Page.Room", "Page.Tavern"].map((name) => ask(name)),
    );
    if (me) Object.assign(state, { me, room, tavern });
    changed();
    if (me && returning) await watchAgain(tavern);
  } catch (error) {
    ignoreOffline(error);
  }
}

const isShown = () => state.me && !currentTable() && !document.hidden;

setInterval(() => {
  if (isShown() && performance.now() - askedAt > (stale ? LIVELY_MS : QUIET_MS)) lookAround();
}, 500);

/** @param {[string, any]} message */
const outdates = ([name, data]) =>
  ["Room.Info", "token"].includes(name) ||
  (name === "Page.Table" && Boolean(data[1]?.deck)) ||
  (name === "Page.Stale" && !data) ||
  (name === "Page.Said" && data[0] === "notice");

on("frame", (/** @type {[string, any][]} */ messages) => {
  const has = (/** @type {string} */ wanted) => messages.some(([name]) => name === wanted);
  const lines = messages.flatMap(([name, data]) => (name === "text" ? plainLines(data) : []));
  stale ||= lines.length > 0;
  const shownAlready = has("Room.Info") || has("done") || has("Page.Said") || currentTable();
  state.murmur = shownAlready ? [] : [...state.murmur, ...lines].slice(-MURMUR_LINES);
  returning ||= has("venue");
  const table = currentTable();
  const watching = table && !table.seated ? table.id : undefined;
  if (!returning && state.me && watching !== recall("watching")) remember("watching", watching);
  if (messages.some(outdates) || (has("done") && isShown())) inTurn(messages, lookAround);
});

let roomId = "";
on("Room.Info", ({ id }) => {
  if (id !== roomId) closeSheets();
  roomId = id;
});

/** What stands first in a room, and at its tables between rounds. */
export const newsViews = () => [...noticeViews(), ...partsView(state.room?.parts ?? [])];

/** @param {string} name @param {Action[]} actions */
const chips = (name, actions) =>
  h("div.chips", { role: "group", "aria-label": name }, ...actions.map((one) => actionButton(one)));

/** @param {Poster} poster */
export const posterView = ({ picture }) =>
  picture ? drawnView(picture) : h("div.poster", { "aria-hidden": "true" }, icon("play"));

/** @param {TableEntry} table */
function companyView({ people, bots, running }) {
  const names = [
    ...people.map(shortName),
    ...(bots ? [bots > 1 ? `${bots} Bots` : "ein Bot"] : []),
  ];
  const draw = () => [h("div.crowd", ...people.map((name) => personButton(name)))];
  return button(
    "people",
    () => (people.length > 1 ? openSheet({ title: "Am Tisch", draw }) : openPerson(people[0])),
    { class: "people" },
    h("span.faces", ...people.slice(0, MOST_FACES).map((name) => avatar(name))),
    h("span", names.join(", "), running && h("small", "Eine Runde läuft.")),
  );
}

/** @param {TableEntry} table @param {Action[]} handling */
function tableView(table, handling) {
  const { id, name, where, poster, people, actions } = table;
  return h(
    "li.box.game",
    { "data-key": id, class: classes({ lively: people.length }) },
    posterView(poster),
    h(
      "div.about",
      h("h3", poster.title),
      poster.line && h("p", poster.line),
      people.length > 0 && companyView(table),
    ),
    h("div.way", h("small", name, where && ` · ${where}`), chips(name, [...handling, ...actions])),
  );
}

/** @param {Thing} thing */
const thingView = ({ id, name, status, look, actions }) =>
  h(
    "li.entry",
    { "data-key": id },
    h("div", h("h3", name), status && h("small", status)),
    chips(name, [look, ...actions]),
  );

/** @param {Hall} tavern */
function welcomeView({ quick, tables }) {
  if (!quick) return null;
  const leadsThere = (/** @type {Action} */ { lines }) => String(lines) === String(quick.lines);
  const table = tables.find(({ actions }) => actions.some(leadsThere)) ?? tables[0];
  return h(
    "div.welcome-in",
    { "data-key": "quick" },
    table && posterView(table.poster),
    actionButton({ ...quick, primary: true }, { id: "quick" }),
  );
}

/** @param {Room} room @param {Thing[]} things */
function surroundingsView({ people, crowd, description, exits }, things) {
  const unnamed = crowd - people.length;
  return h(
    "section.box.surroundings",
    { "data-key": "surroundings" },
    h("h2", "Um Dich herum"),
    h("p.prose", description),
    crowd > 0 &&
      h(
        "div.crowd",
        ...people.map((name) => personButton(name)),
        unnamed > 0 && h("small", `und ${unnamed} mehr`),
      ),
    things.length > 0 && h("ul", ...things.map(thingView)),
    actionList(exits.map((exit) => ({ ...exit, icon: "door" }))),
  );
}

/** @param {Room} room @param {Hall} tavern */
export function roomView(room, tavern) {
  const tableIds = new Set(tavern.tables.map(({ id }) => id));
  /** @param {string} heading @param {TableEntry[]} tables */
  const section = (heading, tables) =>
    tables.length > 0 &&
    h(
      "section",
      { "data-key": heading },
      h("h2", heading),
      h(
        "ul.games",
        ...tables.map((table) =>
          tableView(table, room.things.find(({ id }) => id === table.id)?.actions ?? []),
        ),
      ),
    );
  const tiles = [...tavern.offers, ...room.tiles];
  return h(
    "div.hall",
    { "data-key": `room ${room.name}` },
    h(
      "div.scrolling",
      ...newsViews(),
      welcomeView(tavern),
      h(
        "div.offers",
        { "data-key": "offers" },
        ...tiles.map((tile) => actionButton(tile, { class: "solid" })),
      ),
      section(
        "Hier im Raum",
        tavern.tables.filter(({ here }) => here),
      ),
      section(
        "Weitere Tische",
        tavern.tables.filter(({ here }) => !here),
      ),
      surroundingsView(
        room,
        room.things.filter(({ id }) => !tableIds.has(id)),
      ),
    ),
    button(
      "murmur",
      () => show("text"),
      { class: "murmur", hidden: state.murmur.length === 0 },
      ...state.murmur.map((line) => h("span.one-line", line)),
    ),
  );
}
