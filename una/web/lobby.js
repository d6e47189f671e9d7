// A table between rounds: the last result, who sits there, and what will be played.

import { actionButton, actionList, groupView } from "./actions.js";
import { cardPicture } from "./cards.js";
import { classes, h } from "./dom.js";
import { grid } from "./reading.js";
import { invitationView } from "./room.js";

/** @param {Table} table @param {Result} result */
const resultView = (table, { heading, won, lines, columns, rows }) =>
  h(
    "section.box.result",
    { id: "result", class: classes({ won }), "aria-labelledby": "outcome" },
    h(
      "div.outcome",
      {},
      table.top && cardPicture(table.deck, table.top),
      h("div", {}, h("h2", { id: "outcome" }, heading), ...lines.map((line) => h("p", {}, line))),
    ),
    rows.length > 0 && grid(columns, rows, (column) => column > 0),
  );

/** @param {Lobby["seats"][number]} seat */
const seatView = ({ name, you, notes, actions }) =>
  h(
    "li",
    { "data-key": name },
    h(
      "span.avatar",
      { "aria-hidden": "true", class: classes({ you }) },
      name.split("-").at(-1)?.[0],
    ),
    h("span.who", {}, h("b", {}, you ? `${name} (Du)` : name), h("small", {}, notes.join(" · "))),
    ...actions.map((action) => actionButton(action, { "aria-label": `${action.label}: ${name}` })),
  );

/** @param {Table} table @param {Lobby} lobby */
export function lobbyView(table, lobby) {
  const { result, notice } = table;
  const seats = h(
    "section.box",
    { "data-key": "seats", "aria-labelledby": "company" },
    h("h2", { id: "company" }, "Am Tisch"),
    h("div.bots", {}, ...lobby.bots.map((bot) => actionButton({ ...bot, icon: "plus" }))),
    h("ol.company", {}, ...lobby.seats.map(seatView)),
  );
  return h(
    "div.lobby",
    { "data-key": `lobby ${table.id} ${table.phase}` },
    h(
      "div.scrolling",
      { tabindex: 0, role: "group", "aria-label": table.name },
      invitationView(),
      notice && h("div.box.notice", { "data-key": "notice" }, groupView(notice)),
      h(
        "div.columns",
        { "data-key": "columns" },
        result && resultView(table, result),
        lobby.settings.length > 0 && h("div.box.settings", {}, actionList(lobby.settings)),
        lobby.seats.length > 0 && seats,
      ),
    ),
    h(
      "div.foot",
      {},
      h("p.hints", { role: "status" }, lobby.hint),
      lobby.main && actionButton(lobby.main, { id: "main-action" }),
    ),
  );
}
