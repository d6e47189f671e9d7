// The key by which this device remembers its person. All tabs share it, and it outlasts them.

import { ask, Offline, on } from "./mud.js";

// Two MUDs under one host name must not see each other's.
const NAME = `device ${new URL(".", location.href).pathname}`;

function key() {
  try {
    return localStorage.getItem(NAME) ?? "";
  } catch {
    // Site data is blocked, and nobody is remembered.
    return "";
  }
}

/** Unless another tab was quicker. @param {string} old @param {string} fresh */
function replace(old, fresh) {
  try {
    if (key() !== old) return;
    if (fresh) localStorage.setItem(NAME, fresh);
    else localStorage.removeItem(NAME);
  } catch {
    // As above.
  }
}

/** A key that the server has forgotten, as after logging out, goes here too. @returns {Promise<Door>} */
export async function askDoor() {
  const held = key();
  const door = await ask("Page.Door", held);
  if (!door.again) replace(held, "");
  return door;
}

let asking = Promise.resolve();

/** @param {boolean | null} stay what the person chose, or null if they were not asked */
export function rememberDevice(stay) {
  // One at a time, since each answer may bring a new key.
  asking = asking.then(async () => {
    try {
      const held = key();
      const fresh = await ask("Page.Device", [held, stay]);
      if (fresh !== false) replace(held, fresh);
    } catch (error) {
      if (!(error instanceof Offline)) throw error;
    }
  });
}

on("token", () => rememberDevice(null));
