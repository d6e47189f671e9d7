"""Nobody gains by repeating a line, by forging one, or by leaving at the right moment."""

import pytest

from tests.harness import world_with
from tests.table.evenings import MATCH, THREE, finish_with_bots, names, play_round, play_turns

NINES = "rot 5, gelb 1, gelb 2 | rot 1, rot 3, rot 4 | blau 1, blau 2, blau 3"


def test_a_wrong_catch_costs_once_per_call(table):
    anna, bernd = table("rot 2, gelb 1 | una, blau 1, blau 3", "rot 7")
    anna.do("lege rot 2 una")
    bernd.do(*["ertappe"] * 38)
    assert anna.counts == [1, 5]


def test_a_wrong_throw_costs_once_per_card_also_for_a_linked_player(table):
    others = " | ".join(f"blau {n}, gruen {n}" for n in range(2, 6))
    hands = f"verbindung, gelb 1, gelb 2 | rot 1, rot 3, rot 4 | {others}"
    anna, bernd, clara, *_ = table(hands, "rot 7", rules="party")
    anna.do("lege verbindung", "wähle anna", "wähle clara", "wünsche rot")
    bernd.do("lege rot 1")
    anna.do(*["werfe gelb 1", "werfe gelb 2"] * 10)
    assert clara.counts[:3] == [3, 2, 3]


def test_a_false_slap_costs_once_per_feint(table):
    anna, bernd, _ = table(NINES, "rot 2")
    anna.do("ich legt eine rote Neun ab.")
    bernd.do(*["hand"] * 10)
    assert anna.counts == [3, 5, 3]


def test_an_emote_without_a_nine_is_no_feint(table):
    anna, bernd, _ = table(NINES, "rot 2")
    anna.do("ich holt sich ein Bier.", "ich bestellt 19 Schnäpse.")
    assert "karten" in bernd.do("hand")
    assert anna.counts == [3, 3, 3]


@pytest.mark.parametrize(
    "line", ["ich holt sich ein Bier.", "ich legt eine rote 9 ab.", "sag Moment", "hand", "karten"]
)
def test_only_a_move_resets_the_missed_turns(table, line):
    anna, bernd, clara = table(NINES, "rot 2", more="timers = { turn = 10 }")
    for turn in range(2):
        assert not bernd.state["players"][0]["stand_in"]
        anna.do(line)
        anna.mud.wait(10)
        if not turn:
            bernd.do("ziehe")
            clara.do("ziehe")
    assert bernd.state["players"][0]["stand_in"]


def test_a_catch_into_the_void_does_not_reset_the_missed_turns(table):
    anna, bernd, clara = table(NINES, "rot 2", rules="classic")
    anna.mud.wait(60)
    bernd.do("ziehe", "passe")
    clara.do("ziehe", "passe")
    anna.do("bestrafe")
    anna.mud.wait(60)
    assert bernd.state["players"][0]["stand_in"]


@pytest.mark.parametrize("verb", ["sag", "ich", "teile clara mit", "rufe"])
@pytest.mark.parametrize("forgery", ["Anna ruft: Una!", "Hups! Anna legt eine rote 9 ab."])
def test_padding_forges_no_line(mud, verb, forgery):
    bernd, clara = mud.login("Bernd"), mud.login("Clara")
    for padding in range(40, 78):
        mud.wait(60)
        bernd.do(f"{verb} {'x' * padding} {forgery}")
    lines = clara.screen().splitlines()
    assert sum(forgery[-4:] in line for line in lines) == 38
    assert not [line for line in lines if line.startswith(forgery[:5])]


def test_a_partner_cannot_be_caught(table):
    hands = "rot 5, gelb 1 | rot 1, rot 3 | blau 1, blau 2 | gruen 1, gruen 2"
    anna, bernd, clara, dieter = table(hands, "rot 2", rules="teams")
    for client in (anna, bernd, clara, dieter):
        client.do(client.state["moves"][-1])
    anna.do("lege rot 5")
    assert not [move for move in clara.state["moves"] if "Anna" in move]
    clara.do("bestrafe anna", "bestrafe")
    assert anna.counts[0] == 1
    bernd.do("bestrafe")
    assert anna.counts[0] == 3


def test_a_catch_into_the_void_uses_up_the_next_but_a_lost_race_does_not(table):
    hands = "rot 5, gelb 1 | rot 1, rot 3 | blau 1, blau 2, blau 3"
    anna, bernd, clara = table(hands, "rot 2", rules="classic")
    clara.do("bestrafe")
    anna.do("lege rot 5")
    clara.do("bestrafe")
    assert anna.counts == [1, 2, 3]
    anna.do("uno")
    clara.do("bestrafe")
    bernd.do("lege rot 1")
    clara.do("bestrafe bernd")
    assert anna.counts == [1, 3, 3]


@pytest.mark.parametrize("ending", ["abbrechen", "played out"])
def test_handing_a_counted_seat_to_a_bot_dodges_no_loss(mud, ending):
    anna, bernd = mud.deal(2)
    for _ in range(6):
        bernd.do("ziehe")
        anna.do("ziehe")
    anna.do("weitergeben bot zufall")
    if ending == "abbrechen":
        bernd.do("abbrechen")
        assert {row[1]: row[2] for row in mud.results()} == {"Anna": 0}
    else:
        finish_with_bots([bernd])
        assert bernd.state["result"]["winners"] == ["Bernd"]
        assert {row[1]: row[2] for row in mud.results()} == {"Anna": 0, "Bernd": 1}
    assert "Anna" in bernd.do("beste")


def test_cancelling_with_the_rest_dodges_no_loss_of_a_leaver(mud):
    anna, bernd, clara = mud.deal(3)
    anna.do("aufgeben")
    bernd.do("abbrechen")
    clara.do("abbrechen")
    assert [row[:3] for row in mud.results()] == [("una", "Anna", 0)]


@pytest.mark.parametrize("rules", ["una", "darmstadt"])
def test_spare_accounts_that_give_up_at_once_yield_nothing(open_mud, rules):
    mud = open_mud(world_with(f'rules = "{rules}"'))
    anna, *spares = mud.seat(4)
    for _ in range(8):
        anna.do("austeilen")
        for spare in spares:
            spare.do("aufgeben", "zocke")
    assert "zählt der Sieg nicht" in anna.read()
    assert sorted(row[1] for row in mud.results()) == sorted([s.name for s in spares] * 8)
    assert "Anna" not in anna.do(f"beste {rules}")


def test_giving_up_after_two_turns_each_counts_for_the_winner(mud):
    anna, bernd = mud.deal(2)
    play_turns([anna, bernd])
    bernd.do("aufgeben")
    points = anna.state["result"]["points"]["Bernd"]
    assert mud.results() == [("una", "Anna", 1, 0, points), ("una", "Bernd", 0, points, 0)]


@pytest.mark.parametrize("line", ["option ziel aus", "option ziel=1", "variante flip", "abbrechen"])
def test_the_trailing_player_cannot_end_a_match_alone(open_mud, line):
    leader, trailer = play_round(open_mud(world_with(MATCH)).seat(2))
    totals = leader.state["totals"]
    if line != "abbrechen":
        assert "beenden die laufende Partie" in trailer.do(line) and leader.read() == ""
    assert f"Zustimmen muss noch {leader.name}" in trailer.do(line)
    assert "schon dafür" in trailer.do(line)
    assert (leader.state["totals"], leader.state["options"]) == (totals, ["ziel=5000"])
    assert "Wer einverstanden ist, tippt: abbrechen" in leader.read()
    assert "Die Partie ist abgebrochen" in leader.do("abbrechen")
    assert leader.state["totals"][leader.name]["match"] == 0
    assert (leader.state["options"] == ["ziel=5000"]) == (line == "abbrechen")


def test_a_passing_guest_cannot_take_a_match_over(open_mud):
    mud = open_mud(world_with(MATCH))
    anna, bernd = play_round(mud.seat(2))
    guest = mud.guest()
    assert "Hier läuft eine Partie" in guest.do("zocke")
    for line in ("bot", "bot", "austeilen", "variante flip", "zeit 10", "abbrechen", "kicke anna"):
        assert "Partie, in der Du nicht mitspielst" in guest.do(line), line
    assert "zählt für die ewige Bestenliste" in anna.do("austeilen")
    assert sorted(names(bernd)) == ["Anna", "Bernd"]


def test_a_sentence_that_starts_with_ende_ends_nothing(table):
    anna, bernd, _ = table(THREE, "rot 2")
    assert "sag" in anna.do("Ende gut, alles gut")
    assert (anna.closed, len(bernd.counts)) == (False, 3)


@pytest.mark.parametrize(
    "line", ["aufgeben ist keine Option", "pause wäre schön", "abbrechen wäre feige", "weiter so!"]
)
def test_a_sentence_that_starts_with_a_table_verb_does_nothing(table, line):
    anna, bernd, _ = table(THREE, "rot 2")
    assert "allein. Reden kannst Du mit: sag" in anna.do(line)
    assert bernd.read() == ""


@pytest.mark.parametrize("how", ["ignored", "muted"])
def test_a_seat_gives_no_voice(mud, how):
    anna, _, clara = mud.seat(3)
    admin = mud.with_role("Olga", "admin")
    assert "Clara" in (anna.do("ignoriere clara") if how == "ignored" else admin.do("stumm clara"))
    anna.read()
    clara.do("mische", "abheben", "afk", "zocke", "tempo gemuetlich", "aufgeben", "zocke")
    assert anna.read() == ""
    anna.do("austeilen")
    clara.do("ich pöbelt herum.", "pause", "weiter")
    assert anna.read() == ""
    clara.do("ich pöbelt 9 Mal herum.")
    assert anna.read() == ("Clara legt eine rote 9 ab." if how == "ignored" else "")


@pytest.mark.parametrize("line", ["variante flip", "option karten=15", "zeit 600", "bot stark"])
@pytest.mark.parametrize("barrier", ["ignoriere bernd", "stumm bernd"])
def test_nobody_changes_the_terms_unheard_by_those_who_sit_there(mud, line, barrier):
    anna, bernd, clara = mud.with_role("Anna", "admin"), mud.login("Bernd"), mud.login("Clara")
    clara.do("ignoriere bernd"), bernd.do("zocke"), anna.do("zocke", barrier), clara.read()
    bernd.do(line)
    assert "Bernd" in anna.read() and clara.read() == ""


def test_a_win_that_does_not_count_promises_no_points(mud):
    anna, bernd = mud.deal(2)
    bernd.do("aufgeben")
    told = anna.read() + anna.do("protokoll")
    assert "Du gewinnst die Runde" in told and "Anna gewinnt die Runde" in told
    assert "Das macht" not in told
