"""The card table without its verbs: what each group of verbs builds on."""

from collections.abc import Sequence
from typing import Any

from mudlib import Player, Refusal
from una import rulesets
from una.table.base import CardThing, Occupancy
from una.table.sitting import Sitting


class CardTable(CardThing):
    sitting: Sitting

    @property
    def board(self) -> str:
        """The builder's own leaderboard for this table, if any."""
        return str(self.config.get("board", ""))

    @property
    def choice(self) -> tuple[str, tuple[str, ...], str]:
        """The rule set, options and tempo of the next round."""
        rules = self.sitting.next_rules
        return rules.name, rules.options, self.sitting.tempo

    def occupancy(self) -> Occupancy:
        seats = self.sitting.everyone
        people = tuple(seat.name for seat in seats if not seat.bot)
        free = self.rules.seats[-1] - len(people)
        running = self.sitting.running is not None
        return Occupancy(people, len(seats) - len(people), free, running, 0)

    def refresh(self) -> None:
        """Bring engagements, timers and clients up to date."""

    def admit(self, host: Player, guest: Player) -> None:
        """An invitation, which also opens a running match if the host plays in it."""

    def preset(self, rules_name: str, options: Sequence[str], tempo: str) -> None:
        if rules_name not in rulesets.RULE_SETS or rulesets.conflicts(rules_name, options):
            raise Refusal("Diese Regeln gibt es nicht mehr.")
        state = self.sitting.state
        state.rules, state.options, state.tempo = rules_name, list(options), tempo
        self.sitting.store()

    def show_out(self, player_id: int) -> None:
        """Free this player's seat, whatever is going on."""
        self.on_quit(player_id)

    def rules_chosen(self, player: Player) -> None:
        """The player has changed `choice`, and that is stored."""

    def state_extras(self, player: Player) -> dict[str, Any]:
        """Further fields of this viewer's `Una.State`."""
        return {}

    def may_seek(self) -> bool:
        """Whether strangers may be told that this table wants players."""
        return True
