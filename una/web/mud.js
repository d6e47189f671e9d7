// Talking to the MUD: messages that arrive, and requests that wait for their answer.

import { Connection } from "./connection.js";
import { changed, state } from "./state.js";

export class Offline extends Error {}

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
      for (const request of waiting) request.reject(new Offline());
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

/** Send a line. @param {string} line @returns {Promise<string | null>} why it was refused */
export const tap = async (line) => (await ask("tap", [++lastId, line], "done"))[1];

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

/** @param {Block[]} blocks */
export const plainLines = (blocks) =>
  blocks
    .map((block) =>
      block.rows
        .map((row) =>
          row
            .map(([text]) => text)
            .join("")
            .trim(),
        )
        .join(" "),
    )
    .filter(Boolean);
