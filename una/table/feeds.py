"""The clients that follow a table, and what they are sent after a commit."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from mudlib import Player, Thing
from una.table import gmcp, overview
from una.table.feed import Feed, subscriptions
from una.table.report import Report
from una.table.sitting import Sitting
from una.table.update import Update


class Feeds:
    def __init__(
        self,
        table: Thing,
        sitting: Sitting,
        timers: Callable[[], Sequence[Mapping[str, Any]]],
        extras: Callable[[Player], dict[str, Any]],
    ) -> None:
        self._table, self._sitting, self._timers, self._extras = table, sitting, timers, extras
        # Only those who want something, so that a table of plain telnet does no work here.
        self._feeds: dict[int, Feed] = {}
        self._company: gmcp.Company | None = None

    def follow(self, player: Player) -> None:
        if (feed := Feed(player)).wanted:
            self._feeds[player.id] = feed
        else:
            self._feeds.pop(player.id, None)

    def is_up_to_date(self, player: Player) -> bool:
        feed, wanted = self._feeds.get(player.id), subscriptions(player)
        return not any(wanted) if feed is None else feed.subscriptions == wanted

    def forget(self, player_id: int) -> None:
        if (feed := self._feeds.pop(player_id, None)) is not None:
            feed.close()

    def sync(self) -> None:
        self._company = None

    def send(self, report: Report, only: Player | None = None) -> None:
        if not self._feeds:
            return
        table, sitting, game = self._table, self._sitting, self._sitting.game
        rules = sitting.next_rules if game is None else game.rules
        company = self._company = self._company or gmcp.company(sitting, rules)
        if game is None:
            public = gmcp.lobby_state(rules, [seat.name for seat in sitting.state.seats], company)
        else:
            public = gmcp.public_state(game, report.scene(game, None), company)
        timers: Sequence[Mapping[str, Any]] | None = None
        shared: dict[str, Any] = {}
        votes = overview.votes(sitting)
        for feed in list(self._feeds.values()):
            player, engaged = feed.player, feed.player.engaged_with
            if engaged is not None and engaged is not table:
                self.forget(player.id)
                continue
            if only is not None and player is not only:
                continue
            scene = None if game is None else report.scene(game, report.places.get(player.id))
            if game is not None and scene is not None and feed.wants_states:
                state = gmcp.own_state(game, public, scene)
            else:
                state = public.copy()
            state["you"], state["seated"] = player.name, engaged is table
            state.update(self._extras(player))
            if timers is None and (feed.shows_timers or feed.page is not None):
                timers = self._timers()
            if feed.wants_states:
                feed.send(rules, state, timers)
            if feed.page is not None:
                feed.page.send(
                    Update(
                        table,
                        rules,
                        state,
                        scene,
                        report.events,
                        engaged is table,
                        timers or (),
                        shared,
                        partial(overview.lobby, sitting, player.id),
                        report.told.get(player.id, ()),
                        report.result_notes(player.name),
                        votes,
                        feint=report.feint,
                    )
                )
