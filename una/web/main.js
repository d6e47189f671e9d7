// Wires the connection to the log, the table and the shortcut buttons.

import { Connection } from "./connection.js";
import { byId, element, fill, lineButton } from "./dom.js";
import * as table from "./table.js";
import * as terminal from "./terminal.js";

let link = "dropped";
let room = null;
let prompt = null;
let columns = 0;

const handlers = {
  text: terminal.showText,
  bell: terminal.ring,
  prompt(data) {
    prompt = data;
    terminal.showPrompt(data);
  },
  "Room.Info"(data) {
    if (data.id !== room?.id) table.clear();
    room = data;
  },
  "Una.State": table.setState,
  "Una.Table.Deck": table.setDeck,
  "Una.Table.Timers": table.setTimers,
};

const connection = new Connection(
  (name, data) => {
    if (!Object.hasOwn(handlers, name)) return;
    handlers[name](data);
    drawFrame();
  },
  (state) => {
    link = state;
    if (state === "open") {
      room = prompt = null;
      columns = 0;
      table.clear();
      terminal.showPrompt(null);
      reportWidth();
    }
    const notes = { dropped: "Verbindung unterbrochen, neuer Versuch …", finished: "Abgemeldet." };
    byId("connection").textContent = notes[state] ?? "";
    drawFrame();
  },
);

function reportWidth() {
  const now = terminal.columns();
  if (now !== columns && connection.send("width", now)) columns = now;
}

function send(line, secret = false) {
  const sent = connection.send("line", line);
  if (sent && !secret) terminal.echo(line);
  return sent;
}

function shortcuts() {
  const state = table.current();
  const urgent = { class: "urgent" };
  if (link === "finished") return [element("button", { type: "button", id: "again", ...urgent }, "Neu verbinden")];
  if (!room) {
    const first = prompt?.text.includes("gast");
    return first ? [lineButton("Als Gast spielen", "gast", urgent), lineButton("Konto anlegen", "neu")] : [];
  }
  if (state?.seated && state.phase === "playing") {
    return [lineButton("Tipp", "tipp"), lineButton("Kommandos", "kommandos"), lineButton("Regeln", "regel")];
  }
  if (state?.seated) {
    const lobby = [["Bot holen", "bot"], ["Bot weg", "bot weg"], ["Regeln", "regel"], ["Aufstehen", "aufgeben"]];
    return [lineButton("Austeilen", "austeilen", urgent), ...lobby.map((entry) => lineButton(...entry))];
  }
  return [
    ...room.things
      .filter((thing) => thing.type.startsWith("una"))
      .map((thing) => lineButton(`Platz nehmen: ${thing.name}`, `zocke am ${thing.id}`, urgent)),
    ...Object.keys(room.exits).map((way) => lineButton(`Gehe: ${way.replace(/^sued/, "süd")}`, way)),
    lineButton("Alle Tische", "tische"),
  ];
}

function drawFrame() {
  byId("title").textContent = table.current() ? table.title() : room?.name ?? "Una MUD";
  fill(byId("shortcuts"), shortcuts());
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.id === "again") connection.open();
  if (!button?.dataset.line) return;
  // While a password is asked for, a click must not answer it.
  if (!prompt?.secret) send(button.dataset.line);
  if (button.dataset.line === "neu") byId("line").focus();
});

terminal.listen(send, reportWidth);
connection.open();
