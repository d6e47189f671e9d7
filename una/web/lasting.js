// What a tab needs that stays open all evening: a lit screen, and the server's own version.

import { withStorage } from "./memory.js";
import { on } from "./mud.js";
import { currentTable } from "./state.js";

const RELOADED_FOR = "reloaded for";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function keepAwakeInRound() {
  // The browser takes the lock away from a hidden tab.
  const wanted = currentTable()?.phase === "playing" && !document.hidden;
  if (wanted) {
    // Refused without TLS, or when the battery is low.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/** The token outlasts the reload, and with it the seat. @param {{ version: string }} venue */
function reloadIfOutdated({ version }) {
  const ours = document.querySelector("meta[name=version]")?.getAttribute("content");
  if (version === ours) return;
  // Where site data is blocked, the token would be lost.
  withStorage(() => {
    // Once for each version, in case a cache on the way keeps handing out the old page.
    if (sessionStorage.getItem(RELOADED_FOR) === version) return;
    sessionStorage.setItem(RELOADED_FOR, version);
    location.reload();
  });
}

on("venue", reloadIfOutdated);
on("frame", keepAwakeInRound);
document.addEventListener("visibilitychange", keepAwakeInRound);
