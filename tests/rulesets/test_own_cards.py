"""Cards that a builder defines."""

import json
from collections import Counter
from random import Random

import pytest

from mudlib import Refusal
from mudlib.building import worldfile
from mudlib.world.spec import WorldError
from tests.engine import conformance
from tests.harness import TYPES, world_with
from tests.test_cli import run
from una import catalogue
from una.bots.simulation import simulate
from una.german.regel import deck

ROUND = {"name": "die Lokalrunde", "copies": 2, "effects": ["alle ziehen 1", "farbwahl"]}
OTHERS = "blau 1, blau 3, rot 3 | blau 4, blau 5, rot 4"


def as_toml(*cards):
    return "".join(
        "[[rooms.stube.objects.cards]]\n"
        + "".join(f"{key} = {json.dumps(value)}\n" for key, value in card.items())
        for card in cards
    )


@pytest.fixture
def deal(open_mud):
    def start(card, hands, *draw, rules="classic", options=()):
        table = f'rules = "{rules}"\noptions = {list(options)}'
        world = world_with(table, position=(hands, "rot 2", *draw), more=as_toml(card))
        return open_mud(world).deal(hands.count("|") + 1)

    return start


def test_it_is_drawn_explained_laid_and_sent_like_any_other(deal):
    anna, bernd, _ = deal(ROUND, f"lokalrunde, gelb 1, gelb 2 | {OTHERS}", rules="una")
    assert "lege lokalrunde" in anna.state["moves"] and "|lokalru|" in anna.do("karten")
    excerpt = anna.do("regel lokalrunde")
    for fact in ("2-mal im Spiel", "50 Punkte", "Alle anderen ziehen eine Karte", "Farbe"):
        assert fact in excerpt
    assert "Una mit einer eigenen Karte" in anna.do("regel")
    assert "Du legst eine Lokalrunde ab." in anna.do("lege die Lokalrunde blau")
    state = bernd.state
    assert (state["top"], state["colour"], bernd.counts) == ("lokalrunde", "blau", [2, 4, 4])


@pytest.mark.parametrize(
    ("effects", "answer", "counts", "turn", "debt"),
    [
        ([], "", [2, 3, 3], "Bernd", 0),
        (["ziehen 3"], "", [2, 6, 3], "Clara", 0),
        (["alle ziehen 2"], "", [2, 5, 5], "Bernd", 0),
        (["gezielt ziehen 2"], "clara", [2, 3, 5], "Bernd", 0),
        (["aussetzen"], "", [2, 3, 3], "Clara", 0),
        (["aussetzen 2"], "", [2, 3, 3], "Anna", 0),
        (["richtungswechsel"], "", [2, 3, 3], "Clara", 0),
        (["nochmal"], "", [2, 3, 3], "Anna", 0),
        (["tauschen"], "clara", [3, 3, 2], "Bernd", 0),
        (["weitergeben"], "", [3, 2, 3], "Bernd", 0),
        (["richtungswechsel", "ziehen 1"], "", [2, 3, 4], "Bernd", 0),
        (["ziehen 1", "richtungswechsel"], "", [2, 4, 3], "Clara", 0),
        (["ziehen 1", "aussetzen"], "", [2, 4, 3], "Clara", 0),
        (["nochmal", "ziehen 1"], "", [2, 4, 3], "Anna", 0),
        (["alle ziehen 1", "tauschen"], "bernd", [4, 2, 4], "Bernd", 0),
        (["tauschen", "alle ziehen 1"], "bernd", [3, 3, 4], "Bernd", 0),
    ],
)
def test_effects_run_in_their_order(deal, effects, answer, counts, turn, debt):
    anna, *_ = deal(
        {"name": "der Trumpf", "effects": effects}, f"trumpf, gelb 1, gelb 2 | {OTHERS}"
    )
    anna.do(f"lege trumpf {answer}")
    assert (anna.counts, anna.state["turn"], anna.state["debt"]) == (counts, turn, debt)
    # Without a wish, what lies beneath stays in force.
    assert (anna.state["in_force"], anna.state["colour"]) == ("rot 2", "rot")


def test_its_debt_stacks_like_a_draw_card_of_that_amount(deal):
    card = {"name": "die Zeche", "colour": "bunt", "effects": ["ziehen 2"]}
    hands = "rot zeche, gelb 1, gelb 2 | blau +2, blau 3, rot 3 | gelb zeche, blau 5, rot 4"
    anna, bernd, clara = deal(card, hands, options=["stapeln=gleich"])
    anna.do("rote zeche"), bernd.do("lege +2"), clara.do("lege zeche")
    assert (anna.state["debt"], anna.state["turn"]) == (6, "Anna")


def test_a_coloured_card_with_a_wish_shows_the_wish(deal):
    card = {"name": "der letzte Schluck", "colour": "bunt", "effects": ["farbwahl"]}
    anna, bernd, _ = deal(card, f"rot letzter schluck, gelb 1, gelb 2 | {OTHERS}")
    assert "Du legst einen roten letzten Schluck ab." in anna.do("lege rot schluck blau")
    assert "Oben liegt ein roter letzter Schluck, es gilt Blau." in bernd.read()
    assert "lege rot 3" not in bernd.state["moves"] and "lege blau 3" in bernd.state["moves"]


def test_a_wish_on_the_cards_line_waits_for_the_questions_before_it(deal):
    card = {"name": "der Trumpf", "effects": ["gezielt ziehen 1", "farbwahl"]}
    anna, *_ = deal(card, f"trumpf, gelb 1, gelb 2 | {OTHERS}")
    assert "Du wünschst Dir Blau." in anna.do("lege trumpf blau", "wähle clara")
    assert anna.state["turn"] == "Bernd"


def test_hups_brings_the_slap_and_the_feint_but_leaves_the_nine_plain(deal):
    card = {"name": "die Fliege", "effects": ["hups"]}
    anna, bernd, clara = deal(card, "rot 9, fliege, gelb 2 | rot 3, blau 3, blau 1 | rot 4, blau 5")
    assert "Hups!" not in anna.do("lege rot 9")
    bernd.do("ich legt eine Fliege ab.")
    assert "Reingefallen" in clara.do("hand")
    bernd.do("lege rot 3"), clara.do("lege rot 4")
    assert anna.do("lege fliege").startswith("Hups! Du legst eine Fliege ab.")
    anna.do("hand")
    assert "Bernd war am langsamsten" in clara.do("hand")


def test_a_running_round_keeps_its_cards_whatever_happens_to_the_file(deal):
    anna, *_ = deal(ROUND, f"lokalrunde, gelb 1, gelb 2 | {OTHERS}")
    mud = anna.mud
    mud.world_file.write_text(world_with('rules = "classic"'))
    mud.restart()
    anna = mud.login("Anna")
    anna.do("lege lokalrunde blau")
    assert anna.counts == [2, 4, 4] and "Alle anderen ziehen" in anna.do("regel lokalrunde")


@pytest.mark.parametrize(
    ("name", "faces"),
    [
        ("classic", {"rot zeche", "gelb zeche", "gruen zeche", "blau zeche"}),
        ("allwild", {"zeche"}),
        (
            "flip",
            {"rot zeche/pink zeche", "gelb zeche/tuerkis zeche"}
            | {"gruen zeche/orange zeche", "blau zeche/lila zeche"},
        ),
    ],
)
def test_it_suits_the_rule_set_and_reaches_the_page(name, faces):
    card = {"name": "die Zeche", "colour": "bunt", "copies": 2, "effects": ["ziehen 1"]}
    rules, plain = catalogue.build(name, (), [card]), catalogue.build(name)
    assert set(rules.card_names) - set(plain.card_names) == faces
    assert len(rules.deck) == len(plain.deck) + 8
    shown = [card for card in deck.describe(rules)["cards"].values() if card["symbol"] == "zeche"]
    assert {(card["sign"], card["label"], card["points"]) for card in shown} == {
        ("+1", "Zeche", 20)
    }
    assert catalogue.why_practice(rules) and not catalogue.why_practice(plain)


def test_players_cannot_choose_rules_that_have_a_card_of_the_same_name(open_mud):
    (anna,) = open_mud(world_with(more=as_toml({"name": "der Flip"}))).seat(1)
    assert "mit einer anderen Karte verwechseln" in anna.do("variante flip")
    assert "Speed mit einer eigenen Karte" in anna.do("variante speed")
    assert "Sieben-Null und einer eigenen Karte" in anna.do("option siebennull")


@pytest.mark.parametrize(
    ("change", "key", "cause"),
    [
        ({"name": "Lokalrunde"}, "name", "der, die oder das"),
        ({"name": "die Farbwahl"}, "name", "anderen Karte"),
        ({"name": "der Joker"}, "name", "anderen Karte"),
        ({"name": "die Sieben"}, "name", "anderen Karte"),
        ({"name": "das Erste"}, "name", "anderen Karte"),
        ({"name": "das Rot"}, "name", "Farbe"),
        ({"name": "die rote Laterne"}, "name", "Farbe"),
        ({"name": "der Stand"}, "name", "Befehl"),
        ({"name": "die Hilfe"}, "name", "Befehl"),
        ({"name": "das Hups"}, "name", "Spielwort"),
        ({"name": "der Hut ab"}, "name", "Spielwort „ab“"),
        ({"name": "die {Runde}"}, "name", "nicht tippen"),
        ({"name": "die Рюмка"}, "name", "nicht tippen"),
        ({"name": "die " + "Runde" * 7}, "name", "höchstens 30"),
        ({"name": 5}, "name", "Text mit Artikel"),
        ({"colour": "lila"}, "colour", '"schwarz" oder "bunt"'),
        ({"copies": 0}, "copies", "von 1 bis 20"),
        ({"copies": True}, "copies", "ganze Zahl"),
        ({"points": -1}, "points", "von 0 bis"),
        ({"effects": "farbwahl"}, "effects", "Liste"),
        ({"effects": ["farbwal"]}, "effects", "Meinst Du „farbwahl“?"),
        ({"effects": ["ziehen"]}, "effects", "gehört eine Zahl"),
        ({"effects": ["ziehen 0"]}, "effects", "zwischen 1 und 20"),
        ({"effects": ["nochmal 2"]}, "effects", "gibt es nicht"),
        ({"effects": ["nochmal"] * 7}, "effects", "höchstens 6"),
        ({"effects": ["zurueck", "nochmal"]}, "effects", "käme nie an"),
        ({"efects": []}, "efects", "Meinst Du „effects“?"),
    ],
)
def test_a_mistake_is_named_with_its_place(change, key, cause):
    world = world_with(more=as_toml({"name": "das Erste"}, ROUND | change))
    with pytest.raises(WorldError) as raised:
        worldfile.parse(world.encode(), TYPES)
    (problem,) = raised.value.problems
    assert cause in problem.message and problem.place[-3:] == ("cards", 1, key)
    assert world.splitlines()[problem.line - 1].startswith(key)


def test_the_number_of_cards_has_a_limit():
    cards = [{"name": f"die Runde {n}", "colour": "bunt", "copies": 20} for n in "ABC"]
    with pytest.raises(WorldError, match="höchstens 200"):
        worldfile.parse(world_with(more=as_toml(*cards)).encode(), TYPES)


def test_simulate_plays_by_a_tables_rules(tmp_path, capsys):
    world = tmp_path / "world.toml"
    world.write_text(world_with('id = "eck"\noptions = ["neun=aus"]', more=as_toml(ROUND)))
    arguments = ["simulate", "--world", str(world), "--games", "5", "--json", "--table"]
    report = json.loads(run(capsys, *arguments, "eck", "--option", "karten=5")[1])
    assert (report["rules"], report["options"]) == ("una", ["neun=aus", "karten=5"])
    assert (report["cards"], sum(report["wins"])) == (["die Lokalrunde"], 5)
    code, text = run(capsys, *arguments, "rund")
    assert code == 1 and "no table 'rund'" in text and "has eck" in text
    assert "not both" in run(capsys, *arguments, "eck", "--rules", "flip")[1]


def test_a_card_of_one_colour():
    card = {"name": "die Zeche", "colour": "gruen", "copies": 3}
    added = Counter(catalogue.build("flip", (), [card]).card_names)
    assert added - Counter(catalogue.build("flip").card_names) == {"gruen zeche/orange zeche": 3}


@pytest.mark.parametrize(
    ("effects", "turn", "debt"),
    [
        (["abwehren"], "Clara", 0),
        (["zurueck"], "Anna", 2),
        (["ziehen 1", "zurück"], "Anna", 3),
        (["ziehen 1", "abwehren"], "Clara", 1),
    ],
)
def test_a_card_that_answers_any_debt(deal, effects, turn, debt):
    card = {"name": "der Schild", "effects": effects}
    anna, bernd, _ = deal(card, "rot +2, gelb 1, gelb 2 | schild, blau 3, rot 3 | blau 4, blau 5")
    assert "Gegen jede Strafe hilft der Schild." in anna.do("regel stapeln")
    anna.do("lege rot +2"), bernd.do("lege schild")
    assert (anna.state["turn"], anna.state["debt"], anna.counts) == (turn, debt, [2, 2, 2])


def test_a_chosen_hand_is_shown_to_its_player_alone(deal):
    card = {"name": "der Spion", "effects": ["aufdecken"]}
    anna, bernd, _ = deal(card, f"spion, gelb 1, gelb 2 | {OTHERS}")
    assert "Hand von Clara: rote 4, blaue 4, blaue 5." in anna.do("lege spion clara")
    heard = bernd.read()
    assert "Anna schaut Clara in die Karten." in heard and "blaue 5" not in heard


def test_cards_are_taken_out_and_stay_out_over_a_restart(open_mud):
    mud = open_mud(world_with('rules = "classic"\nwithout = ["+4", "Rote Null"]'))
    anna, _ = mud.deal(2)
    assert "Das Spiel hat 103 Karten" in anna.do("regel deck")
    mud.world_file.write_text(world_with('rules = "classic"'))
    mud.restart()
    assert "aussortiert: +4 und rote null" in mud.login("Anna").do("regel")


def test_a_smaller_deck_seats_fewer_and_is_practice():
    rules = catalogue.choose("una", (), [{"name": str(n), "copies": 0} for n in (1, 2, 3, 9)])
    assert (len(rules.deck), rules.seats[-1]) == (80, 8) and catalogue.why_practice(rules)
    conformance.check_rules(rules, 8, 1, look_every=25)


@pytest.mark.parametrize(
    ("keys", "cards", "cause"),
    [
        ('without = "+4"', [], "eine Liste"),
        ('without = ["rot +4"]', [], "„rot +4“ gibt es in diesem Spiel nicht"),
        ('without = ["blau"]', [], "Ohne Karten in Blau"),
        ('without = ["rot", "gelb", "gruen", "blau"]', [], "reicht es nicht zum Austeilen"),
        (f'options = ["schluss=zahl"]\nwithout = {[*"0123456789"]}', [], "keine Zahlen"),
        ('options = ["handlimit=10", "karten=10"]', [], "sofort raus"),
        ("", [ROUND | {"copies": 20, "effects": ["alle ziehen 3"]}], "bringt die Lokalrunde"),
    ],
)
def test_a_deck_that_cannot_be_played_to_an_end_is_refused(keys, cards, cause):
    with pytest.raises(WorldError) as raised:
        worldfile.parse(world_with(keys, more=as_toml(*cards)).encode(), TYPES)
    (problem,) = raised.value.problems
    assert cause in problem.message


def test_players_cannot_drop_the_limit_that_lets_rounds_end(open_mud):
    harsh = ROUND | {"copies": 20, "effects": ["alle ziehen 3"]}
    (anna,) = open_mud(world_with('options = ["handlimit=20"]', more=as_toml(harsh))).seat(1)
    for line in ("option handlimit aus", "option daheim", "variante classic"):
        assert "kein Ende" in anna.do(line)
    # A round that was dealt with them is still read back.
    assert len(catalogue.build("una", (), [harsh]).deck) == 132


def harshest(name, card):
    """With as many copies as are accepted."""
    rules = None
    for copies in range(1, 21):
        try:
            rules = catalogue.choose(name, (), [card | {"copies": copies}])
        except Refusal:
            break
    return rules


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 30))]
)
def test_rounds_end_with_the_harshest_cards_that_are_accepted(seed):
    rng, rules = Random(seed), None
    while rules is None:
        effect = f"{rng.choice(['ziehen', 'alle ziehen', 'gezielt ziehen'])} {rng.randint(1, 12)}"
        card = {"name": "die Zeche", "colour": rng.choice(["schwarz", "rot"]), "effects": [effect]}
        rules = harshest(rng.choice(["una", "classic", "flip", "allwild", "party", "teams"]), card)
    levels = ["normal"] * rng.choice(rules.seats)
    assert max(played.moves for played in simulate(rules, levels, 3, rng)) < 2500
