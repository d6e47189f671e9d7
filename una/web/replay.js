// A finished round on an open felt, with a slider. Its steps arrive a stretch at a time.

import { sayIfOffline } from "./actions.js";
import { roundButton } from "./controls.js";
import { deeds, does, h } from "./dom.js";
import { askDrawn } from "./proof.js";
import { spreadView } from "./spread.js";
import { changed } from "./state.js";

/** @param {Replay} replay */
const stepOf = ({ steps, first, at }) => steps[at - first];

/** The replays that are waiting for steps, and the step shown meanwhile. @type {WeakMap<Replay, ReplayStep>} */
const waiting = new WeakMap();

/** @param {Replay} replay @param {number} step */
async function goTo(replay, step) {
  const shown = stepOf(replay);
  replay.at = Math.min(Math.max(step, 0), replay.last);
  changed();
  if (stepOf(replay) || waiting.has(replay)) return;
  waiting.set(replay, shown);
  try {
    while (!stepOf(replay)) {
      const more = await askDrawn(["replay", String(replay.round), String(replay.at)]);
      if (!more) break;
      Object.assign(replay, { first: more.first, steps: more.steps });
    }
  } finally {
    if (!stepOf(replay)) replay.at = replay.first;
    waiting.delete(replay);
    changed();
  }
}

addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "range") deeds.get(target)?.(target);
});

/** @type {Replay | undefined} */
let drawn;

/** A sheet that is described anew, as after a lost connection, stays at its step. @param {Replay} replay */
function carryOn(replay) {
  const isOnShow = drawn?.round === replay.round && document.querySelector(".replay");
  if (drawn && drawn !== replay && isOnShow) goTo(replay, drawn.at).catch(sayIfOffline);
  drawn = replay;
}

/** @param {Replay} replay */
export function replayView(replay) {
  carryOn(replay);
  const { deck, you, at, last } = replay;
  const { where, lines, table } = stepOf(replay) ?? waiting.get(replay);
  const go = (/** @type {number} */ step) => goTo(replay, step).catch(sayIfOffline);
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: at,
    "aria-label": "Zug",
    "aria-valuetext": where,
  });
  return h(
    "div.replay",
    { "data-key": replay.round },
    h(
      "div.controls",
      roundButton("back", "Einen Zug zurück", () => go(replay.at - 1)),
      does(slider, (moved) => go(/** @type {HTMLInputElement} */ (moved).valueAsNumber)),
      roundButton("back", "Einen Zug vor", () => go(replay.at + 1)),
    ),
    h("div.told", { role: "status" }, h("b", where), h("p", lines.join(" "))),
    spreadView({ ...table, deck, you }),
  );
}
