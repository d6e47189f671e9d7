"""The host, the deputy, bars and knocking."""

from random import Random

import pytest

from mudlib.games.rooms import leadership
from mudlib.games.rooms import room as back_room
from mudlib.games.rooms.directory import BackRooms
from mudlib.store.back_rooms import Standing
from tests.harness import NAMES
from tests.rooms.friends import code_of, go_home, party, room_of, seated

WAIT = leadership.HOST_WAIT_SECONDS


def test_a_lone_host_picks_rules_and_goes_to_a_messenger(mud):
    (anna,), bernd = party(mud, "Anna"), mud.login("Bernd")
    code = anna.state["code"]
    anna.do("variante flip")
    anna.drop()
    mud.wait(120)
    assert (
        "Du vertrittst Anna in der Leitung" in bernd.do(f"folge {code}")
        and bernd.state["rules"] == "flip"
    )
    anna = mud.login("Anna")
    anna.do("eroeffne")
    assert bernd.do("oeffentlich") == "Das bestimmt hier Anna."
    assert "gilt nicht mehr" in anna.do("code neu")


def test_whoever_has_sat_longest_deputises_but_not_for_a_short_drop(mud):
    (anna,), (bernd, clara, dieter) = party(mud, "Anna"), map(mud.login, NAMES[1:4])
    code = anna.state["code"]
    bernd.do(f"folge {code} zusehen"), clara.do(f"folge {code}"), dieter.do(f"folge {code}")
    anna.drop()
    mud.wait(WAIT - 1)
    assert clara.do("oeffentlich") == "Das bestimmt hier Anna."
    mud.wait(1)
    assert "Du vertrittst Anna in der Leitung" in clara.read()
    assert bernd.do("oeffentlich") == "Das bestimmt hier Clara."
    clara.do("raus"), dieter.do("raus")
    assert "steht jetzt allen offen" in bernd.do("oeffentlich")


def test_a_deputys_rules_and_open_door_end_with_the_evening(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    anna.do("variante flip", "raus")
    bernd.do("variante classic", "oeffentlich")
    assert bernd.state["rules"] == "classic"
    go_home(mud, bernd)
    assert "Fremde kommen nicht herein" in anna.do("eroeffne") and anna.state["rules"] == "flip"


def test_the_room_of_a_guest_who_has_left_for_good_goes_to_the_deputy(mud):
    host, bernd = mud.guest(), mud.login("Bernd")
    host.do("eroeffne")
    code = host.state["code"]
    bernd.do(f"folge {code}")
    host.do("ende")
    assert "gehört jetzt Dir" in bernd.read() and room_of(bernd) == "Das Hinterzimmer von Bernd"
    assert code in bernd.do("raus", "eroeffne")


@pytest.mark.parametrize("door", ["oeffentlich aus", "oeffentlich"])
def test_after_someone_is_shown_out_strangers_knock(mud, door):
    anna, bernd, clara = party(mud, "Anna", "Bernd", "Clara")
    code, troll, friend = anna.state["code"], mud.guest(), mud.guest()
    troll.do(f"folge {code}")
    anna.do(door, f"rauswerfen {troll.name}")
    assert "Du setzt Dich" in clara.do("raus", f"folge {code}")
    new_tab = mud.guest()
    assert "Du klopfst an" in new_tab.do("folge anna", f"folge {code}")
    assert room_of(new_tab) == "Die Stube"
    assert "klopft niemand" not in bernd.do("einlassen")
    friend.do(f"folge {code}")
    assert f"{friend.name} klopft an." in bernd.read()
    bernd.do(f"einlassen {friend.name}")
    assert friend.name in seated(anna)
    anna.do("code neu")
    assert "klopft niemand" in bernd.do(f"einlassen {new_tab.name}")
    assert "Du setzt Dich" in new_tab.do(f"folge {anna.state['code']}")


def test_who_knocked_to_watch_only_watches_and_who_is_invited_does_not_knock(mud):
    anna, _ = party(mud, "Anna", "Bernd")
    clara, dieter = mud.login("Clara"), mud.login("Dieter")
    anna.do("rauswerfen bernd", "einladen dieter")
    clara.do(f"folge https://una.example/?tisch={anna.state['code']}&zusehen=1"), dieter.do("folge")
    anna.do("einlassen clara")
    assert room_of(clara) == room_of(anna) and seated(anna) == ["Anna", "Dieter"]


def test_someone_who_is_away_can_be_shown_out_and_let_back(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    code = anna.state["code"]
    bernd.drop()
    anna.do("rauswerfen bernd", "rauswerfen bernd")
    bernd = mud.login("Bernd")
    assert bernd.greeting.count("Anna hat Dir in einem Hinterzimmer die Tür gewiesen.") == 1
    assert "Vertretung" not in bernd.greeting
    assert seated(anna) == ["Anna"] and "hinausgewiesen" in bernd.do(f"folge {code}")
    assert "Hinausgewiesen: Bernd." in anna.do("zimmer")
    anna.do("hereinlassen bernd")
    assert "Du setzt Dich" in bernd.do(f"folge {code}")


def test_a_full_table_gets_another_beside_it_for_up_to_sixty(mud):
    (anna,), guests = party(mud, "Anna"), [mud.guest() for _ in range(back_room.MOST_PEOPLE)]
    answers = [guest.do(f"folge {anna.state['code']}") for guest in guests]
    assert "an den runden Tisch" in answers[0] and "voll" in answers[-1]
    assert all("Du setzt Dich" in answer for answer in answers[:-1])
    assert any("Dich an Tisch 2" in answer for answer in answers)
    guests[-2].do("sag Hallo")
    assert "Hallo" in anna.read()
    before = len(mud.world.things)
    mud.restart()
    assert len(mud.world.things) == before


MISCHIEF = (
    "rauswerfen {name}", "einladen {name}", "hereinlassen {name}", "einlassen {name}", "code neu",
    "oeffentlich", "oeffentlich aus", "verein Meiner", "verein aufloesen wirklich", "aushang Ätsch",
    "vorstand {name}", "vorstand {name} aus", "termin montag 3:00", "variante speed", "eroeffne",
    "tempo gemuetlich", "raus", "folge {code}", "folge {code}", "folge {code} zusehen",
    "folge {name}", "zocke", "aufgeben", "verein austreten",
)  # fmt: skip


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.full) for n in range(6, 60))]
)
def test_while_the_host_is_away_nothing_of_theirs_changes(mud, seed):
    rng, names = Random(seed), NAMES[:5]
    anna, *others = party(mud, *names)
    anna.do("variante flip", "rauswerfen bernd", *["verein Skat", "aushang Hallo"] * (seed % 2))
    code, room_id = code_of(anna), anna.latest("Room.Info")["id"]
    ids = [mud.world.accounts.named(name).id for name in names]

    def of_the_host():
        store = mud.world.part(BackRooms).store
        record, people = store.by_id(room_id, mud.world.now()), store.people(room_id)
        kept = record.code, record.host, record.settings, record.club, record.notice, record.date
        return *kept, people[ids[0]], people[ids[1]], Standing.OFFICER in people.values()

    before = of_the_host()
    anna.drop() if seed % 3 else anna.do("ende")
    others = dict(zip(names[1:], others, strict=True))
    for _ in range(120):
        name, chance = rng.choice(names[1:]), rng.random()
        if chance < 0.02:
            mud.restart()
            others = {name: mud.login(name) for name in others}
        elif chance < 0.08:
            others[name].drop()
            mud.wait(rng.choice((1, 90, 2000)))
            others[name] = mud.login(name)
        else:
            line = rng.choice(MISCHIEF).format(name=rng.choice(names), code=code)
            others[name].do(line)
            mud.wait(rng.choice((0, 20)))
        assert of_the_host() == before
        assert mud.world.player(ids[1]).room.id != room_id
    assert code in mud.login("Anna").do("eroeffne")
