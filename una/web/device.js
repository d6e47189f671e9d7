// Agreeing with the server on whom this device remembers.

import { deviceKey, replaceDeviceKey } from "./memory.js";
import { ask, ignoreOffline, on } from "./mud.js";

/** @returns {Promise<Door>} */
export const askDoor = () => ask("Page.Door", deviceKey());

// A key that the server has forgotten, as after logging out, goes here too.
on("Page.Door", ({ stale }) => stale && replaceDeviceKey(stale, ""));

let asking = Promise.resolve();

/** @param {boolean | null} stay what the person chose, or null if they were not asked */
export function rememberDevice(stay) {
  const agree = async () => {
    const held = deviceKey();
    const fresh = await ask("Page.Device", [held, stay]);
    if (fresh !== false) replaceDeviceKey(held, fresh);
  };
  // One at a time, since each answer may bring a new key.
  asking = asking.then(agree).catch(ignoreOffline);
}

on("token", () => rememberDevice(null));
