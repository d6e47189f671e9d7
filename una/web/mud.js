// Talking to the MUD: messages that arrive, and requests that wait for their answer.

import { Connection } from "./connection.js";
import { changed, state } from "./state.js";

export class Offline extends Error {}

/** For requests that a new connection makes again. @param {unknown} error */
export function ignoreOffline(error) {
  if (!(error instanceof Offline)) throw error;
}

/** @type {Map<string, Set<(data: any) => void>>} */
const listeners = new Map();
/** The server answers in order. @type {{ name: string, resolve: (data: any) => void, reject: (error: Error) => void }[]} */
let waiting = [];
let lastId = 0;

/**
 * Besides the server's messages there are `link`, with the connection's health, and `frame`, with
 * all messages that came together.
 * @param {string} name @param {(data: any) => void} listener @returns {() => void} stops listening
 */
export function on(name, listener) {
  const named = listeners.get(name) ?? new Set();
  listeners.set(name, named.add(listener));
  return () => named.delete(listener);
}

/** @param {string} name @param {unknown} data */
function emit(name, data) {
  for (const listener of listeners.get(name) ?? []) listener(data);
}

export const connection = new Connection(
  (messages) => {
    emit("arriving", waiting.length > 0);
    for (const [name, data] of messages) {
      emit(name, data);
      const index = waiting.findIndex((request) => request.name === name);
      if (index >= 0) waiting.splice(index, 1)[0].resolve(data);
    }
    emit("frame", messages);
    changed();
  },
  (health) => {
    state.link = health;
    if (!connection.isOpen) {
      // Whoever has logged out has lost nothing.
      for (const { name, resolve, reject } of waiting) {
        if (health === "closed" && name === "done")
          resolve([0, null, { refused: false, answer: [] }]);
        else reject(new Offline());
      }
      waiting = [];
    }
    emit("link", health);
    changed();
  },
);

/** @param {string} name @param {unknown} data @param {string} answer @returns {Promise<any>} */
export function ask(name, data = null, answer = name) {
  return new Promise((resolve, reject) => {
    if (connection.send(name, data)) waiting.push({ name: answer, resolve, reject });
    else reject(new Offline());
  });
}

/** What has come of the oldest line that is not done yet. @type {Outcome} */
let outcome = { refused: false, answer: [] };
on("answer", ([, blocks]) => {
  outcome.answer = blocks;
});
on("Page.Open", (address) => {
  // A line typed into the text has its answer there.
  if (waiting.some(({ name }) => name === "done")) outcome.opens = address;
});
on("done", (done) => {
  done.push({ ...outcome, refused: done[1] !== null });
  outcome = { refused: false, answer: [] };
});

/** Send a line. @param {string} line @returns {Promise<Outcome>} */
export const tap = async (line) => (await ask("tap", [++lastId, line], "done"))[2];

/** Send a line and take its answer, which the log does not get. @param {string} line @returns {Promise<Block[]>} */
export const read = async (line) => (await ask("read", [++lastId, line]))[1];

/** The server closes a start page that stands idle; it opens again when it is needed. */
export function reopen() {
  return new Promise((resolve, reject) => {
    if (connection.isOpen) return resolve(null);
    const stop = on("link", (health) => {
      if (health === "connecting") return;
      stop();
      if (health === "open") resolve(null);
      else reject(new Offline());
    });
    if (state.link === "dropped") {
      stop();
      reject(new Offline());
    }
    connection.open();
  });
}

/** @param {Block} block */
const textOf = ({ rows }) =>
  rows
    .map((row) =>
      row
        .map(([text]) => text)
        .join("")
        .trim(),
    )
    .join(" ");

/** Without what is said about typing. @param {Block[]} blocks */
export const plainLines = (blocks) =>
  blocks.map((block) => block.hint?.text ?? textOf(block)).filter(Boolean);
