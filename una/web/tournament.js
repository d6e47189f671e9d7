// What a tournament needs drawn: the time until what comes next, and the podium.

import { avatar } from "./avatars.js";
import { all, h } from "./dom.js";
import { icon } from "./icons.js";
import { on } from "./mud.js";

/** @typedef {{ text: string, seconds: number, due?: number }} Countdown */

/** Its seconds count from when it arrives, which may be long before it is drawn. @param {{ parts?: Part[] }} whole */
function startCountdowns({ parts = [] }) {
  for (const part of parts) {
    if (part.is === "Box") startCountdowns(part);
    if (part.is === "Drawn" && part.view === "countdown") {
      const countdown = /** @type {Countdown} */ (part.data);
      countdown.due = performance.now() + 1000 * countdown.seconds;
    }
  }
}

on("Page.Room", startCountdowns);
on("Page.Sheet", startCountdowns);

/** @param {number} due */
function timeUntil(due) {
  const left = Math.max(Math.ceil((due - performance.now()) / 1000), 0);
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

setInterval(() => {
  for (const time of all(".upcoming [data-due]")) {
    const text = timeUntil(Number(time.dataset.due));
    if (time.textContent !== text) time.textContent = text;
  }
}, 250);

/** @param {Countdown} countdown */
export const countdownView = ({ text, due = 0 }) =>
  h("p.upcoming", h("span", text), h("b", { role: "timer", "data-due": due }, timeUntil(due)));

/** Those who share a place share its step. @param {[place: number, name: string, score: string][]} rows */
export function podiumView(rows) {
  const steps = [...new Set(rows.map(([place]) => place))].map((place) => {
    const sharing = rows.filter((row) => row[0] === place);
    return h(
      "li",
      { "data-place": place },
      place === 1 && icon("crown"),
      ...sharing.map(([, name]) => h("span.placed", avatar(name), h("b", name))),
      h(
        "div.step",
        h("span.medal", { "data-place": place }, String(place)),
        h("small", `Wertung ${sharing[0][2]}`),
      ),
    );
  });
  return h("ol.podium", { "aria-label": "Siegertreppe" }, ...steps);
}
