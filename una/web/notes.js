// Short notes that float over the page, one beneath the other, and go by themselves.

import { byId, h, sheetOr } from "./dom.js";

const SHORTEST_MS = 2500;
const MS_PER_LETTER = 45;
const TO_DECIDE_MS = 5000;
const MOST_NOTES = 3;

export function hideNote() {
  byId("note").replaceChildren();
}

/** @param {string | HTMLElement} content @param {"plain" | "refusal" | "speech"} kind */
export function note(content, kind = "plain") {
  const [notes, box] = [byId("note"), h("div", { class: kind }, content)];
  for (const old of [...notes.children]) {
    const isStale = kind !== "plain" && old.className === kind;
    if (isStale || old.textContent === box.textContent) old.remove();
  }
  box.addEventListener("click", () => box.querySelector("button") ?? box.remove());
  notes.append(box);
  if (notes.childElementCount > MOST_NOTES) notes.firstElementChild?.remove();
  const layer = sheetOr("stage");
  if (notes.parentElement !== layer) layer.append(notes);
  const reading = MS_PER_LETTER * (notes.textContent ?? "").length;
  const deciding = box.querySelector("button") ? TO_DECIDE_MS : 0;
  setTimeout(() => box.remove(), SHORTEST_MS + reading + deciding);
}
