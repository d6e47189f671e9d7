// A tap counts for the button that the finger came down on. It is ignored, visibly, in two cases:
// someone else has just changed what lies under the finger, or the finger has bounced onto
// something that its own first touch brought there.

import { float } from "./air.js";
import { all, deeds, h, sheetOr } from "./dom.js";
import { on } from "./mud.js";
import { hideNote } from "./notes.js";

const REACTION_MS = 300;
const BOUNCE_MS = 250;
const FINGER_PX = 24;
const NUDGE_PX = 10;
const LONG_PRESS_MS = 450;
// A click follows the lifting of its finger at once. One that does not had no finger.
const CLICK_MS = 350;
const ANSWER_MS = 3000;
const AFTERMATH_MS = 100;
const RIPPLE_MS = 600;

/** @typedef {{ at: number, x: number, y: number, button: HTMLElement | null, means?: string, liftedAt?: number, long?: boolean }} Press */

/** When someone else last put a button where it is. @type {WeakMap<Element, number>} */
const movedAt = new WeakMap();
/** When someone else last changed its `data-means`. @type {WeakMap<Element, number>} */
const redefinedAt = new WeakMap();
/** @type {Press | null} */
let press = null;
/** @type {Press | null} */
let lastTap = null;
let [actedAt, ownUntil, longPress] = [-Infinity, 0, 0];

/** Whether what is drawn next is the player's own doing. @param {boolean} own */
export function ascribe(own) {
  ownUntil = own ? performance.now() + AFTERMATH_MS : 0;
}

function noteDeed() {
  actedAt = performance.now();
  ascribe(true);
}

/** Where it belongs, whatever is scrolled or animated. @param {HTMLElement} button */
function looksOf(button) {
  let [x, y] = ["--x", "--y"].map((name) => parseFloat(button.style.getPropertyValue(name)) || 0);
  for (let at = /** @type {any} */ (button); at; at = at.offsetParent) {
    x += at.offsetLeft;
    y += at.offsetTop;
  }
  return { x, y, means: button.dataset.means };
}

/** Draw, and note the buttons that others bring, move or redefine. @param {() => void} draw */
export function steadily(draw) {
  if (performance.now() < ownUntil) return draw();
  const before = new Map(all("button").map((button) => [button, looksOf(button)]));
  draw();
  for (const button of all("button")) {
    const [was, is] = [before.get(button), looksOf(button)];
    if (!was || Math.hypot(is.x - was.x, is.y - was.y) > NUDGE_PX) {
      movedAt.set(button, performance.now());
    }
    if (was && was.means !== is.means) redefinedAt.set(button, performance.now());
  }
}

/** @param {Press} tap @param {HTMLElement} button */
function wasAimedAt(tap, button) {
  const bounced =
    lastTap &&
    tap.at - lastTap.at < BOUNCE_MS &&
    Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGER_PX &&
    (lastTap.button !== button || lastTap.means !== tap.means);
  const since = (/** @type {typeof movedAt} */ times) => tap.at - (times.get(button) ?? -Infinity);
  // A button that slides away from under a resting finger was still aimed at.
  const slidUnder = since(movedAt) < REACTION_MS && (since(movedAt) >= 0 || tap.button !== button);
  return button.isConnected && !bounced && !slidUnder && since(redefinedAt) >= REACTION_MS;
}

/** Show that a tap did nothing. @param {{ x: number, y: number }} at */
const ripple = ({ x, y }) => float(h("span.ignored"), x, y, RIPPLE_MS, sheetOr("air"));

/** @param {Element} button */
export function showIgnored(button) {
  const { x, y, width } = button.getBoundingClientRect();
  if (button.isConnected) ripple({ x: x + Math.min(width / 2, 32), y: y + 24 });
}

/** @param {Event} event @param {string} selector */
const within = (event, selector) =>
  /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(selector));

/** The press that this click ends; none for a key or a screen reader. @param {MouseEvent} click */
function takePress(click) {
  const taken = press;
  press = null;
  const isItsEnd = click.detail > 0 && click.timeStamp - (taken?.liftedAt ?? -Infinity) < CLICK_MS;
  return isItsEnd ? taken : null;
}

/**
 * @param {(card: HTMLElement) => void} explain called for a long press or a right click on a card
 * @param {() => void} prelude called before any tap that counts
 */
export function listenForTaps(explain, prelude) {
  on("arriving", (answers) => ascribe(answers && performance.now() - actedAt < ANSWER_MS));
  addEventListener("keydown", noteDeed, true);
  addEventListener("pointerdown", (event) => {
    const [button, card] = [within(event, "button"), within(event, "[data-card]")];
    const { timeStamp: at, clientX: x, clientY: y } = event;
    /** @type {Press} */
    const begun = { at, x, y, button, means: button?.dataset.means };
    press = begun;
    clearTimeout(longPress);
    if (!card || card.matches(".slappable")) return;
    longPress = setTimeout(() => {
      begun.long = true;
      noteDeed();
      explain(card);
    }, LONG_PRESS_MS);
  });
  addEventListener("pointerup", (event) => {
    clearTimeout(longPress);
    if (press) press.liftedAt = event.timeStamp;
  });
  addEventListener("pointercancel", () => clearTimeout(longPress));
  addEventListener("contextmenu", (event) => {
    const card = within(event, "[data-card]");
    if (!card) return;
    event.preventDefault();
    noteDeed();
    explain(card);
  });
  addEventListener("click", (event) => {
    const tap = takePress(event);
    if (tap?.long) return event.preventDefault();
    const rested = tap && Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < FINGER_PX;
    const button = (rested && tap.button) || within(event, "button");
    if (tap && button && !wasAimedAt(tap, button)) {
      event.preventDefault();
      return ripple(tap);
    }
    lastTap = tap;
    noteDeed();
    hideNote();
    prelude();
    if (button) deeds.get(button)?.(button);
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLElement} */ (event.target);
    deeds.get(form)?.(form);
  });
}
