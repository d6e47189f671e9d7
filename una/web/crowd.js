// News outdates every page in a room at once. If sixty asked again in the same instant, everyone
// on the server would wait for their answers.

import { state } from "./state.js";

const FEW = 10;
const MS_PER_PERSON = 30;
/** @type {Set<() => void>} */
const planned = new Set();

/**
 * At once among few, or if the frame answers this page's own deed. Else at a random moment.
 * @param {[string, any][]} messages
 * @param {() => void} askAgain
 */
export function inTurn(messages, askAgain) {
  const spread = ((state.room?.crowd ?? 0) - FEW) * MS_PER_PERSON;
  if (spread <= 0 || messages.some(([name]) => name === "done" || name === "token")) askAgain();
  else if (!planned.has(askAgain)) {
    planned.add(askAgain);
    setTimeout(() => {
      planned.delete(askAgain);
      askAgain();
    }, Math.random() * spread);
  }
}
