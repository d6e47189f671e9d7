// One card, drawn from its entry in Una.Table.Deck.

import { element } from "./dom.js";

const SYMBOLS = {
  aussetzen: "⊘", richtungswechsel: "⇄", farbwahl: "❖", joker: "❖", una: "⇆", flip: "⇅",
  "alle aussetzen": "⊘⊘", doppelaussetzen: "2⊘", "ziehen bis farbe": "+?", abwerfen: "⇊",
  farbroulette: "◎", handtausch: "⇆", pflichttausch: "⇆", mischjoker: "✱", einzeltausch: "1⇆1",
  "hand auffrischen": "↻", "erzwungener tausch": "⇆!", "haende weitergeben": "⇉",
  "stack 1": "+1", "stack 2": "+2", "stack 3": "+3", "stack zahl": "+?", "no u": "↩",
  "richtungswechsel +2": "⇄+2", "richtungswechsel +4": "⇄+4", "richtungswechsel mit aussetzen": "⇄⊘",
  "power-richtungswechsel": "⇄!", speedjoker: "»", "gezielt +2": "+2", "gezielt +4": "+4",
  "alle +2": "+2", "alle wenden": "±", teamzug: "↔", "team +4": "+4", abstimmung: "✗",
  nebenstapel: "▤", verbindung: "∞",
};

export function colourName(colour) {
  const name = { gruen: "grün", tuerkis: "türkis" }[colour] ?? colour ?? "schwarz";
  return name[0].toUpperCase() + name.slice(1);
}

const symbolOf = (face) => SYMBOLS[face.symbol] ?? face.symbol.slice(0, 3);

function band(face, back) {
  if (back) return [back.colour, `${back.colour ? colourName(back.colour) : ""} ${symbolOf(back)}`];
  if (face.second_colour) return [face.second_colour, `Flex ${colourName(face.second_colour)}`];
  return face.mark ? [null, face.mark] : null;
}

export function spokenName(face, back) {
  return back ? `${face.spoken}, Rückseite ${back.spoken}` : face.spoken;
}

export function card(tag, face, back, attributes = {}) {
  const symbol = symbolOf(face);
  const strip = band(face, back);
  const title = face.title.replace("Richtungswechsel", "Richtung").replace(/(?<=\p{Ll}{4})(?=aussetzen|tausch|roulette|stapel|geben|frischen|joker|dung|mung)/u, "\u00ad");
  // A black card has no colour to name, so its title goes on top and leaves room for a band.
  const named = face.title !== symbol && !/^\d/.test(face.title);
  const top = face.colour ? colourName(face.colour) : strip && named ? title.split("-")[0] : "";
  return element(
    tag,
    {
      "aria-label": spokenName(face, back),
      title: spokenName(face, back),
      ...attributes,
      class: `card ${face.colour ? "" : "black"} ${attributes.class ?? ""}`,
      "data-colour": face.colour,
    },
    element("span", { class: "colour" }, top),
    element("span", { class: `symbol ${["", "", "pair"][symbol.length] ?? "long"}` }, symbol),
    strip
      ? element("span", { class: "band", "data-colour": strip[0] }, strip[1])
      : element("span", { class: "caption" }, named && title),
  );
}
