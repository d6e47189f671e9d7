// A table between rounds: the last result, who sits there, and what will be played.

import { actionButton, actionList, groupView, openPerson } from "./actions.js";
import { avatar } from "./avatars.js";
import { button, classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { positionView, resultView } from "./result.js";
import { newsViews, posterView } from "./room.js";
import { state } from "./state.js";

/** @param {Table} table @param {LobbySeat} seat */
function seatView(table, { name, you, leads, away, team, notes }) {
  const actionsNow = () => table.lobby?.seats.find((seat) => seat.name === name)?.actions ?? [];
  const about = [you && "Du", ...notes].filter(Boolean);
  return h(
    "li",
    { "data-key": name, "data-team": team, class: classes({ you, away }) },
    button(
      name,
      () => openPerson(name, actionsNow),
      leads && icon("crown"),
      avatar(name, { mood: away ? "asleep" : "calm" }),
      h("b", name),
      h("small", about.join(" · ")),
    ),
  );
}

/** @param {Table} table @param {Lobby} lobby */
function tableView(table, lobby) {
  const poster = state.tavern?.tables.find(({ id }) => id === table.id)?.poster;
  return h(
    "section.round-table",
    { "data-key": "seats", "aria-label": "Am Tisch" },
    poster &&
      !table.result &&
      h(
        "div.centrepiece",
        posterView(poster),
        h("div", h("h2", poster.title), poster.line && h("p", poster.line)),
      ),
    h("ol.company", ...lobby.seats.map((seat) => seatView(table, seat))),
    h("div.bots", ...lobby.bots.map((bot) => actionButton({ ...bot, icon: "plus" }))),
  );
}

/** @param {Table} table @param {Lobby} lobby */
export function lobbyView(table, lobby) {
  const { result, notice } = table;
  return h(
    "div.lobby",
    { "data-key": `lobby ${table.id} ${table.phase}` },
    h(
      "div.scrolling",
      { tabindex: 0, role: "group", "aria-label": table.name },
      notice && h("div.box.notice", { "data-key": "notice" }, groupView(notice)),
      result && resultView(table, result),
      ...newsViews(),
      h(
        "div.columns",
        { "data-key": "columns" },
        lobby.seats.length > 0 && tableView(table, lobby),
        lobby.settings.length > 0 && h("div.settings", actionList(lobby.settings)),
      ),
      positionView(table),
    ),
    h(
      "div.foot",
      h("p.hints", { role: "status" }, lobby.hint),
      lobby.main && actionButton(lobby.main, { id: "main-action", class: "solid" }),
    ),
  );
}
