// The keyboard: letters go to the input, the arrow keys walk the moves, Enter makes one.

import { all, byId, sheetOr } from "./dom.js";
import { explain, offer } from "./moves.js";
import { hideNote } from "./notes.js";
import { closeSheets, drawSheet } from "./sheets.js";
import { inputForTyping } from "./talk.js";

const MOVES = "#choices button, #hand .playable, #bar button:not([aria-disabled]), #main-action";

/** The focused button, and whether it was a move. @type {[Element, boolean] | null} */
let held = null;

/** @param {number} step */
function walk(step) {
  const choices = all("#choices button");
  const moves = choices.length ? choices : all(MOVES);
  const index = moves.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  moves.at(index < 0 ? Math.min(step, 0) : (index + step) % moves.length)?.focus();
}

export function noteFocus() {
  const focused = document.activeElement;
  held = focused instanceof HTMLButtonElement ? [focused, focused.matches(MOVES)] : null;
}

/** After drawing: a focus whose move is gone rests on the screen, never on a neighbour. */
export function restFocus() {
  if (!held) return;
  const [button, wasMove] = held;
  const gone = !button.isConnected || (wasMove && !button.matches(MOVES));
  const adrift = [button, document.body].includes(/** @type {Element} */ (document.activeElement));
  if (gone && adrift) sheetOr("screen").focus();
}

/** A sheet without a field gives way, or the next space would press one of its buttons. */
function startTyping() {
  const [field] = all("#sheet[open] form :is(input, textarea)");
  if (!field) {
    closeSheets();
    drawSheet();
  }
  (field ?? inputForTyping()).focus();
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const typing = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (shortcut || (typing && !target.closest("#talk"))) return;
    if (event.key === "?" && target.dataset.card) {
      explain(target);
    } else if (/^\S$/u.test(event.key) || event.key === "Dead") {
      if (!typing) startTyping();
    } else if (target.closest("dialog")) {
      return;
    } else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      if (event.altKey || (typing && target.value)) return;
      event.preventDefault();
      walk(event.key === "ArrowLeft" ? -1 : 1);
    } else if (event.key === "Escape") {
      hideNote();
      offer(null);
    }
  });
  // After a click with the mouse, a space belongs to the line that was being typed.
  addEventListener("click", (event) => {
    const clicked = /** @type {Element} */ (event.target).closest("button");
    if (!clicked || event.detail === 0 || clicked !== document.activeElement) return;
    byId(clicked.closest("dialog") ? "sheet" : "screen").focus();
  });
  byId("screen").addEventListener("keydown", (event) => {
    if (event.target !== event.currentTarget || ![" ", "Backspace"].includes(event.key)) return;
    inputForTyping().focus();
  });
}
