// Keeping each table up to date: the server sends only the fields that a change altered.

import { recall, remember } from "./memory.js";
import { on } from "./mud.js";
import { closeSheets } from "./sheets.js";
import { changed, currentTable, isInRound, state } from "./state.js";
import { ascribe } from "./taps.js";

// The felt stays for the last card and the winner's moment, before the result covers it.
const LINGER_MS = { unwon: 1000, round: 2600, match: 4200 };
const FEINT_MS = 2500;
const EXHIBIT_MS = 12000;
const KEPT_LINES = 6;
const KEPT_DISCARDS = 3;
/** @type {WeakMap<Table, Memory>} */
const memories = new WeakMap();
/** What the next drawing should set in motion. @type {News[]} */
let unshown = [];
let roomId = "";
/** The last round that was dealt at the viewer's own table. @type {Table["round"]} */
let ownRound;

/** What the page remembers of the running round, beside what the server says of it. @param {Table} table */
export function memory(table) {
  const kept = memories.get(table) ?? { lines: [], discards: [], laid: 0, hurt: [], held: [] };
  memories.set(table, kept);
  return kept;
}

/** @param {Table} table */
export const showsFelt = (table) => table.phase === "playing" || Boolean(memory(table).lingers);

export function takeNews() {
  const news = unshown;
  unshown = [];
  return news;
}

/** @param {Table} table @param {string[]} lines */
function addLines(table, lines) {
  if (!lines.length) return;
  memory(table).lines = [...memory(table).lines, ...lines].slice(-KEPT_LINES);
  remember("ticker", [table.id, memory(table).lines]);
}

/** @param {Memory} kept @param {"claim" | "exhibit" | "lingers"} key @param {number} ms */
function forgetAfter(kept, key, ms) {
  const value = kept[key];
  setTimeout(() => {
    if (kept[key] !== value) return;
    delete kept[key];
    changed();
  }, ms);
}

/** @param {Table} table @param {Partial<Table>} fields @param {News} news */
function takeIn(table, fields, { flash, moments = [], exhibit, timer, laid, anew, log = [] }) {
  const kept = memory(table);
  addLines(table, anew ? [anew] : log);
  if (fields.top || fields.counts || fields.moves) delete kept.claim;
  if (flash) {
    const alarm = moments.find(([look]) => look === "alarm")?.[2] ?? "";
    // A feint must not take the place of a real card that is still to be slapped.
    if (!kept.claim?.alarm) kept.claim = { seat: flash[0], face: flash[1], alarm };
    if (!kept.claim.alarm) forgetAfter(kept, "claim", FEINT_MS);
  }
  if (exhibit) {
    kept.exhibit = { ...exhibit, at: performance.now() };
    // A player puts it away with their next tap; an onlooker may never tap.
    if (table.you === null) forgetAfter(kept, "exhibit", EXHIBIT_MS);
  }
  if (timer !== undefined) kept.clock = timer && { timer, at: performance.now() };
  if (laid !== undefined) kept.hurt = [];
  for (const [look, seat] of moments) {
    if (["hit", "catch", "skip"].includes(look) && seat !== null) kept.hurt.push(seat);
  }
}

on("Page.Table", (/** @type {[string, Partial<Table> | null, News]} */ [id, fields, news]) => {
  if (!fields) {
    state.tables.delete(id);
    return;
  }
  const table = state.tables.get(id) ?? /** @type {Table} */ ({ id });
  const { phase, top, dark } = table;
  state.tables.set(id, Object.assign(table, fields));
  const began =
    Boolean(news.anew) || (Boolean(phase) && phase !== "playing" && table.phase === "playing");
  if (began) memories.delete(table);
  // A tournament's table is first seen with its cards dealt; so is any table after a dropped link.
  if (table.seated && table.phase === "playing" && (began || table.round !== ownRound)) {
    ownRound = table.round;
    closeSheets();
  }
  const kept = memory(table);
  const [recalledId, recalled] = recall("ticker") ?? [];
  if (!phase && recalledId === id && table.phase === "playing") kept.lines = recalled;
  if (table.dark !== dark || fields.deck) kept.discards = [];
  else if (news.laid !== undefined && top) {
    kept.discards = [...kept.discards, top].slice(-KEPT_DISCARDS);
    kept.laid += 1;
  }
  if (phase === "playing" && table.phase === "over") {
    const won = table.result?.match ? "match" : table.result?.winners?.length ? "round" : "unwon";
    kept.lingers = { won };
    forgetAfter(kept, "lingers", LINGER_MS[won]);
  }
  takeIn(table, fields, news);
  if (table !== currentTable()) return;
  if (news.by !== undefined) ascribe(news.by === table.you);
  unshown.push({
    ...news,
    ended: phase === "playing" && table.phase === "over",
    dealt: began,
    owed: fields.debt,
  });
});

on("Page.Said", ([kind, speaker, text]) => {
  const table = currentTable();
  if (kind !== "emote" || !table || !isInRound(table, speaker)) return;
  // A feint has come with the table's own message already.
  if (memory(table).lines.at(-1) !== text) addLines(table, [text]);
});

// A new connection's first room, like any new room, is followed by the tables that still count.
on("venue", () => {
  roomId = "";
});
on("Room.Info", ({ id }) => {
  if (id !== roomId) state.tables.clear();
  roomId = id;
});
