// A table between rounds: the last result, who sits there, and what will be played.

import { actionButton, actionList, groupView } from "./actions.js";
import { h } from "./dom.js";
import { personButton } from "./parts.js";
import { resultView } from "./result.js";
import { newsViews } from "./room.js";

/** @param {Lobby["seats"][number]} seat */
const seatView = ({ name, you, notes, actions }) =>
  h(
    "li",
    { "data-key": name },
    personButton(name, h("small", {}, [you && "Du", ...notes].filter(Boolean).join(" · "))),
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
      ...newsViews(),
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
