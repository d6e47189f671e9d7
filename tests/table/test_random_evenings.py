"""Random lines, dropped links, restarts and waiting, at a real table with people and bots."""

import re
from random import Random

import pytest

from tests.harness import NAMES, pick_move, play_one, world_with
from una import catalogue

NOISE = (
    "karten", "stand", "hand", "werfe", "ertappe", "una", "passe", "anfechten", "tipp", "verlauf",
    "lege rot", "lege 5", "werfe +2", "lege flex +2", "lege zweimal 7", "wünsche lila", "gib 3",
    "tausche mit anna", "stimme bernd", "wähle clara", "ich legt eine rote 9 ab.", "ablage",
    "passend", "dran", "zocke", "austeilen", "bot", "bot weg", "kicke anna", "untersuche tisch",
    "weitergeben olga", "mische", "partner clara", "beste uebung", "statistik", "schau", "rot",
)  # fmt: skip
RARE = (
    "aufgeben",
    "weitergeben bot stark",
    "norden",
    "sueden",
    "option ziel=60",
    "tempo gemütlich",
)
EVERYTHING = [
    "siebennull",
    "einwerfen",
    "handtausch",
    "mischjoker",
    "stapeln=hoeher",
    "swap",
    "stack",
    "reverse",
]
TABLES = [(name, []) for name in catalogue.NAMES] + [("classic", EVERYTHING)]


def evening(mud, rng, people, steps):
    clients = {name: mud.login(name) for name in (*NAMES[:people], "Olga")}
    seen = []
    for _ in range(steps):
        name = rng.choice(list(clients))
        client, luck = clients[name], rng.random()
        active = [c for c in clients.values() if c.state and c.state["moves"]]
        if luck < 0.003:
            mud.restart()
            clients = {name: mud.login(name) for name in clients}
        elif luck < 0.01:
            client.drop()
            mud.wait(rng.choice([0, 70]))
            clients[name] = mud.login(name)
        elif luck < 0.02:
            seen.append(client.show(rng.choice(RARE)))
        elif luck < 0.25:
            seen.append(client.show(rng.choice(NOISE)))
        elif active and luck < 0.9:
            mover = rng.choice(active)
            seen.append(mover.show(pick_move(mover.state["moves"], rng)))
        elif client.state is None or client.state["phase"] != "playing":
            seen.append(client.show("sueden", "zocke", "austeilen"))
        else:
            mud.wait(rng.choice([1, 3, 3, 3, 61]))
    return "\n".join(seen)


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_an_evening_has_no_fault_and_fits_the_screen(open_mud, name, options):
    mud = open_mud(world_with(f'rules = "{name}"\noptions = {options}'))
    text = evening(mud, Random(name), max(catalogue.build(name).seats[0], 3), 900)
    assert text.count("Du legst") > 30
    assert max(map(len, text.splitlines())) <= 78
    assert not re.search(r"None|[{}]|\w\.\.", text)


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_without_graphics_everything_is_plain_sentences(open_mud, name, options):
    mud = open_mud(world_with(f'rules = "{name}"\noptions = {options}'))
    clients, rng = mud.seat(max(catalogue.build(name).seats[0], 3)), Random(1)
    text = "".join(client.show("grafik aus", "bilder an", "stand") for client in clients)
    text += clients[0].show(
        "variante", "option", "regel", "regel deck", "regel +2", "tische", "austeilen"
    )
    while clients[0].state["phase"] == "playing":
        mover, _, answer = play_one(clients, rng)
        text += answer + mover.show("karten", "stand")
    text += clients[0].show("stand", "beste", "statistik", "hilfe", "wer", "einstellungen")
    assert "Platz 1" in text
    assert not re.findall(r".*(?:--|\||\S  +\S).*", text)


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_a_turn_takes_three_lines_and_stand_fits_a_full_table(open_mud, name, options):
    mud = open_mud(world_with(f'rules = "{name}"\noptions = {options}'))
    seats = catalogue.build(name).seats[-1]
    clients = [mud.login(f"Langer{chr(97 + n) * 10}") for n in range(seats)]
    for client in clients:
        client.do("zocke")
    clients[0].do("austeilen")
    rng, turns = Random(2), 0
    for _ in range(120):
        if clients[0].state["phase"] != "playing":
            break
        for client in clients:
            client.screen()
        mover, _, answer = play_one(clients, rng)
        for text in (answer, *(client.screen() for client in clients)):
            if "Du bist dran." in text:
                turns += 1
                assert len(text[text.index("Du bist dran.") :].splitlines()) <= 3, text
        if mover.state["phase"] == "playing":
            rows = re.findall(r"^[ *]  Langer.* [|v^]$", mover.show("stand"), re.M)
            assert len(rows) == len(mover.state["players"])
    assert turns > 20
