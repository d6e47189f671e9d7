// A short note that floats over the page and goes by itself. It takes no taps, so it never stands
// between a finger and a move.

import { byId, h } from "./dom.js";

const SHORTEST_MS = 2500;
const MS_PER_LETTER = 45;
let timer = 0;

export function hideNote() {
  byId("note").replaceChildren();
}

/** @param {string | HTMLElement} content @param {"plain" | "refusal" | "speech"} kind */
export function note(content, kind = "plain") {
  const box = h("div", { class: kind }, content);
  byId("note").replaceChildren(box);
  // An open sheet lies above all else.
  (byId("sheet").hasAttribute("open") ? byId("sheet") : byId("stage")).append(byId("note"));
  clearTimeout(timer);
  timer = setTimeout(hideNote, SHORTEST_MS + MS_PER_LETTER * (box.textContent ?? "").length);
}
