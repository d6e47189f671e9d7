"""What players decide between rounds: rules, options, tempo, partners, and the deck's order."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mudlib import Columns, Message, Player, Refusal, counted, listing
from una import engine, rulesets
from una.engine import Rules
from una.german import choices
from una.german.choices import TEMPOS, title, with_options
from una.german.moveparser import find_name
from una.german.vocabulary import seat_range, seconds, with_umlauts
from una.rulesets import MATCH, option_group

if TYPE_CHECKING:
    from una.table.table import Table


class Lobby:
    def __init__(self, table: Table) -> None:
        self._table, self._sitting = table, table.sitting

    def require_pause(self) -> None:
        if self._sitting.running is not None:
            raise Refusal("Das geht nur zwischen den Runden. Mit stand siehst Du, wie es steht.")

    def _require_say(self, player: Player, *, over_rules: bool) -> None:
        self._table.seating.own_seat(player)
        self.require_pause()
        if over_rules and self._sitting.config.locked:
            raise Refusal("An diesem Tisch stehen die Regeln fest. Mit tische findest Du andere.")

    def _publish(self, player: Player, second: str, third: str, rest: str) -> None:
        self._sitting.store()
        self._table.audience.announce(
            player, f"Du {second} {rest}", f"{player.name} {third} {rest}"
        )
        self._table.refresh()

    def _adopt(self, rules: Rules, *, ends_match: bool = False) -> None:
        sitting = self._sitting
        state = sitting.state
        if state.match_rounds and not ends_match:
            raise Refusal(f"Die Partie läuft noch. Abbrechen kannst Du sie mit: option {MATCH} aus")
        self._table.rounds.position_for(rules)
        sitting.reset_totals(match_only=rules.name == sitting.next_rules.name)
        state.rules, state.options = rules.name, list(rules.options)
        state.deck, state.deal = [], None

    def choose_rules(self, player: Player, words: Sequence[str]) -> None:
        sitting = self._sitting
        if not words:
            player.page(*choices.rule_set_list(sitting.next_rules.name))
            return
        self._require_say(player, over_rules=True)
        name = choices.rule_set_named(" ".join(words))
        if name is None:
            raise Refusal(choices.unknown_rule_set(" ".join(words)))
        if name == sitting.next_rules.name:
            raise Refusal(f"Hier wird schon {title(name)} gespielt. Los geht es mit: austeilen")
        config, seated = sitting.config, len(sitting.state.seats)
        rules = rulesets.build(name, config.options if name == config.rules else ())
        need = f"{seat_range(rules)} Leute"
        if seated > rules.seats[-1]:
            raise Refusal(f"{title(name)} ist für {need}, aber Ihr seid {seated}.")
        self._adopt(rules)
        self._publish(player, "wählst", "wählt", f"{with_options(rules)}, für {need}.")

    def choose_option(self, player: Player, words: Sequence[str]) -> None:
        current = self._sitting.next_rules
        if not words:
            player.page(*choices.option_list(current.name, current.options))
            return
        self._require_say(player, over_rules=True)
        text = " ".join(words).replace("=", " ").split()
        off = len(text) > 1 and text[-1] == "aus"
        option = choices.option_named(
            " ".join(text[:-1] if off or text[1:] == ["an"] else text).removesuffix(" an")
        )
        group = option_group(option)
        if off:
            options = [chosen for chosen in current.options if option_group(chosen) != group]
            if len(options) == len(current.options):
                raise Refusal(f"Die Option {group} ist gar nicht an. Mit option siehst Du alle.")
        elif option in current.options:
            raise Refusal(f"Die Option {option} ist schon an. Ausschalten: option {group} aus")
        else:
            options = [o for o in current.options if not option_group(o) == group == MATCH] + [
                option
            ]
        for conflict in rulesets.conflicts(current.name, options):
            way_out = f" Tippe erst: option {group} aus" * (conflict.reason == "clash")
            raise Refusal(choices.explain_conflict(current.name, conflict) + way_out)
        rules = rulesets.build(current.name, options)
        self._adopt(rules, ends_match=off and group == MATCH)
        change = f"die Option {group} aus" if off else f"die Option {option} ein"
        self._publish(
            player, "schaltest", "schaltet", f"{change}. Gespielt wird {with_options(rules)}."
        )

    def _windows(self, tempo: str) -> str:
        timers = self._sitting.config.seconds(self._sitting.next_rules, tempo)
        return f"{seconds(timers['call'])} zum Rufen, {seconds(timers['throw_in'])} zum Einwerfen"

    def choose_tempo(self, player: Player, words: Sequence[str]) -> None:
        sitting = self._sitting
        rules = sitting.next_rules
        unused = f" In {title(rules.name)} gibt es solche Fenster nicht." * (
            not rules.calling.timed
        )
        if not words:
            lines = [
                f"  {t}{' (gewählt)' * (t == sitting.tempo)}: {self._windows(t)}." for t in TEMPOS
            ]
            player.tell(f"Das Tempo der Zeitfenster wählst Du mit: tempo NAME.{unused}", *lines)
            return
        self._require_say(player, over_rules=False)
        if words[0] not in TEMPOS:
            raise Refusal(f"Dieses Tempo gibt es nicht. Möglich: {listing(TEMPOS, 'oder')}.")
        sitting.state.tempo = words[0]
        shown = with_umlauts(words[0])
        self._publish(
            player,
            "stellst",
            "stellt",
            f"das Tempo auf {shown}: {self._windows(words[0])}.{unused}",
        )

    def choose_partner(self, player: Player, words: Sequence[str]) -> None:
        sitting = self._sitting
        state, rules = sitting.state, sitting.next_rules
        if not rules.has_teams:
            raise Refusal(
                f"In {title(rules.name)} spielt jeder für sich. Mit Teams: variante teams"
            )
        if not words:
            player.tell(self._pairs() or "Die Paare stehen fest, sobald genug Leute sitzen.")
            return
        self._require_say(player, over_rules=False)
        seats, own = state.seats, state.seats.index(self._table.seating.own_seat(player))
        if len(seats) not in rules.seats:
            raise Refusal(
                f"Paare gibt es erst mit {seat_range(rules)} Leuten; Ihr seid {len(seats)}."
            )
        if state.match_rounds:
            raise Refusal("Während einer Partie bleiben die Teams, wie sie sind.")
        others = [index for index in range(len(seats)) if index != own]
        chosen = find_name(words[-1], [seat.name for seat in seats], others)
        opposite = next(seat for seat in rules.team(own, len(seats)) if seat != own)
        seats[chosen], seats[opposite] = seats[opposite], seats[chosen]
        state.deal = None
        self._publish(
            player, "spielst", "spielt", f"jetzt mit {seats[opposite].name}. {self._pairs()}"
        )

    def _pairs(self) -> str:
        seats, rules = self._sitting.state.seats, self._sitting.next_rules
        if not rules.has_teams or len(seats) not in rules.seats:
            return ""
        teams = dict.fromkeys(rules.team(index, len(seats)) for index in range(len(seats)))
        return (
            f"Die Teams: {', '.join(' mit '.join(seats[i].name for i in team) for team in teams)}."
        )

    def reorder_deck(self, player: Player, *, cut: bool) -> None:
        self.require_pause()
        state, rng = self._sitting.state, self._table.world.random
        deck = state.deck or engine.shuffled_deck(self._sitting.next_rules, rng)
        if cut:
            depth = rng.randrange(1, len(deck))
            state.deck = deck[depth:] + deck[:depth]
            self._publish(player, "hebst", "hebt", "vom Stapel ab.")
        else:
            state.deck = rng.sample(deck, len(deck))
            self._publish(player, "mischst", "mischt", "die Karten.")

    def overview(self) -> list[Message]:
        """Rules, players and the evening's totals."""
        sitting = self._sitting
        state, rules = sitting.state, sitting.rules
        locked = " Die Regeln stehen fest." * sitting.config.locked
        lines: list[Message] = [
            f"Gespielt wird {with_options(rules)}, für {seat_range(rules)} Leute.{locked}"
        ]
        if rules.calling.timed:
            lines.append(f"Tempo {with_umlauts(sitting.tempo)}: {self._windows(sitting.tempo)}.")
        if not state.seats:
            return [*lines, "Niemand sitzt am Tisch. Mit zocke nimmst Du Platz."]
        names = listing(
            f"{seat.name} ({seat.bot})" if seat.bot else seat.name for seat in state.seats
        )
        lines.append(f"Am Tisch: {names}.")
        if state.queue:
            lines.append(f"Ab der nächsten Runde: {listing(seat.name for seat in state.queue)}.")
        if sitting.running is not None:
            return [*lines, "Eine Runde läuft. Mit stand siehst Du, wie es steht."]
        lines += filter(None, [self._pairs()])
        return [*lines, *self._totals(rules), "Die nächste Runde beginnt mit: austeilen"]

    def _totals(self, rules: Rules) -> list[Message]:
        state, target = self._sitting.state, rules.scoring.match_target
        if not state.rounds:
            return []
        unit = "Minuspunkte" if rules.scoring.minus else "Punkte"
        rows = [
            (
                f"  {seat.name}",
                counted(seat.wins, "1 Sieg", "Siege"),
                f"{seat.points} {unit}" if seat.points != 1 else f"1 {unit[:-1]}",
                f"Partie: {seat.match_points} von {target}" if target else "",
            )
            for seat in state.seats
        ]
        spoken = [f"{name.strip()}: {', '.join(filter(None, rest))}." for name, *rest in rows]
        heading = f"Nach {counted(state.rounds, 'einer Runde', 'Runden')}:"
        return [heading, Columns(rows, spoken, right=(1, 2))]
