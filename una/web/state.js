// All that the page knows. Change it, then call `changed`.

export const state = {
  venue: { name: document.title, url: "" },
  /** @type {import("./connection.js").Health} */
  link: "connecting",
  /** @type {Door | null} */
  door: null,
  /** Null until logged in. @type {Me | null} */
  me: null,
  /** @type {Room | null} */
  room: null,
  /** @type {Hall | null} */
  tavern: null,
  /** The tables that the player sits at or watches, the newest last. @type {Map<string, Table>} */
  tables: new Map(),
  /** The question that the server is waiting on. @type {Question | null} */
  question: null,
  /** Why the last session ended. */
  farewell: "",
  /** The last lines of text in the room. @type {string[]} */
  murmur: [],
  /** Invitations and the like, which stay in view until they are answered. @type {Hint[]} */
  notices: [],
};

export function currentTable() {
  const tables = [...state.tables.values()];
  return tables.find((table) => table.seated) ?? tables.at(-1) ?? null;
}

/** @param {Table} table */
export const holdsCards = ({ you, counts }) => you !== null && counts[you] !== null;

/** @param {Table | null} table @param {string} name */
export const isInRound = (table, name) =>
  table?.phase === "playing" && Number.isInteger(table.counts?.[table.names?.indexOf(name)]);

/** @param {Table | null} table */
export const isMyTurn = (table) =>
  table?.phase === "playing" && table.you !== null && table.waiting.includes(table.you);

let draw = () => {};
let due = false;

/** @param {() => void} drawer */
export function drawWith(drawer) {
  draw = drawer;
}

// Not on an animation frame: a tab in the background gets none, and its title must change.
export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}
