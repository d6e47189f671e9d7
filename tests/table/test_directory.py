"""`beste`, `statistik`, `bilanz` and `tische`."""

import re
from random import Random

import pytest

from mudlib import Outcome, Score, Thing, verb
from mudlib.games.lists import nearby, verbs
from mudlib.games.lists.verbs import TABLES_LISTED
from tests.benchmarks.ratings import season
from tests.harness import NAMES, play_out, world_with
from una import catalogue

DAY = 86400
CLUB = """
[rooms.club]
name = "Der Club"
members = ["Anna", "Bernd"]
exits = { raus = "stube" }
[[rooms.club.objects]]
type = "una"
name = "der Clubtisch"
board = "zirkel"
"""


def record(mud, board, winner, loser, points, rounds=1, days_ago=0):
    ids = [mud.world.accounts.named(name).id for name in (winner, loser)]
    outcomes = [Outcome(winner, ids[0], True), Outcome(loser, ids[1], False, points)]
    for _ in range(rounds):
        mud.world.ledger.record(Score(board, outcomes), "tisch", mud.world.now() - days_ago * DAY)


@pytest.fixture
def anna(mud):
    anna, *_ = (mud.login(name) for name in NAMES[:3])
    return anna


def test_the_askers_own_place_is_shown_below_the_first_ten(mud):
    clients = [mud.login(name) for name in NAMES[:13]]
    for index, name in enumerate(NAMES[:12]):
        record(mud, "una", name, NAMES[12], 100 - index)
    for line in ("beste", "beste woche"):
        assert "10. Jürgen 91 1 1 12. Lutz 89 1 1 (Du) Du stehst auf Platz 12." in clients[11].do(
            line
        )


def test_every_place_is_listed_page_by_page_and_ties_share_theirs(mud, monkeypatch):
    monkeypatch.setattr(verbs, "PLACES_PER_PAGE", 11)
    anna, *_ = (mud.login(name) for name in NAMES[:14])
    for index, name in enumerate(NAMES[:13]):
        record(mud, "una", name, NAMES[13], 100 - min(index, 10))
    assert anna.do("beste alle heute").endswith("Weitere Plätze: beste alle heute 2")
    assert "11. Lutz 90 1 1 11. Mona 90 1 1 14. Norbert 0 0 13" in anna.do("beste alle heute 2")


def test_todays_list_begins_anew_and_old_days_are_not_kept(mud, anna):
    record(mud, "una", "Anna", "Bernd", 5)
    mud.clock.shift_wall(DAY)
    assert "noch leer" in anna.do("beste heute")
    record(mud, "una", "Clara", "Bernd", 7)
    assert "1. Clara 7 1 1 2. Bernd 0 0 1 Du stehst noch nicht" in anna.do("beste heute")
    assert len(mud.db.query("SELECT DISTINCT period FROM periods WHERE period > 'D'")) == 1


def test_darmstadt_ranks_by_fewest_minus_points_with_newcomers_last(open_mud):
    mud = open_mud(world_with('rules = "darmstadt"'))
    anna, *_ = (mud.login(name) for name in NAMES[:5])
    for rival in ("Clara", "Dieter", "Emma"):
        record(mud, "darmstadt", rival, "Anna", 30, rounds=7)
        record(mud, "darmstadt", rival, "Bernd", 10, rounds=7)
    record(mud, "darmstadt", "Clara", "Anna", 30, rounds=10)
    for line in ("beste", "beste monat"):
        assert "1. Bernd 10,0 0 21 2. Anna 30,0 0 31 (Du) 3. Clara 0,0 24 24 (vorl" in anna.do(line)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "beste woche",
            "Bestenliste von Una für diese Woche: Platz Name Punkte Siege Runden 1. Anna 1 ",
        ),
        ("beste monat", "Una für diesen Monat: Platz Name Punkte Siege Runden 1. Anna 11 2 2"),
        ("beste una jahr", "Una für dieses Jahr: Platz Name Punkte Siege Runden 1. Anna 11 2 2"),
        ("beste", "ewige Bestenliste von Una: Platz Name Punkte Siege Runden 1. Anna 111 3 3"),
        ("beste heute", "Una für heute: Platz Name Punkte Siege Runden 1. Anna 1 1 1"),
        ("beste vorwoche", "vorige Woche: Platz Name Punkte Siege Runden 1. Anna 10 1 1"),
        ("beste alle monat", "diesen Monat: Platz Name Punkte Siege Runden 1. Anna 11 2 2"),
        ("beste woche no mercy", "No Mercy für diese Woche ist noch leer"),
        ("beste übung woche", "Übungsliste von Una für diese Woche ist noch leer"),
        ("beste woche monat", "Nimm nur eins davon"),
        ("beste stärke übung", "Übungsrunden zählen nicht"),
        ("beste wocke", "Meinst Du „woche“?"),
    ],
)
def test_week_month_and_year(mud, anna, line, expected):
    for points, days_ago in ((100, 30), (10, 7), (1, 0)):
        record(mud, "una", "Anna", "Bernd", points, days_ago=days_ago)
    assert expected in anna.do(line)


def test_strength_marks_newcomers_and_lists_them_last(mud, anna):
    record(mud, "una", "Bernd", "Anna", 5, rounds=20)
    for newcomer in ("Dieter", "Emma"):
        mud.login(newcomer)
        record(mud, "una", "Bernd", newcomer, 5)
        record(mud, "una", newcomer, "Anna", 5)
    record(mud, "una", "Clara", "Bernd", 500)
    bernd, own, clara = (
        mud.world.leaderboards.of(n)[0].strength for n in ("bernd", "anna", "clara")
    )
    listed = f"1. Bernd {bernd} 22 23 2. Anna {own} 0 22 (Du) 3. Clara {clara} 1 1 (vorläufig)"
    assert listed in anna.do("beste stärke") and own < clara
    assert f"Stärke: Una {clara} (vorläufig)." in anna.do("statistik clara")


def test_strength_sees_through_diligence():
    line_up, pairings = ("stark", "normal", "zufall"), {(0, 2): 40, (1, 2): 160}
    by_strength, by_points = season(catalogue.build("classic"), line_up, Random(1), pairings)
    assert [standing.name for standing in by_strength] == list(line_up)
    assert by_points[-1].name == "stark"


def test_the_head_to_head_record(mud, anna):
    record(mud, "una", "Anna", "Bernd", 5, rounds=3)
    record(mud, "una", "Bernd", "Anna", 5)
    record(mud, "uebung:flip", "Bernd", "Anna", 5)
    record(mud, "una", "Clara", "Bernd", 5)
    assert anna.do("n", "bilanz bernd").endswith("Siege Bernd Una 4 3 1 Flip (Übung) 1 0 1")
    assert "Una: 4 Runden, 3 Siege für Dich, 1 Sieg für Bernd." in anna.do(
        "grafik aus", "bilanz gegen Bernd"
    )
    assert "Mit Clara hast Du noch keine Runde" in anna.do("bilanz clara")
    assert "keine Runde verzeichnet" in anna.do("bilanz quirinus")
    assert "Gegen wen?" in anna.do("bilanz") and "Gegen wen?" in anna.do("bilanz anna")


def test_statistics_show_streaks_and_only_ones_own_last_rounds(mud, anna):
    record(mud, "darmstadt", "Bernd", "Anna", 9, rounds=5)
    record(mud, "una", "Anna", "Clara", 57, rounds=2)
    text = anna.do("statistik")
    last = text.partition("Deine letzten Runden:")[2]
    assert "Una 2 2 57 2 (2)" in text
    assert last.count("Una gewonnen, 57 Punkte Clara") == 2
    assert last.count("Darmstadt verloren, 9 Minuspunkte Bernd") == 3
    assert "Anna" not in anna.do("statistik clara")


def test_the_admins_list_of_rounds_has_no_blank_names(mud, anna):
    record(mud, "una", "Anna", "Bernd", 7)
    olga = mud.with_role("Olga", "admin")
    olga.do("lösche konto bernd wirklich")
    assert olga.do("runden").endswith("una Anna +7, (gelöscht) (7)")


def test_a_tables_own_board_takes_its_rounds_beside_the_eternal_list(open_mud):
    mud = open_mud(world_with('board = "Zirkel"'))
    anna, bernd = mud.seat(2)
    assert "eigene Liste: beste zirkel" in anna.do("beste")
    assert "Bestenliste „Zirkel“ ist noch leer" in anna.do("beste zirkel")
    anna.do("austeilen")
    result = play_out([anna, bernd], Random(1))
    leader = f"1. {result['winners'][0]} {sum(result['points'].values())} 1 1"
    assert all(leader in anna.do(line) for line in ("beste", "beste zirkel", "beste jahr zirkel"))


def test_strangers_learn_nothing_of_a_closed_room(open_mud):
    mud = open_mud(world_with(more=CLUB).replace('norden = "hof"', 'norden = "club"'))
    anna, _, clara = (mud.login(name) for name in NAMES[:3])
    anna.do("n", "zocke")
    for board in ("una", "zirkel"):
        record(mud, board, "Anna", "Bernd", 7)
    lines = ("tische", "beste", "beste zirkle", "statistik anna")
    secret = re.compile("[Zz]irkel|Clubtisch")
    assert all(secret.search(anna.do(line)) for line in lines)
    assert not any(secret.search(clara.do(line)) for line in lines)
    assert "gibt es nicht" in clara.do("beste zirkel")


class Darts(Thing):
    default_name = "die Dartscheibe"
    is_game = True

    @verb("ziele")
    def aim(self, command):
        player = command.player
        self.save(None, Score("Dart:Würfe", [Outcome(player.name, player.id, True)]))


class Bell(Thing):
    default_name = "die Glocke"

    @verb("bimmle")
    def ring(self, command):
        command.player.tell("Bim.")

    def in_use(self):
        return "Sie schwingt noch."


class Chess(Bell):
    default_name = "das Schachbrett"
    is_game = True

    def status(self):
        return "Weiß am Zug"


def test_the_boards_and_games_of_outside_packages_are_known(open_mud):
    types = {"dart": Darts, "glocke": Bell, "schach": Chess}
    more = "".join(f'[[rooms.hof.objects]]\ntype = "{name}"\n' for name in types)
    anna = open_mud(world_with(more=more), types=types).login("Anna")
    anna.do("n", "ziele", "s")
    assert "beste Dart:Würfe" in anna.do("beste")
    assert "1. Anna 0 1 1" in anna.do("beste Dart:Würfe")
    assert "Dart:Würfe 1 1 0 1 (1) - -" in anna.do("statistik")
    assert anna.do("tische").endswith("Die Dartscheibe norden Das Schachbrett norden Weiß am Zug")


def test_a_packages_board_may_be_named_after_a_period(mud, anna):
    record(mud, "kegeln monat", "Anna", "Bernd", 9)
    assert "„Kegeln monat“: Platz Name Punkte Siege Runden 1. Anna 9" in anna.do(
        "beste kegeln monat"
    )


def row_of_rooms(count):
    text = 'start = "r0"\n'
    for n in range(count):
        text += f'[rooms.r{n}]\nname = "Raum"\nexits = {{ osten = "r{(n + 1) % count}" }}\n'
        text += f'[[rooms.r{n}.objects]]\ntype = "una"\nname = "der Tisch{chr(97 + n // 26)}"\n'
    return text


def test_a_large_world_lists_a_page_of_the_nearest_and_the_liveliest(open_mud, monkeypatch):
    monkeypatch.setattr(nearby, "ROOMS_SEARCHED", 40)
    mud = open_mud(row_of_rooms(60))
    for name, steps in (("Bernd", 30), ("Clara", 55)):
        mud.login(name).do(*["o"] * steps, "zocke")
    lines = [" ".join(line.split()) for line in mud.login("Anna").show("tische").splitlines()]
    assert len(lines) == TABLES_LISTED + 2 and "nur die nächsten" in lines[-1]
    assert lines[1].startswith("Der Tischa hier") and lines[3].startswith("Der Tischa 2-mal osten")
    assert "30-mal osten" in lines[-3] and "Bernd" in lines[-3]
    assert "weit weg" in lines[-2] and "Clara" in lines[-2]


def test_a_back_room_is_listed_only_while_it_is_public(mud):
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    anna.do("eroeffne")
    assert "Anna" not in bernd.do("tische") and "Anna" in anna.do("tische")
    anna.do("oeffentlich")
    assert "folge Anna" in bernd.do("tische")
    anna.do("oeffentlich aus")
    assert "Anna" not in bernd.do("tische")
