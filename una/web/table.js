// The table, drawn from Una.State.

import { card, colourName, spokenName } from "./cards.js";
import { byId, element, fill, lineButton } from "./dom.js";

const TIMERS = { turn: "Zug", call: "Rufen", throw_in: "Einwerfen", slap: "Hand" };
const MANY_CARDS = 7;
let deck = null;
let shown = null;
let holdingBack = false;
let timers = [];

const cards = (count) => (count === 1 ? "1 Karte" : `${count} Karten`);
const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const current = () => shown;
export const title = () => [deck.title, ...shown.options].join(" · ");

export function setDeck(description) {
  deck = description;
}

export function clear() {
  shown = null;
  holdingBack = false;
  byId("table").hidden = true;
}

export function setState(state) {
  // A real 9 must look like a feigned one, so the table stays as it was until the slap is over.
  holdingBack = state.question?.topic === "slap" && shown?.phase === "playing";
  if (holdingBack) return;
  shown = state;
  const playing = state.phase === "playing";
  byId("table").hidden = false;
  byId("table").classList.toggle("dark", state.extras?.side === "dunkel");
  byId("middle").hidden = !playing;
  fill(byId("seats"), state.players.map((player) => seat(state, player)));
  if (playing) drawMiddle(state);
  drawStatus(state);
  drawMoves(state, drawHand(state));
}

export function setTimers(running) {
  if (holdingBack) return;
  timers = running.map((timer) => ({ ...timer, received: performance.now() }));
  fill(byId("timers"), timers.map((timer) => element(
    "label", {}, `${TIMERS[timer.timer]}${timer.timer === "call" ? `: ${timer.players[0]}` : ""}`,
    element("progress", { max: timer.seconds }),
  )));
  tick();
}

function tick() {
  byId("timers").querySelectorAll("progress").forEach((bar, index) => {
    const timer = timers[index];
    bar.value = timer.left - (timer.running ? (performance.now() - timer.received) / 1000 : 0);
  });
}
setInterval(tick, 100);

function seat(state, { name, cards: count, call }) {
  const { power, teams, link } = state.extras ?? {};
  const word = deck.call.toUpperCase();
  const lost = state.result?.points[name];
  const notes = [
    state.phase === "playing" && cards(count),
    teams && `Team ${teams[name]}`,
    power && (power[name] ? "Power aktiv" : "Power leer"),
    link?.includes(name) && "verbunden",
    lost !== undefined && `Restwert ${lost}`,
  ];
  const calls = { open: `${word} …`, called: `${word}!`, forgotten: `${word}?` };
  const spoken = { open: "kann noch rufen", called: "hat gerufen", forgotten: "hat nicht gerufen" };
  return element(
    "li", { "aria-current": name === state.turn && "true" },
    element("b", {}, name === state.you ? `${name} (Du)` : name),
    element("small", {}, notes.filter(Boolean).join(" · ")),
    state.phase === "playing" && calls[call]
      && element("small", { class: "call", role: "img", "aria-label": spoken[call] }, calls[call]),
  );
}

function drawMiddle(state) {
  const top = deck.cards[state.top];
  const canDraw = state.moves.includes("ziehe");
  fill(byId("pile"), [element(
    "button",
    { type: "button", class: `card back ${canDraw ? "playable" : ""}`, "data-line": "ziehe", "aria-label": "Vom Stapel ziehen" },
    element("span", { class: "symbol" }, "Una"),
  )]);
  fill(byId("top"), [card("div", top, null, { role: "img", "aria-label": `Oben: ${spokenName(top)}` })]);
  const { side, speed, to_lay: toLay, side_pile: sidePile } = state.extras ?? {};
  const facts = [
    state.colour && element("span", { class: "swatch", "data-colour": state.colour }, colourName(state.colour)),
    state.in_force && `Es gilt: ${deck.cards[state.in_force].spoken}`,
    state.direction > 0 ? "Richtung: vorwärts →" : "Richtung: ← rückwärts",
    state.debt > 0 && `Strafe: ${cards(state.debt)}`,
    state.debt_until_colour && "Strafe: ziehen bis zur Farbe",
    side && `Seite: ${side}`,
    speed && `Speed ${speed}, noch ${cards(toLay)}`,
    sidePile > 0 && `Nebenstapel: ${cards(sidePile)}`,
  ];
  fill(byId("facts"), facts.filter(Boolean).map((fact) => element("li", {}, fact)));
}

function drawStatus(state) {
  const { phase, result, question, turn, you } = state;
  const mine = phase === "playing" && (question ? question.waiting.includes(you) : turn === you);
  let text = "Wartet auf andere, holt einen Bot oder teilt aus.";
  if (phase === "over") {
    text = result.winners.length ? `Die Runde geht an ${result.winners.join(" und ")}.` : "Die Runde endet ohne Wertung.";
  } else if (question) {
    text = mine ? question.text.split(": ")[0] : question.text;
  } else if (phase === "playing") {
    text = mine ? "Du bist dran." : `${turn} ist dran.`;
  }
  byId("status").textContent = text;
  byId("status").classList.toggle("mine", mine);
}

// Returns the moves that a click on a card makes.
function drawHand(state) {
  const order = Object.keys(deck.cards);
  const hand = state.hand
    .map((name, index) => ({ name, back: state.backs?.[index] }))
    .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const onCards = new Set();
  fill(byId("hand"), hand.map(({ name, back }) => {
    const candidates = ["lege", "werfe", "gib", "lege flex"].flatMap((verb) => [`${verb} ${name}/${back}`, `${verb} ${name}`]);
    const line = candidates.find((candidate) => state.moves.includes(candidate));
    const faces = [deck.cards[name], deck.cards[back]];
    if (line) onCards.add(line);
    return card("button", ...faces, {
      type: "button",
      class: line && "playable",
      "data-line": line,
      "aria-disabled": !line && "true",
      "aria-label": spokenName(...faces) + (line ? ", spielbar" : ""),
    });
  }));
  byId("hand").classList.toggle("many", hand.length > MANY_CARDS);
  byId("hand").classList.toggle("choosing", state.moves.includes("ziehe") || onCards.size > 0);
  return onCards;
}

function moveButton(line) {
  const [verb, ...rest] = line.split(" ");
  if (verb === "wuensche") return lineButton(colourName(rest[0]), line, { "data-colour": rest[0] });
  const labels = { ziehe: "Ziehen", passe: "Passen", una: "Una!", uno: "UNO!" };
  const spelled = line
    .replace(/^waehle/, "wähle")
    .replace(/^stimme/, "stimme für")
    .replace(/^werfe (.*)/, "wirf $1 ein")
    .replace(/\bgruen\b/, "grün")
    .replace(" flexkarte", "");
  const urgent = ["una", "uno", "ertappe", "bestrafe", "werfe"].includes(verb);
  return lineButton(labels[line] ?? capital(spelled), line, { class: urgent && "urgent" });
}

function drawMoves(state, onCards) {
  const lines = state.moves.filter((line) => line !== "hand" && (!onCards.has(line) || line.startsWith("werfe")));
  const slap = deck.slapping && state.phase === "playing" && state.hand.length > 0;
  fill(byId("moves"), [...(slap ? [lineButton("Hand drauf!", "hand")] : []), ...lines.map(moveButton)]);
}
