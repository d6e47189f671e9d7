"""What is on offer is the same everywhere and is accepted, and whoever waits is told the truth."""

from collections import Counter
from random import Random

import pytest

from mudlib.games.patience import KICK
from tests.harness import world_with
from tests.table.evening_watch import running
from tests.table.evenings import names, page_of
from tests.table.rough_evening import Evening
from una import catalogue

PROMISES = ("bei der nächsten bist Du dabei", "Bei der nächsten Runde bist Du dabei")


def first_lines(part):
    """Of every button that sends a line, wherever it is."""
    if isinstance(part, dict):
        yield from part.get("lines", ())[:1] if "label" in part else ()
        part = list(part.values())
    for inner in part if isinstance(part, list) else ():
        yield from first_lines(inner)


class TakingOffers(Evening):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.taken, self.kept = Counter(), 0
        self._promised, self._company, self._round = set(), None, None

    def step(self):
        super().step()
        self.check_promises()
        if self.rng.random() < 0.02:
            # Long enough for a kick to be on offer.
            self.wait(KICK)
            self.look_and_take()
        elif self.rng.random() < 0.15:
            self.look_and_take()
        for _ in range(5):
            if not running(self.watch.state):
                self.look_and_take()

    def look_and_take(self):
        at_the_table = [client for client in self.clients.values() if page_of(client)]
        for client in at_the_table:
            self.check_next_step(client)
        if at_the_table:
            self.take_an_offer(self.rng.choice(at_the_table))
            self.check_promises()

    def check_next_step(self, client):
        offers, state = client.latest("Una.Offers"), client.state
        plays = state["phase"] == "playing" and client.name in names(client)
        assert offers["text"] or plays or any(offer["next"] for offer in offers["offers"]), state
        if any(promise in offers["text"] for promise in PROMISES):
            self._promised.add(client.name)

    def check_promises(self):
        """They hold for as long as nobody comes, goes or changes the rules."""
        state = self.watch.state
        company = sorted((s.name, s.afk, s.name in self.offline) for s in state.seats), state.choice
        if company != self._company:
            self._promised.clear()
        elif running(state) and state.round.number != self._round:
            assert self._promised <= {entrant.name for entrant in state.round.entrants}
            self.kept += len(self._promised)
            self._promised.clear()
        self._company, self._round = company, state.round.number if state.round else self._round

    def take_an_offer(self, client):
        lines = [offer["line"] for offer in client.latest("Una.Offers")["offers"]]
        page = page_of(client)
        shown = set(first_lines([page[key] for key in ("leave", "menu", "notice", "lobby")]))
        assert shown - {"wegsehen am stube-una-1"} == set(lines)
        text = self.type(client, "kommandos").partition("Am Tisch geht:")[0]
        listed = text.removeprefix("Gerade geht: ").rstrip(". ").replace(" oder ", ", ")
        assert listed == ", ".join(lines)
        if lines := [line for line in lines if line != "aufgeben" or self.rng.random() < 0.2]:
            # The rarest so far, or nearly every step would fetch a bot or leave.
            line = min(self.rng.sample(lines, len(lines)), key=lambda line: self.taken[line[:6]])
            self.taken[line[:6]] += 1
            assert client.link.peer.session.command(line) is None, line
            self.watch.typed(client.name, line)


def run(open_mud, name, options, seed, steps):
    """With small hands, for many rounds and much time between them."""
    options = [*options, "karten=3"]
    mud = open_mud(world_with(f'rules = "{name}"\noptions = {options}'), seed=seed)
    evening = TakingOffers(mud, Random(f"{name}{seed}"), max(catalogue.build(name).seats[0], 3))
    for _ in range(steps):
        evening.step()
    return evening


def test_offers_over_a_rough_evening(open_mud):
    evening = run(open_mud, "una", ["ziel=150"], 0, 500)
    assert len(evening.taken) >= 12 and evening.kept > 0


@pytest.mark.full
@pytest.mark.parametrize("options", [[], ["ziel=150"]])
@pytest.mark.parametrize("name", ["una", "darmstadt", "teams", "nomercy", "party"])
def test_offers_over_many_rough_evenings(open_mud, name, options):
    assert len(run(open_mud, name, options, 1, 600).taken) >= 12


def test_dealing_is_not_offered_while_the_only_other_has_no_link(mud):
    anna, bernd = mud.seat(2)
    assert page_of(anna)["lobby"]["main"]["lines"] == ["austeilen"]
    bernd.drop()
    lobby = page_of(anna)["lobby"]
    assert lobby["main"]["lines"] == ["austeilen mit bots"]
    assert lobby["hint"] == "Bernd hat gerade keine Verbindung. Warte auf andere."
