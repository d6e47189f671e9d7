import json
import random
import re

import pytest

from mudlib.games.rooms import directory as back_rooms
from mudlib.games.rooms.directory import BackRooms
from mudlib.games.rooms.invitations import INVITATION_SECONDS
from mudlib.venue import Venue
from tests.harness import PASSWORD, play_out, world_with
from tests.rooms.friends import party, room_of, seated
from una import catalogue


def test_a_guest_opens_a_table_from_anywhere_and_gets_code_and_link(open_mud):
    mud = open_mud(world_with("locked = true"), venue=Venue(url="https://una.example/"))
    host, friend = mud.guest(), mud.guest()
    answer = host.do("n", "eröffne classic")
    code = host.state["code"]
    assert re.fullmatch(r"([a-z]+-){3}\d{3}", code)
    assert f"folge {code}" in answer and f"https://una.example/?tisch={code}" in answer
    friend.do(f"Folge {code.replace('-', ' ').upper()}")
    assert seated(friend) == [host.name, friend.name] and friend.state["rules"] == "classic"
    host.do("variante flip")
    assert friend.state["rules"] == "flip"


def test_a_round_counts_and_survives_a_crash(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    anna.do("austeilen")
    before = anna.state
    mud.restart()
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    assert (anna.state["hand"], anna.state["code"]) == (before["hand"], before["code"])
    play_out([anna, bernd], random.Random(1))
    assert [row[:2] for row in mud.results()] == [("una", "Anna"), ("una", "Bernd")]


def test_strangers_learn_nothing_and_do_not_get_in(mud):
    olga = mud.login("Olga", role="admin")
    anna, _ = party(mud, "Anna", "Bernd")
    code, room_id = anna.state["code"], anna.latest("Room.Info")["id"]
    anna.do("variante flip", "sag Rumpelstilz", "ich flüstert.", "winke", "suche", "austeilen")
    heard = olga.read()
    for line in (
        "wer", "kwer", "tische", "finger anna", "folge anna", "folge", "rufe", "raeume", "runden",
        "zusehen am tisch 2", "stand", "verlauf", "code", "regel", "status", "aenderungen",
        f"springe {room_id}", "springe anna", f"verbinde osten {room_id}", f"inspiziere {room_id}",
    ):  # fmt: skip
        heard += olga.do(line, "q")
    heard += json.dumps(olga.messages)
    assert room_of(olga) == "Die Stube"
    assert [w for w in (code, "Rumpelstilz", "flüstert", "Hinterzimmer von") if w in heard] == []


def test_an_invitation_seats_the_guest_at_the_right_table(open_mud):
    corner = '[[rooms.stube.objects]]\ntype = "una"\nname = "der Ecktisch"\nrules = "flip"'
    mud = open_mud(world_with(more=corner))
    anna, bernd, clara = map(mud.login, ("Anna", "Bernd", "Clara"))
    bernd.do("n")
    clara.do("zocke am tisch 1")
    anna.do("zocke am ecktisch", "lade bernd ein", "einladen clara")
    assert bernd.read() == "Anna lädt Dich zu Flip am Ecktisch ein. Platz nehmen: folge Anna"
    bernd.do("folge anna")
    clara.do("folge")
    assert seated(anna) == ["Anna", "Bernd", "Clara"]


def test_one_line_invites_several(mud):
    (anna,), friends = party(mud, "Anna"), [*map(mud.login, ("Bernd", "Clara", "Dirk"))]
    answer = anna.do("lade Bernd, Clara, Xaver und Dirk ein")
    assert answer.count("Du lädst") == 3 and answer.endswith("Nicht da: „xaver“.")
    for friend in friends:
        friend.do("folge")
    assert seated(anna) == ["Anna", "Bernd", "Clara", "Dirk"]


def test_a_world_without_a_table_has_back_rooms_and_lists(open_mud):
    anna = open_mud(world_with().replace('"una"', '"schild"')).login("Anna")
    assert "noch leer" in anna.do("beste") and "Der Code" in anna.do("eroeffne")


def test_an_invitation_opens_the_door_without_telling_the_code(mud):
    (anna,), friend = party(mud, "Anna"), mud.connect()
    friend.do("gast Bernd")
    anna.do("einladen bernd")
    assert anna.state["code"] not in friend.read()
    friend.do("folge Anna")
    assert seated(anna) == ["Anna", "Gast-Bernd"]


@pytest.mark.parametrize("ending", ["time", "new code", "ignored"])
def test_an_invitation_that_has_ended_opens_nothing(mud, ending):
    (anna,), bernd = party(mud, "Anna"), mud.login("Bernd")
    if ending == "ignored":
        bernd.do("ignoriere anna")
    anna.do("einladen bernd")
    if ending == "new code":
        anna.do("code neu")
    mud.wait(INVITATION_SECONDS if ending == "time" else 1)
    assert "keine Einladung" in bernd.do("folge anna")


def test_no_invitation_leads_into_a_club(open_mud):
    mud = open_mud(
        world_with(more='[[rooms.hof.objects]]\ntype = "una"').replace(
            'name = "Der Hof"', 'name = "Der Hof"\nmembers = ["Anna"]'
        )
    )
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    assert "darf diesen Raum nicht betreten" in anna.do("n", "zocke", "einladen bernd")
    assert "keine Einladung" in bernd.do("folge anna")


def test_nobody_leaves_a_round_by_opening_or_following(mud):
    (clara,) = party(mud, "Clara")
    anna, _ = mud.deal(2)
    for line in ("eroeffne", f"folge {clara.state['code']}"):
        assert "Mitten in der Runde" in anna.do(line)
    assert len(mud.world.part(BackRooms)) == 1 and anna.state["phase"] == "playing"


def test_the_host_opens_the_door_to_all_and_closes_it(mud):
    (anna, bernd), clara, dieter = party(mud, "Anna", "Bernd"), mud.guest(), mud.guest()
    assert bernd.do("oeffentlich") == "Das bestimmt hier Anna."
    anna.do("öffentlich")
    assert "folge Anna" in clara.do("tische")
    clara.do("folge anna")
    anna.do("oeffentlich aus")
    assert "Anna" not in dieter.do("tische") and "keine Einladung" in dieter.do("folge anna")
    assert seated(anna) == ["Anna", "Bernd", clara.name]


def test_whoever_is_shown_out_stays_out_until_the_host_relents(mud):
    anna, bernd, clara = party(mud, "Anna", "Bernd", "Clara")
    code = anna.state["code"]
    assert "Das bestimmt hier Anna" in bernd.do("rauswerfen clara")
    anna.do("rauswerfen bernd", "oeffentlich")
    assert (seated(anna), room_of(bernd)) == (["Anna", "Clara"], "Die Stube")
    assert "nur Anna" in clara.do("einladen bernd")
    mud.restart()
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    bernd.do(f"folge {code}", "folge anna")
    assert room_of(bernd) == "Die Stube"
    anna.do("einladen bernd")
    bernd.do("folge anna")
    assert "Bernd" in seated(anna)


def test_showing_out_frees_the_seat_in_mid_round(mud):
    (clara,), guest = party(mud, "Clara"), mud.guest()
    guest.do(f"folge {clara.state['code']}")
    clara.do("bot", "austeilen", f"rauswerfen {guest.name}")
    assert clara.state["players"][1]["stand_in"] and room_of(guest) == "Die Stube"
    assert "weist Dir die Tür. Deine Hand spielt die Vertretung zu Ende." in guest.read()


def test_a_new_code_ends_the_old_one(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    old = anna.state["code"]
    anna.do("code neu")
    assert bernd.state["code"] != old and bernd.state["code"] in bernd.do("code")
    assert "kein Hinterzimmer" in mud.guest().do(f"folge {old}")


def test_a_round_that_nobody_comes_back_to_ends_unscored(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    anna.do("austeilen")
    anna.drop(), bernd.drop()
    mud.wait(back_rooms.WAITING_SECONDS + back_rooms.CHECK_SECONDS)
    assert (len(mud.world.part(BackRooms)), mud.results()) == (0, [])
    assert "Wertung" in mud.login("Anna").greeting


def test_the_host_gets_their_last_rules_again(mud):
    (anna,) = party(mud, "Anna")
    anna.do("variante classic", "option siebennull", "tempo gemuetlich", "ende")
    mud.wait(back_rooms.WAITING_SECONDS)
    mud.restart()
    anna = mud.login("Anna")
    anna.do("eroeffne")
    assert (anna.state["rules"], anna.state["options"]) == ("classic", ["siebennull"])
    assert "Das Tempo ist gemütlich" in anna.do("tempo")
    anna.do("raus", "eroeffne flip")
    assert (anna.state["rules"], anna.state["options"]) == ("flip", [])


def test_repeating_eroeffne_keeps_one_room(mud):
    (anna,) = party(mud, "Anna")
    code = anna.state["code"]
    anna.do(*["eroeffne", "eroeffne flip"] * 10)
    assert (anna.state["code"], anna.state["rules"]) == (code, "flip")
    anna.do(*["raus", "eroeffne"] * 10)
    assert len(mud.world.part(BackRooms)) == 1


def test_a_guest_becomes_an_account_and_stays_host_in_their_seat(mud):
    host, bernd = mud.guest(), mud.login("Bernd")
    host.do("eroeffne")
    bernd.do(f"folge {host.state['code']}")
    host.do("austeilen")
    hand = host.state["hand"]
    host.do("neu", "Anna", PASSWORD, PASSWORD)
    assert (seated(bernd), host.state["hand"]) == (["Anna", "Bernd"], hand)
    assert bernd.do("oeffentlich") == "Das bestimmt hier Anna."


def test_an_empty_room_is_listed_only_for_those_who_have_been_there(mud):
    (anna,) = party(mud, "Anna")
    code = anna.state["code"]
    anna.do("oeffentlich", "raus")
    assert f"folge {code}" in anna.do("tische")
    assert "folge" not in mud.guest().do("tische")


def test_back_rooms_are_no_part_of_what_builders_build(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    olga, written = mud.login("Olga", role="admin"), mud.world_file.read_text()
    olga.do(f"folge {anna.state['code']}", "aufgeben")
    anna.do("austeilen")
    before = anna.state
    olga.do("grabe osten Gang", "beschreibe Leer.", "platziere una", "entferne tisch")
    olga.do("konfiguriere tisch regeln flip", "nimm tisch", "neuladen", "weltspeichern")
    assert anna.state == before and mud.world_file.read_text() == written
    assert play_out([anna, bernd], random.Random(1))["winners"]


def test_opening_costs_the_same_however_many_rooms_there_are(mud):
    def statements_for_one_more():
        guest, statements = mud.guest(), []
        mud.db.connection.set_trace_callback(statements.append)
        guest.do("eroeffne")
        mud.db.connection.set_trace_callback(None)
        return len(statements), sum(map(len, statements))

    (first, first_size), *_, (last, last_size) = (statements_for_one_more() for _ in range(30))
    assert last == first and last_size < 1.2 * first_size


def test_a_friend_can_follow_just_to_watch(mud):
    anna, _ = party(mud, "Anna", "Bernd")
    anna.do("austeilen")
    clara = mud.login("Clara")
    assert "keine Einladung" in clara.do("zocke", "folge anna zusehen")
    assert "Du siehst am runden Tisch zu." in clara.do(f"folge {anna.state['code']} zusehen")
    assert (seated(clara), clara.state["hand"]) == (["Anna", "Bernd"], [])
    assert mud.world.player_named("Clara").engaged_with is None


@pytest.mark.parametrize(
    "link",
    [
        "https://una.example:4712/?tisch={}",
        "https://una.example/?tisch={}&utm_source=mail",
        "<https://una.example/?fbclid=Iw1&tisch={}#oben>",
        "Komm dazu: https://una.example/?tisch={}. Bis 8!",
    ],
)
def test_the_link_can_be_pasted_behind_folge(mud, link):
    (anna,), bernd = party(mud, "Anna"), mud.login("Bernd")
    bernd.do(f"folge {link.format(anna.state['code'])}")
    assert seated(anna) == ["Anna", "Bernd"]
    bernd.do("raus")
    assert "Bernd geht hinaus." in anna.read()


def test_showing_out_twice_says_the_same(mud):
    anna, _ = party(mud, "Anna", "Bernd")
    assert anna.do("rauswerfen bernd", "rauswerfen bernd").count("nicht mehr herein") == 2


def test_guests_find_their_back_room_and_round_again_after_a_crash(mud):
    host, friend = mud.guest(), mud.guest()
    answers = host.do("eroeffne"), friend.do(f"folge {host.state['code']}")
    host.do("austeilen")
    before = host.state, friend.state
    mud.restart()
    back = [mud.login(*re.search(r"Name (\w+), Code (\w+)", text).groups()) for text in answers]
    for client, state in zip(back, before, strict=True):
        assert (client.state["hand"], client.state["code"]) == (state["hand"], state["code"])
    assert play_out(back, random.Random(1))["winners"]


@pytest.mark.parametrize("first", [["bot", "austeilen"], []], ids=["running", "full"])
def test_whoever_cannot_play_at_once_is_told_of_back_rooms(open_mud, first):
    mud = open_mud(world_with('rules = "teams"'))
    anna, *_ = mud.seat(3 if first else max(catalogue.build("teams").seats))
    anna.do(*first)
    assert "an einem eigenen Tisch: eroeffne" in mud.guest().do("zocke")
