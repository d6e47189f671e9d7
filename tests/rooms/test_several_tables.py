"""A room with more than one table: who is told what, and which table a line means."""

import json

import pytest

from mudlib.games.rooms.room import BackRoom
from tests.harness import PASSWORD
from tests.rooms.friends import club, party
from tests.tournaments.evening import announced, finish_round, started


def page_of(mud, name):
    page = mud.browser(modules=("Una 1", "Page 1"))
    page.do(name, PASSWORD)
    return page


def asked(page, request, *data):
    page.send(request, *data)
    return json.dumps(page.latest(request), ensure_ascii=False)


@pytest.mark.parametrize(
    "line, news",
    [
        ("variante classic", "spielt Ihr Classic"),
        ("option karten=5", "neue Regeln"),
        ("zeit 90", "90 Sekunden pro Zug"),
        ("tempo gemuetlich", "jetzt gemütlich"),
    ],
)
def test_the_other_tables_are_told_what_the_host_has_chosen(mud, line, news):
    anna, bernd = party(mud, "Anna", "Bernd")
    room = mud.world.player_named("Anna").room
    assert isinstance(room, BackRoom) and room.add_table()
    bernd.do("aufstehen", "zocke am tisch 2")
    assert "Zimmer" not in anna.do(line) and news in bernd.read()


def test_an_onlooker_means_the_table_that_they_watch(mud):
    people = started(mud, 6)
    olga = mud.login("Olga")
    assert "nichts passiert. Eine laufende Runde zeigt" in olga.do(
        f"folge {people[0].state['code']}", "verlauf alle"
    )
    olga.do("aufstehen")
    for player in people:
        assert "Du siehst an Turniertisch" in olga.do(f"zusehen {player.name}")
        assert olga.state["round"] == player.state["round"]
        assert player.name in olga.do("stand") and player.state["seal"] in olga.do("siegel")
        assert "nichts passiert" not in olga.do("verlauf alle")
    assert "nichts passiert" in olga.do("verlauf am runden tisch")
    assert "So einen Tisch" in olga.do("zusehen niemand")


def test_inside_each_table_goes_by_its_own_name(mud):
    club(mud, "Anna", "Bernd")
    page = page_of(mud, "Anna")
    page.do("aufstehen")
    assert '"name": "Der runde Tisch"' in asked(page, "Page.Room")


@pytest.mark.parametrize("line, has_way", [("turnier nein", False), ("aufgeben", True)])
def test_only_who_can_take_their_hand_back_is_told_how(mud, line, has_way):
    anna, bernd, clara = started(mud, 3)
    told = clara.do(line)
    assert "Vertretung" in told and "jedem Zug" not in told and ("zocke" in told) == has_way
    anna.do("rauswerfen bernd")
    assert "Selbst spiel" not in bernd.read()


def test_someone_shown_out_of_a_round_is_offered_no_way_back(mud):
    anna, bernd, _ = party(mud, "Anna", "Bernd", "Clara")
    anna.do("austeilen", "rauswerfen bernd")
    assert "Vertretung" in (told := bernd.read()) and "Selbst spiel" not in told


def test_a_table_that_deals_no_more_shows_no_seal_and_takes_no_share(mud):
    anna, bernd = people = started(mud, 2, "2 2")
    finish_round(people)
    assert "Du mischst" in anna.do("mische Glück") and anna.state["seal"] in anna.do("siegel")
    anna.do("zocke"), bernd.do("zocke"), finish_round(people)
    for line in ("mische Glück", "abheben", "siegel"):
        assert "nicht mehr ausgeteilt" in anna.do(line)
    page = page_of(mud, "Anna")
    assert page.state["seal"] is None and asked(page, "Page.Share", "ab" * 12) == "false"


def test_a_browsers_share_says_what_it_is(mud):
    _, bernd = party(mud, "Anna", "Bernd")
    page, share = page_of(mud, "Anna"), "ab" * 12
    page.send("Page.Share", share)
    assert f"{share} (Zufall aus dem Browser von Anna)" in bernd.do("siegel")
    bernd.do("austeilen", "aufgeben")
    proof = asked(page, "Page.Sheet", ["proof", str(page.state["round"])])
    assert f"{share} (Zufall aus einem Browser)" in proof


def test_players_host_and_vorstand_replay_a_round_from_the_list(mud):
    anna, bernd, clara, dieter, emma = announced(mud, 5, "1 1", "verein Grüne Neun")
    for client in (anna, bernd, emma):
        client.do("turnier nein")
    anna.do("vorstand bernd", "turnier start"), finish_round([clara, dieter])
    number = clara.state["round"]
    for name in ("Anna", "Bernd", "Clara", "Emma"):
        page = page_of(mud, name)
        may = name != "Emma"
        assert ("Nachspielen" in asked(page, "Page.Sheet", ["turnierrunden"])) == may
        assert ("ansehen darfst" not in page.do(f"nachspielen {number}")) == may


def on_the_list(mud):
    query = "SELECT name FROM totals JOIN accounts ON id = account WHERE board LIKE 'verein#%'"
    return sorted(name for (name,) in mud.db.query(query))


def test_the_clubs_list_takes_its_members_from_a_round_with_a_guest(mud):
    (anna, bernd), guest = club(mud, "Anna", "Bernd"), mud.guest()
    guest.do(f"folge {anna.state['code']}")
    assert "Liste des Vereins" in anna.do("austeilen")
    winners = finish_round([anna, bernd, guest])["winners"]
    assert on_the_list(mud) == ["Anna", "Bernd"] and guest.name not in anna.do("beste verein")
    wins = mud.db.query("SELECT sum(wins) FROM totals WHERE board LIKE 'verein#%'")
    assert wins == [(int(winners != [guest.name]),)]
    assert mud.db.query("SELECT count(*) FROM totals WHERE board = 'uebung:una'") == [(3,)]
    assert mud.world.ledger.strike_round(anna.state["round"])
    assert mud.db.query("SELECT * FROM totals") == []


def test_the_clubs_list_takes_a_round_with_bots_only_from_a_tournament(mud):
    anna, bernd = announced(mud, 2, "1 1", "verein Grüne Neun", "variante teams")
    anna.do("austeilen mit bots"), finish_round([anna, bernd])
    assert on_the_list(mud) == []
    anna.do("turnier start"), finish_round([anna, bernd])
    assert on_the_list(mud) == ["Anna", "Bernd"]
