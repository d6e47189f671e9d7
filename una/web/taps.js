// A tap does what the player saw: it is dropped if it is the second half of a double tap, or if
// its button appeared, moved or changed its meaning too recently to have been aimed at.

import { all, deeds } from "./dom.js";
import { hideNote } from "./notes.js";

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 32;
const REACTION_MS = 350;
const NUDGE_PX = 10;
const LONG_PRESS_MS = 450;

/** @type {WeakMap<Element, number>} */
const unsteadySince = new WeakMap();
let press = { at: 0, x: 0, y: 0, long: false };
let lastTap = { at: -Infinity, x: 0, y: 0 };
let longPress = 0;

/** Where layout puts it, whatever is scrolled or animated. @param {HTMLElement} element */
function placeOf(element) {
  let [x, y] = [0, 0];
  for (let at = /** @type {any} */ (element); at; at = at.offsetParent) {
    x += at.offsetLeft;
    y += at.offsetTop;
  }
  return { x, y };
}

/** @param {HTMLElement} button */
const looksOf = (button) => ({ ...placeOf(button), playable: button.matches("#hand .playable") });

/** Draw, and note the buttons that this brings, moves or turns into a move. @param {() => void} draw */
export function steadily(draw) {
  const before = new Map(all("button").map((button) => [button, looksOf(button)]));
  draw();
  for (const button of all("button")) {
    const [was, is] = [before.get(button), looksOf(button)];
    if (!was || Math.hypot(is.x - was.x, is.y - was.y) > NUDGE_PX || is.playable > was.playable) {
      unsteadySince.set(button, performance.now());
    }
  }
}

/** @param {HTMLElement} button */
function wasAimedAt(button) {
  const repeated =
    press.at - lastTap.at < DOUBLE_TAP_MS &&
    Math.hypot(press.x - lastTap.x, press.y - lastTap.y) < FINGER_PX;
  const settled = press.at - (unsteadySince.get(button) ?? -Infinity) >= REACTION_MS;
  return settled && !repeated && !press.long;
}

/** @param {Event} event @param {string} selector */
const within = (event, selector) =>
  /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(selector));

/** @param {(card: HTMLElement) => void} explain called for a long press or a right click on a card */
export function listenForTaps(explain) {
  addEventListener("pointerdown", (event) => {
    press = { at: event.timeStamp, x: event.clientX, y: event.clientY, long: false };
    const card = within(event, "[data-card]");
    clearTimeout(longPress);
    if (!card) return;
    longPress = setTimeout(() => {
      press.long = true;
      explain(card);
    }, LONG_PRESS_MS);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => clearTimeout(longPress));
  }
  addEventListener("contextmenu", (event) => {
    const card = within(event, "[data-card]");
    if (!card) return;
    event.preventDefault();
    explain(card);
  });
  addEventListener("click", (event) => {
    const button = within(event, "button");
    if (!button) return hideNote();
    // A key's click has no count; keys.js sees to it that the focus is where the player put it.
    if (event.detail > 0) {
      if (!wasAimedAt(button)) return event.preventDefault();
      lastTap = press;
    }
    hideNote();
    deeds.get(button)?.(button);
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLElement} */ (event.target);
    deeds.get(form)?.(form);
  });
}
