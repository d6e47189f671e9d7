import sqlite3
from contextlib import closing, contextmanager

import pytest

from mudlib import Entering, Leaving, Outcome, Refusal, RoundEnded, Score, Thing, on, verb
from mudlib.world import sights
from tests.harness import PASSWORD, world_with

CLUB = """
[rooms.club]
name = "Der Geheimclub"
description = "Samt und Zigarren."
members = ["Anna"]
exits = { sueden = "hof", luke = "keller" }
hidden = ["luke"]
[[rooms.club.objects]]
type = "una"
name = "der Samttisch"
[rooms.keller]
name = "Der Keller"
description = "Dunkel."
exits = { oben = "club" }
"""


class Porter(Thing):
    default_name = "der Portier"

    def start(self, state):
        self.rounds = []

    @on(Entering)
    def check_in(self, event):
        if event.player.name == "Olga":
            raise Refusal("Du nicht.")
        if event.player.name == "Franz":
            raise KeyError

    @on(Leaving)
    def check_out(self, event):
        if event.player.name == "Bernd":
            raise Refusal("Erst zahlen.")
        if event.player.name == "Emma":
            raise KeyError

    @on(RoundEnded)
    def applaud(self, event):
        self.room.tell(f"Beifall für {event.score.outcomes[0].name}.")

    @verb("gewinne")
    def win(self, command):
        player = command.player
        self.save(1, Score("portier", [Outcome(player.name, player.id, True)]))
        player.tell("Gewonnen.")


@pytest.fixture
def porter(open_mud):
    world = world_with(more='[[rooms.hof.objects]]\ntype = "portier"')
    return open_mud(world, types={"portier": Porter})


@pytest.fixture
def club(open_mud):
    return open_mud(
        world_with(more=CLUB).replace('sueden = "stube"', 'sueden = "stube", norden = "club"')
    )


@contextmanager
def locked(mud):
    with closing(sqlite3.connect(mud.folder / "mud.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def room_of(mud, name):
    return mud.world.player_named(name).room.id


@pytest.mark.parametrize("line", ["n", "gehe nach norden", "springe hof"])
def test_a_thing_refuses_entering_by_any_verb(porter, line):
    assert porter.with_role("Olga", "builder").do(line) == "Du nicht."
    assert room_of(porter, "Olga") == "stube"


@pytest.mark.parametrize("line", ["s", "gehe nach süden", "springe stube", "eroeffne"])
def test_a_thing_refuses_leaving_by_any_verb(porter, line):
    bernd = porter.with_role("Bernd", "builder")
    bernd.do("n")
    assert bernd.do(line) == "Erst zahlen."
    assert room_of(porter, "Bernd") == "hof"


def test_a_porter_is_asked_about_invited_guests_too(open_mud):
    things = '[[rooms.hof.objects]]\ntype = "portier"\n[[rooms.hof.objects]]\ntype = "una"'
    mud = open_mud(world_with(more=things), types={"portier": Porter})
    olga = mud.login("Olga")
    mud.login("Anna").do("n", "zocke", "einladen olga")
    assert olga.do("folge anna") == "Du nicht."


def test_a_broken_porter_lets_nobody_in_and_everybody_out(porter, log):
    assert "Entschuldigung" in porter.login("Franz").do("n")
    assert "Entschuldigung" in porter.login("Emma").do("n", "s")
    assert room_of(porter, "Franz") == room_of(porter, "Emma") == "stube"
    assert len(log.take_failures()) == 2


def test_a_refused_move_keeps_the_seat(porter):
    olga = porter.login("Olga")
    olga.do("zocke", "n")
    assert porter.world.player_named("Olga").engaged_with is not None


def test_a_thing_hears_of_a_round_after_its_players(porter):
    anna = porter.login("Anna")
    anna.do("n")
    assert anna.do("gewinne") == "Gewonnen. Beifall für Anna."


@pytest.mark.parametrize("line", ["norden", "ende"])
def test_a_seated_player_stays_while_the_database_is_locked(mud, line):
    anna, bernd = mud.seat(2)
    bernd.read()
    with locked(mud):
        assert "nichts speichern" in anna.do(line)
    assert bernd.read() == "" and room_of(mud, "Anna") == "stube"


@pytest.mark.parametrize("lines", [["gast"], ["neu", "Anna", PASSWORD, PASSWORD]])
def test_a_newcomer_can_try_again_after_a_locked_database(mud, lines):
    newcomer = mud.connect()
    with locked(mud):
        assert "nichts speichern" in newcomer.do(*lines)
    assert "Hallo" in newcomer.do(*lines)


def test_only_a_deletion_that_happened_is_logged(mud, log):
    anna = mud.login("Anna")
    with locked(mud):
        assert "nichts speichern" in anna.do("konto löschen", PASSWORD)
    assert "delete" not in log.text
    anna.do("konto löschen", PASSWORD)
    assert "the account Anna is deleted" in log.text


def test_only_members_and_builders_enter_a_club(club):
    assert "Samt" in club.login("Anna").do("n", "n")
    assert "Samt" in club.with_role("Bernd", "builder").do("n", "n")
    for stranger in (club.login("Olga"), club.guest()):
        stranger.do("n")
        assert "geschlossene Gesellschaft" in stranger.do("n")


def test_a_stranger_learns_nothing_of_a_club(club):
    anna, olga = club.login("Anna"), club.login("Olga")
    anna.do("n", "n", "zocke", "suche")
    assert "Geheimclub" in anna.do("wer")
    text = olga.do("n", "n", "schau norden", "wer", "kwer", "finger anna", "rufe", "tische")
    assert "anderswo" in text
    assert not any(word in text + str(olga.messages) for word in ("Geheimclub", "Samt"))


def test_a_clubs_table_does_not_answer_for_the_whole_world(open_mud):
    club = '[rooms.club]\nname = "Club"\ndescription = "Samt."\nmembers = []\n'
    club += 'objects = [{ type = "una", rules = "flip" }]\n[rooms.hof]'
    olga = open_mud(world_with().replace("[rooms.hof]", club)).login("Olga")
    olga.do("n")
    assert "Flip" not in olga.do("beste")


def test_a_hidden_exit_works_but_is_never_named(club):
    anna, bernd = club.login("Anna"), club.with_role("Bernd", "builder")
    text = anna.do("n", "n", "lukke", "tische")
    bernd.do("n", "n", "luke")
    assert "luke" not in text + anna.read() + str(anna.messages)
    assert "Der Keller" in anna.do("luke")


def test_routes_are_nearest_first_and_avoid_what_is_closed_or_hidden(club):
    club.login("Anna")
    world, anna = club.world, club.world.player_named("Anna")

    def routes(*more):
        return {room.id: way for room, way in world.routes_from(anna.room, *more).items()}

    assert routes() == routes(anna, 2) == {"stube": [], "hof": ["norden"]}
    assert routes(anna) == {"stube": [], "hof": ["norden"], "club": ["norden", "norden"]}


def test_whoever_is_no_member_any_more_is_shown_out(club):
    anna = club.login("Anna")
    anna.do("n", "n", "zocke")
    club.world_file.write_text(club.world_file.read_text().replace('["Anna"]', "[]"))
    club.with_role("Bernd", "admin").do("neuladen")
    assert "hinausbegleitet" in anna.read() and room_of(club, "Anna") == "stube"


def test_a_crowd_hears_a_summary_and_sees_some_names(mud):
    anna, *others = [mud.guest() for _ in range(sights.CROWD)]
    anna.read()
    late = [mud.guest() for _ in range(5)]
    others[0].do("n")
    others[1].do("n", "s")
    assert anna.read() == ""
    mud.wait(3)
    assert anna.read() == (
        f"{late[0].name}, {late[1].name}, {late[2].name} und 2 weitere sind gekommen. "
        f"{others[0].name} ist gegangen."
    )
    assert "und 3 weitere sind hier." in anna.do("schau")


def test_logins_to_one_room_cost_output_in_proportion(mud):
    def output_after(logins):
        clients.extend(mud.guest() for _ in range(logins))
        mud.wait(30)
        return sum(len(client.read()) + len(client.greeting) for client in clients)

    clients = []
    first = output_after(30)
    assert output_after(120) < 5 * first


def test_running_to_and_fro_floods_nobody(mud):
    anna, olga = mud.login("Anna"), mud.login("Olga")
    olga.do(*["n", "s"] * 50)
    mud.wait(5)
    assert anna.read().count("Olga") < 15
