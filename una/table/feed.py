"""Sending a client its view of a table, only when that has changed."""

from typing import Any

from mudlib import Player
from una.engine import Rules
from una.table import gmcp


class Feed:
    """Make a new one when the client's subscriptions change."""

    __slots__ = ("_rules", "_state", "draws", "player", "wanted")

    def __init__(self, player: Player) -> None:
        self.player = player
        self.wanted = player.subscribes(gmcp.MODULE)
        self.draws = player.subscribes(gmcp.DRAWING_MODULE)
        self._state: dict[str, Any] | None = None
        self._rules: Rules | None = None

    def send(self, rules: Rules, state: dict[str, Any], *, seated: bool) -> None:
        player = self.player
        state["you"], state["seated"] = player.name, seated
        if rules is not self._rules and self.draws:
            self._rules = rules
            player.send_gmcp("Una.Table.Deck", gmcp.deck_description(rules))
        if state != self._state:
            self._state = state
            player.send_gmcp("Una.State", state)
