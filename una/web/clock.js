// The time left: a ring around whoever is awaited, and for the player a count of the last seconds.

import { centre, float, rectOf } from "./air.js";
import { all, h } from "./dom.js";
import { sound } from "./sound.js";
import { isMyTurn } from "./state.js";
import { memory } from "./tables.js";

const LAST_SECONDS = 5;
const STEPS_A_SECOND = 4;
/** @type {WeakMap<Element, Memory["clock"]>} */
const windings = new WeakMap();
const count = h("span.countdown");
let ticking = 0;

/** @param {NonNullable<Memory["clock"]>} clock */
const secondsLeft = ({ timer: [, left, running], at }) =>
  left - (running ? (performance.now() - at) / 1000 : 0);

/** @param {HTMLElement} ring @param {Memory["clock"]} clock */
function wind(ring, clock) {
  if (windings.get(ring) === clock) return;
  windings.set(ring, clock);
  for (const running of ring.getAnimations()) running.cancel();
  if (!clock) return;
  const [seconds, , running] = clock.timer;
  const late = Math.max(1 - LAST_SECONDS / seconds, 0.5);
  const unwinding = ring.animate(
    [
      { strokeDashoffset: 0, stroke: "#ffcb47" },
      { stroke: "#ffcb47", offset: late },
      { stroke: "#ff4a3d", offset: late },
      { strokeDashoffset: -100, stroke: "#ff4a3d" },
    ],
    // In steps, which spares a phone's battery.
    {
      duration: seconds * 1000,
      easing: `steps(${Math.ceil(seconds * STEPS_A_SECOND)})`,
      fill: "both",
    },
  );
  unwinding.currentTime = (seconds - secondsLeft(clock)) * 1000;
  if (!running) unwinding.pause();
}

/** @param {Table} table */
export function runClock(table) {
  const { clock, claim } = memory(table);
  for (const ring of all("#felt .clock circle")) wind(ring, clock);
  clearTimeout(ticking);
  const own = rectOf("#story .bust");
  const left = clock?.timer[2] && isMyTurn(table) && !claim ? secondsLeft(clock) : 0;
  if (left > 0) {
    const wait = left > LAST_SECONDS ? left - LAST_SECONDS : left % 1;
    ticking = setTimeout(() => runClock(table), wait * 1000 + 5);
  }
  if (!own || left <= 0 || left > LAST_SECONDS) return count.remove();
  const shown = String(Math.ceil(left));
  if (count.isConnected && count.textContent === shown) return;
  count.textContent = shown;
  float(count, ...centre(own));
  sound("tick");
}
