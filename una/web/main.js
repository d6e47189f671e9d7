// Chooses the screen, draws the page around it, and starts everything.

import { actionList, perform, refreshMe, sayIfOffline } from "./actions.js";
import { explanation } from "./cards.js";
import { roundButton, toolButton } from "./controls.js";
import { askDoor } from "./device.js";
import { all, button, byId, h, morph } from "./dom.js";
import { feltView } from "./felt.js";
import { layOutHand } from "./hand.js";
import { icon } from "./icons.js";
import { listenForKeys, noteFocus, restFocus } from "./keys.js";
import "./lasting.js";
import { lobbyView } from "./lobby.js";
import { forgetAll } from "./memory.js";
import { animate, snapshot } from "./motion.js";
import { dismissIfRead, explain } from "./moves.js";
import { connection, ignoreOffline, on, plainLines } from "./mud.js";
import { hideNote } from "./notes.js";
import { personButton } from "./parts.js";
import { plainView } from "./plain.js";
import { roomView } from "./room.js";
import { CODE_PARAMETER, WATCH_PARAMETER } from "./share.js";
import { closeSheets, drawSheet, openSheet } from "./sheets.js";
import { startView } from "./start.js";
import { changed, currentTable, drawWith, isMyTurn, state } from "./state.js";
import { showsFelt, takeNews } from "./tables.js";
import { drawTalk, forgetTalk, talkButtons } from "./talk.js";
import { listenForTaps, steadily } from "./taps.js";

/** @type {Record<string, string>} */
const LINK_NOTES = {
  slow: "Die Verbindung hakt …",
  dropped: "Verbindung unterbrochen …",
  resting: "Es ist voll, und Du warst lange still. Berühre die Seite, um zurückzukommen.",
};
const parameters = new URL(location.href).searchParams;
let code = parameters.get(CODE_PARAMETER);
/** The room on the way to the link's is not shown, or a tap meant for it would land there. */
let isFollowing = code !== null;

/** @param {Table} table */
function explainHand(table) {
  const cards = [...new Set([table.top, ...table.hand])];
  const views = () => cards.map((card) => explanation(table.deck, card));
  const { deck } = table;
  openSheet({ title: "Karten erklären", draw: () => (deck === table.deck ? views() : []) });
}

function menuView() {
  const table = currentTable();
  return [
    state.me && personButton(state.me.name, h("small", "Dein Profil")),
    table?.phase === "playing" &&
      !table.parts &&
      h(
        "div.rows",
        button("explain", () => explainHand(table), icon("cards"), "Karten erklären"),
      ),
    actionList(table?.menu.map((action) => ({ ...action, closes: true })) ?? []),
    actionList(state.me?.menu ?? []),
  ];
}

/** @param {Table | null} table */
function headerView(table) {
  const openMenu = () => {
    openSheet({ title: "Menü", draw: menuView });
    refreshMe().catch(sayIfOffline);
  };
  const badge = state.me?.menu.find((action) => action.badge)?.badge;
  const [title, subtitle] = table
    ? [table.deck.title, table.caption || table.deck.subtitle || table.name]
    : [state.room?.name ?? state.venue.name, state.me && state.venue.name];
  return [
    table && roundButton("back", table.leave.label, () => perform(table.leave)),
    h("div.title", h("h1.one-line", title), subtitle && h("small.one-line", subtitle)),
    ...talkButtons(),
    state.me && toolButton("menu", "Menü", openMenu, { badge }),
  ];
}

/** @param {Table} table */
const hasFelt = (table) => !table.parts && showsFelt(table);

/** @param {Table | null} table */
function screenView(table) {
  if (table?.parts?.length) return plainView(table, table.parts);
  if (table && hasFelt(table)) return feltView(table);
  if (table?.lobby) return lobbyView(table, table.lobby);
  if (state.room && state.tavern && !isFollowing) return roomView(state.room, state.tavern);
  return startView(code !== null);
}

function draw() {
  const [table, before, news] = [currentTable(), snapshot(), takeNews()];
  noteFocus();
  steadily(() => {
    drawTalk();
    morph(byId("header"), headerView(table));
    morph(byId("screen"), [screenView(table)]);
    if (byId("hand")) layOutHand(byId("hand"));
    drawSheet();
  });
  restFocus();
  if (table && hasFelt(table)) animate(table, news, before);
  else for (const left of all("#air > :not(.ignored)")) left.remove();
  byId("connection").textContent = LINK_NOTES[state.link] ?? "";
  document.body.dataset.link = state.link;
  document.title = isMyTurn(table) ? `● Du bist dran – ${state.venue.name}` : state.venue.name;
  if (code !== null && state.tavern) followLink(state.tavern);
}

/** @param {Hall} tavern */
async function followLink({ follow }) {
  const line = `${follow} ${code}${parameters.has(WATCH_PARAMETER) ? " zusehen" : ""}`;
  code = null;
  history.replaceState(null, "", location.pathname);
  await perform({ label: "Einladung", lines: [line] });
  isFollowing = false;
  changed();
}

/** @param {string} farewell */
function showDoor(farewell) {
  if (state.me) {
    Object.assign(state, { me: null, room: null, tavern: null, notices: [], farewell });
    state.door = null;
    state.tables.clear();
    closeSheets();
    hideNote();
    forgetTalk();
  }
  forgetAll();
  askDoor().catch(ignoreOffline);
}

on("venue", (venue) => {
  state.venue = venue;
});
on("Page.Door", (door) => {
  state.door = door;
});
on("frame", (/** @type {[string, any][]} */ messages) => {
  const { bye, text, prompt } = Object.fromEntries(messages);
  if (bye !== undefined && state.me) {
    showDoor(plainLines(text ?? []).at(-1) ?? "");
    setTimeout(() => connection.open());
  } else if (prompt?.key === "who" && (state.me || !state.door)) {
    showDoor("Deine Anmeldung ist abgelaufen.");
  }
});

drawWith(draw);
listenForTaps(explain, dismissIfRead);
listenForKeys();
// Safari lays its keyboard over the page instead of making the page smaller.
visualViewport?.addEventListener("resize", () => {
  if (visualViewport?.scale !== 1) return;
  document.documentElement.style.setProperty("--visible", `${visualViewport.height}px`);
  scrollTo(0, 0);
});
new ResizeObserver(changed).observe(byId("screen"));
connection.open();
