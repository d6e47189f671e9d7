"""Dealing, making moves and ending rounds. Each change is stored before anyone is told."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mudlib import Message, Outcome, Player, Refusal, Score, listing
from una import engine
from una.engine import Event, Game, Move, Position, Result, Rules
from una.german import prompts, results
from una.german.choices import title, with_options
from una.german.narration import Voice
from una.german.scene import Scene
from una.german.vocabulary import seat_range
from una.table.boards import PRACTICE, practice_board
from una.table.positions import read_position
from una.table.record import Deal, Entrant, Seat

if TYPE_CHECKING:
    from una.table.table import Table

__all__ = ["PRACTICE", "Rounds", "practice_board"]


class Rounds:
    def __init__(self, table: Table) -> None:
        self._table, self._sitting, self._rng = table, table.sitting, table.world.random

    def position_for(self, rules: Rules) -> Position | None:
        def refuse(path: str, message: str) -> None:
            raise Refusal(f"Das passt nicht zur Stellung, die hier aufgebaut ist. {message}")

        prepared = self._sitting.config.position
        return None if prepared is None else read_position(rules, prepared, refuse)

    def _check_deal(self, rules: Rules, position: Position | None, words: Sequence[str]) -> int:
        """Refuse a deal that cannot be; otherwise return the number of cards per hand."""
        seats, sizes = self._sitting.state.seats, rules.opening.hand_sizes
        if absent := [seat.name for seat in seats if self._sitting.is_away(seat)]:
            raise Refusal(f"Es fehlt noch {listing(absent)}. Warte, oder nimm kicke {absent[0]}.")
        allowed = rules.seats if position is None else (len(position.hands),)
        if len(seats) not in allowed:
            need = f"{title(rules.name)} braucht {seat_range(rules)}"
            if position is not None:
                need = f"Die aufgebaute Stellung braucht genau {allowed[0]}"
            have = "Du sitzt allein hier" if len(seats) == 1 else f"Ihr seid {len(seats)}"
            more = " Warte auf andere, oder hol mit bot einen Computergegner." * (
                len(seats) < allowed[-1]
            )
            raise Refusal(f"{need} Leute, aber {have}.{more}")
        typed = [word for word in words if word not in ("aus", "karten", "die")] or ["7"]
        if typed[0] not in map(str, sizes):
            if len(sizes) == 1:
                raise Refusal(f"Hier gibt es immer {sizes[0]} Karten. Tippe einfach: austeilen")
            raise Refusal(f"Möglich sind {sizes[0]} bis {sizes[-1]} Karten, etwa: austeilen 7")
        return int(typed[0])

    def _dealer(self, rules: Rules, asker: Seat) -> int:
        state = self._sitting.state
        names = [seat.name for seat in state.seats]
        if rules.opening.dealer == "last":
            return len(names) - 1
        rotates = rules.opening.dealer == "rotating" and state.next_dealer in names
        return names.index(state.next_dealer if rotates else asker.name)

    def deal(self, player: Player, asker: Seat, words: Sequence[str]) -> None:
        table, sitting = self._table, self._sitting
        state, rules = sitting.state, sitting.next_rules
        position = self.position_for(rules)
        hand_size = self._check_deal(rules, position, words)
        seats, dealer = state.seats, self._dealer(rules, asker)
        deck = state.deck
        if sorted(deck) != sorted(rules.card_names):
            deck = engine.shuffled_deck(rules, self._rng)
        if position is None:
            game = engine.deal(rules, deck, len(seats), dealer, self._rng, hand_size)
        else:
            game = engine.deal_position(rules, position, deck, self._rng)
        counts = position is None and not any(seat.bot or seat.guest for seat in seats)
        board = "" if position else rules.name if counts else practice_board(rules.name)
        entrants = [Entrant(s.name, s.player, s.bot, s.guest, s.player) for s in seats]
        state.deal = Deal(rules.name, list(rules.options), entrants, board, counts, game.state)
        state.deck, state.next_dealer = [], seats[(dealer + 1) % len(seats)].name
        sitting.store()

        table.clocks.new_round()
        table.puppets.new_round()
        table.audience.clear_history()
        stakes = (
            "Die Runde zählt für die ewige Bestenliste." if counts else "Das ist eine Übungsrunde."
        )
        if position is not None:
            stakes = "Die Stellung ist vorbereitet und wird nicht gewertet."
        elif rules.opening.dealer == "rotating":
            stakes = f"Geber ist {seats[dealer].name}. {stakes}"
        what = f"aus: {with_options(rules)}. {stakes}"
        table.audience.announce(player, f"Du teilst {what}", f"{player.name} teilt {what}")
        for seat, seated in sitting.present():
            scene = Scene(game, sitting.names, sitting.place_in_round(seat))
            if not seated.wants_pictures or scene.view.turn != scene.seat:
                seated.tell(prompts.show_hand(scene, seated.screen))
        self._publish(game, game.events, prompt=True)

    def move(self, seat: int, move: Move) -> None:
        game = self._sitting.running
        assert game is not None
        serial = game.state.serial
        self.conclude(game, engine.apply(game, seat, move), serial)

    def expire(self, timer: str, wait: int) -> None:
        game = self._sitting.running
        assert game is not None
        serial = game.state.serial
        self.conclude(game, engine.expire(game, timer, wait), serial)

    def abort(self, cause: str) -> None:
        game = self._sitting.running
        assert game is not None
        self.conclude(game, engine.abort(game, cause), game.state.serial)

    def conclude(self, game: Game, events: list[Event], serial: int, *notes: str) -> None:
        """Book, store and tell what the engine did. `serial` is the round's before it."""
        sitting = self._sitting
        deal = sitting.state.deal
        assert deal is not None
        for event in events:
            self._book(deal, event)
        if game.state.result is None and all(seat.bot for seat in sitting.state.seats):
            events = events + engine.abort(game, "deserted")
        if game.state.result is None:
            sitting.store()
            self._table.audience.say(*notes)
            self._publish(game, events, prompt=game.state.serial != serial)
        else:
            self._finish(game, deal, game.state.result, events, notes)

    def _book(self, deal: Deal, event: Event) -> None:
        if event.seat is None:
            return
        if event.kind == "caught" and event.other is not None:
            deal.entrants[event.seat].catches += 1
            deal.entrants[event.other].caught += 1
        elif event.kind == "left" and event.word not in ("limit", "team"):
            name = deal.entrants[event.seat].name
            for seat in [seat for seat in self._sitting.state.seats if seat.name == name]:
                self._sitting.vacate(seat)

    def _publish(self, game: Game, events: Sequence[Event], *, prompt: bool) -> None:
        table = self._table
        if any(event.kind != "feint" for event in events):
            table.clocks.last_move = table.world.now()
        table.puppets.observe(game, events)
        table.audience.report(game, events, prompt=prompt)
        table.refresh()

    def _finish(
        self, game: Game, deal: Deal, result: Result, events: list[Event], notes: Sequence[str]
    ) -> None:
        table, sitting = self._table, self._sitting
        cause, total = events[-1].word, sum(filter(None, result.points))
        afterwards = self._add_up(game.rules, result, total)
        state = sitting.state
        state.seats += state.queue
        state.queue = []
        for seat in list(state.seats):
            if cause == "idle" or sitting.is_away(seat):
                sitting.vacate(seat)
        afterwards += sitting.tidy()
        score = _score(deal, result)
        credits = sitting.store(score)
        if score is not None and not game.rules.scoring.minus:
            afterwards += [
                f"Wegen der Tagesgrenze bekommt {outcome.name} davon nur {results.points(credit)}."
                for outcome, credit in zip(score.outcomes, credits, strict=True)
                if outcome.won and outcome.player is not None and credit < total
            ]
        if sitting.state.seats:
            afterwards.append("Die nächste Runde beginnt mit: austeilen")

        def closing(voice: Voice) -> list[Message]:
            return [*results.ending(voice, result, cause), *afterwards]

        table.audience.say(*notes)
        table.audience.report(game, events, prompt=False, closing=closing)
        table.refresh()

    def _add_up(self, rules: Rules, result: Result, total: int) -> list[str]:
        """Add the round to the evening's totals and to the match."""
        sitting = self._sitting
        state, target = sitting.state, rules.scoring.match_target
        if not result.winners:
            return []
        state.rounds += 1
        for seat in state.seats:
            place = sitting.place_in_round(seat)
            won = place in result.winners
            seat.wins += won
            if rules.scoring.minus:
                seat.points += 0 if place is None else result.points[place] or 0
            elif won:
                seat.points += total
                seat.match_points += total * bool(target)
        if target is None:
            return []
        state.match_rounds += 1
        ranked = sorted(state.seats, key=lambda seat: -seat.match_points)
        lines = [f"Partie bis {target}: {', '.join(f'{s.name} {s.match_points}' for s in ranked)}."]
        if champions := [seat.name for seat in ranked if seat.match_points >= target]:
            lines.append(
                f"{listing(champions)} {'gewinnt' if len(champions) == 1 else 'gewinnen'} die "
                "Partie!"
            )
            sitting.reset_totals(match_only=True)
        return lines


def _score(deal: Deal, result: Result) -> Score | None:
    outcomes = [
        Outcome(
            entrant.name,
            None if entrant.guest and deal.counted else entrant.player,
            seat in result.winners,
            points or 0,
            {"catches": entrant.catches, "caught": entrant.caught},
            entrant.began_with,
        )
        for seat, (entrant, points) in enumerate(zip(deal.entrants, result.points, strict=True))
        if result.winners or points is not None
    ]
    return Score(deal.board, outcomes, capped=deal.counted) if deal.board and outcomes else None
