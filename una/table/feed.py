"""Sending one client its view of a table, in the forms that it has subscribed to."""

from collections.abc import Mapping, Sequence
from typing import Any

from mudlib import Player
from una.engine import Rules
from una.german.regel import deck
from una.table.page_feed import PageFeed


def subscriptions(player: Player) -> tuple[bool, bool, bool]:
    """Whether the client wants `Una.State`, `Una.Table` and the page's messages."""
    states = player.subscribes("Una")
    return states, states and player.subscribes("Una.Table"), PageFeed.wanted(player)


class Feed:
    """Make a new one when the client or its subscriptions change."""

    __slots__ = (
        "_rules",
        "_state",
        "page",
        "player",
        "shows_timers",
        "subscriptions",
        "wants_states",
    )

    def __init__(self, player: Player) -> None:
        self.player, self.subscriptions = player, subscriptions(player)
        self.wants_states, draws, wants_page = self.subscriptions
        self.shows_timers = draws
        self.page = PageFeed(player) if wants_page else None
        self._state: Mapping[str, Any] | None = None
        self._rules: Rules | None = None

    @property
    def wanted(self) -> bool:
        return self.wants_states or self.page is not None

    def send(
        self, rules: Rules, state: Mapping[str, Any], timers: Sequence[Mapping[str, Any]] | None
    ) -> None:
        player = self.player
        if self.shows_timers and rules is not self._rules:
            self._rules = rules
            player.send_gmcp("Una.Table.Deck", deck.describe(rules))
        if self.wants_states and state != self._state:
            self._state = state
            player.send_gmcp("Una.State", state)
        if self.shows_timers and timers is not None:
            player.send_gmcp("Una.Table.Timers", timers)

    def close(self) -> None:
        if self.page is not None:
            self.page.close()
