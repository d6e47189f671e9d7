// The door: playing as a guest, logging in, registering, and the operator's texts.

import { cardBack } from "./cards.js";
import { button, h } from "./dom.js";
import { formView, WAIT } from "./forms.js";
import { ask, on } from "./mud.js";
import { CODE_PARAMETER } from "./share.js";
import { openSheet } from "./sheets.js";
import { changed, state } from "./state.js";

let chosen = "";
/** The line of the remembered person whom the visitor has said not to be. */
let declined = "";
/** What the server says of the link that led here, if that is dead. */
let deadLink = "";

on("Page.Door", () => {
  const code = new URL(location.href).searchParams.get(CODE_PARAMETER);
  // Without a connection the door is asked for again, and so is this.
  if (code !== null) ask("Page.Link", code).catch(() => {});
});
on("Page.Link", (verdict) => {
  deadLink = verdict;
});

/** @param {Door["pages"][number]} page */
function pageButton({ label, text }) {
  const open = () => openSheet({ title: label, draw: () => [h("p.verbatim", text)] });
  return button(label, open, { class: "link" }, label);
}

/** @param {Form[]} forms @param {HTMLElement[]} more */
function formsView(forms, ...more) {
  const form = forms.find(({ title }) => title === chosen) ?? forms[0];
  const tabs = forms.map(({ title }) => {
    const choose = () => {
      chosen = title;
      changed();
    };
    return button(title, choose, { "aria-pressed": String(title === form.title) }, title);
  });
  return h(
    "div.box",
    h("div.tabs", ...tabs),
    formView(form, () => {}),
    ...more,
  );
}

/** @param {Door} door */
function doorView({ again, forms }) {
  /** @param {string} label @param {string} line */
  const turn = (label, line) => {
    const decline = () => {
      declined = line;
      changed();
    };
    return button("turn", decline, { class: "link" }, label);
  };
  if (!again) return formsView(forms);
  if (again.line === declined) return formsView(forms, turn("Zurück", ""));
  return h(
    "div.box",
    { "data-key": "again" },
    formView(again, () => {}),
    turn("Ich bin jemand anderes", again.line),
  );
}

/** @param {boolean} invited whether a link to a back room led here */
export function startView(invited) {
  const fan = ["rot", "gelb", "", "gruen", "blau"].map((colour) =>
    h(
      "span.card",
      colour ? h("span.face", { "data-colour": colour }, h("span.emblem")) : cardBack(),
    ),
  );
  const isIn = state.me !== null;
  const welcome = invited
    ? deadLink || "Du bist eingeladen. Dein Platz am Tisch wartet schon."
    : "Karten spielen mit Freunden, Fremden und Bots.";
  return h(
    "div.start.scrolling",
    { "data-key": "start" },
    h(
      "div.welcome",
      h("div.fan", { "aria-hidden": "true" }, ...fan),
      h("h2", state.farewell && !isIn ? "Abgemeldet" : "Willkommen!"),
      h("p", { role: "status" }, isIn ? WAIT : state.farewell || welcome),
    ),
    state.door && !isIn && doorView(state.door),
    h("div.small-print", ...(state.door?.pages.map(pageButton) ?? [])),
  );
}
