// Keeping each table up to date: the server sends only the fields that a change altered.

import { on } from "./mud.js";
import { closeSheets } from "./sheets.js";
import { changed, currentTable, state } from "./state.js";

// Long enough to see the last card land before the result covers it.
const LINGER_MS = 1200;
const KEPT_LINES = 6;
/** @type {WeakMap<Table, string[]>} */
const logs = new WeakMap();
/** @type {WeakSet<Table>} */
const lingering = new WeakSet();
/** What the next drawing should set in motion. @type {News[]} */
let unshown = [];
let roomId = "";

/** @param {Table} table */
export const lastLines = (table) => logs.get(table) ?? [];

/** @param {Table} table */
export const showsFelt = (table) => table.phase === "playing" || lingering.has(table);

export function takeNews() {
  const news = unshown;
  unshown = [];
  return news;
}

/** @param {Table} table @param {string[]} lines */
function addLines(table, lines) {
  logs.set(table, [...lastLines(table), ...lines].slice(-KEPT_LINES));
}

/** @param {Table} table */
function linger(table) {
  lingering.add(table);
  setTimeout(() => {
    lingering.delete(table);
    changed();
  }, LINGER_MS);
}

on("Page.Table", (/** @type {[string, Partial<Table> | null, News]} */ [id, fields, news]) => {
  if (!fields) {
    state.tables.delete(id);
    return;
  }
  const table = state.tables.get(id) ?? /** @type {Table} */ ({ id });
  const was = table.phase;
  state.tables.set(id, Object.assign(table, fields));
  if (was === "playing" && table.phase === "over") linger(table);
  if (was && was !== "playing" && table.phase === "playing") {
    logs.delete(table);
    if (table.seated) closeSheets();
  }
  addLines(table, news.log ?? []);
  if (table === currentTable()) unshown.push(news);
});

on("Page.Said", ([kind, , text]) => {
  const table = currentTable();
  // A feint has come with the table's own message already.
  if (kind === "emote" && table && lastLines(table).at(-1) !== text) addLines(table, [text]);
});

// A new connection's first room, like any new room, is followed by the tables that still count.
on("venue", () => {
  roomId = "";
});
on("Room.Info", ({ id }) => {
  if (id !== roomId) state.tables.clear();
  roomId = id;
});
