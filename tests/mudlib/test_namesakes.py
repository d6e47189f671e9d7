"""Bans and mutes belong to the person, and a name that someone else takes brings none."""

from functools import partial
from random import Random

import pytest

from mudlib import Thing, on
from mudlib.world.events import Expelled
from tests.harness import PASSWORD, world_with

DAY = 86400
HERE, THERE = "127.0.0.8", "127.0.0.9"


@pytest.fixture
def olga(mud):
    return mud.with_role("Olga", "admin")


def come(mud, address, *lines):
    client = mud.connect(address)
    client.greeting = client.do(*lines)
    return client


def register(mud, address, name):
    return come(mud, address, "neu", name, PASSWORD, PASSWORD)


@pytest.mark.parametrize("leaves", [lambda c: c.drop(), lambda c: c.do("ende")])
def test_an_admin_is_shown_both_and_chooses(mud, olga, leaves):
    leaves(come(mud, THERE, "gast Max"))
    mud.wait(3600)
    innocent = come(mud, HERE, "gast Max")
    for line in ("rauswurf Gast-Max", "stumm Gast-Max", "banne Gast-Max 2h Beleidigung"):
        answer = olga.do(line)
        assert "Gast-Max#3, gerade da" in answer and "#2, vor einer Stunde noch da" in answer
    assert "Niemand" in olga.do("sperren") and not innocent.closed
    assert "Beleidigung" in olga.do(answer.split(" oder ")[-1])
    assert "gesperrt" in come(mud, THERE, "gast").greeting
    assert not innocent.closed and "Hallo" in come(mud, HERE, "gast").greeting
    olga.do("banne gast-max#3")
    assert "Wen meinst Du?" in olga.do("entbanne gast-max")
    olga.do("entbanne gast-max#3")
    assert HERE not in olga.do("sperren") and THERE in olga.do("sperren")


def test_a_guest_who_has_registered_is_found_by_the_old_name(mud, olga):
    troll = come(mud, THERE, "gast Troll", "neu", "Lieb", PASSWORD, PASSWORD)
    assert "Lieb ist gesperrt" in olga.do("banne gast-troll") and troll.closed


def test_deleting_an_account_does_not_end_its_mute(mud, olga):
    troll = register(mud, THERE, "Max")
    olga.do("stumm max")
    troll.do("konto löschen", PASSWORD)
    assert f"Neue von {THERE} sind wegen des gelöschten Kontos #2 stumm" in olga.do("sperren")
    mud.restart()
    for again in (register(mud, THERE, "Moritz"), come(mud, THERE, "gast")):
        assert "stummgeschaltet" in again.do("sag da")
    assert register(mud, HERE, "Max").do("sag da") == "Du sagst: da"
    assert f"Neue von {THERE} dürfen wieder reden" in mud.login("Olga").do("stumm #2 aus")
    assert come(mud, THERE, "gast").do("sag da") == "Du sagst: da"


def test_such_a_mute_leaves_the_address_after_a_day(mud, olga):
    troll = register(mud, THERE, "Max")
    olga.do("stumm max")
    troll.do("konto löschen", PASSWORD)
    mud.clock.shift_wall(DAY + 1)
    assert register(mud, THERE, "Max").do("sag da") == "Du sagst: da"


@pytest.mark.parametrize("seed", range(6))
def test_a_muted_guest_is_not_heard_however_often_they_come_anew(mud, olga, seed):
    rng, troll = Random(seed), come(mud, THERE, "gast Max")
    assert "von derselben Adresse" in olga.do("stumm gast-max")
    classmate = come(mud, THERE, "gast Ida")
    assert classmate.do("sag da") == "Du sagst: da"
    for name in ("Anton", "Bruno", "Caspar", "Doris"):
        rng.choice([troll.drop, partial(troll.do, "ende"), mud.restart])()
        troll = register(mud, THERE, name) if rng.random() < 0.3 else come(mud, THERE, "gast")
        assert "stummgeschaltet" in troll.do("sag da")
        assert come(mud, HERE, "gast").do("sag da") == "Du sagst: da"
    mud.login("Olga").do("stumm #2 aus")
    assert come(mud, THERE, "gast").do("sag da") == "Du sagst: da"


def test_a_guests_mute_leaves_the_address_after_a_day_but_stays_with_them(mud, olga):
    troll = come(mud, THERE, "gast Max")
    olga.do("stumm gast-max")
    troll.do("neu", "Max", PASSWORD, PASSWORD, "ende")
    mud.clock.shift_wall(DAY + 1)
    assert THERE not in olga.do("sperren")
    assert come(mud, THERE, "gast").do("sag da") == "Du sagst: da"
    assert "stummgeschaltet" in come(mud, HERE, "Max", PASSWORD).do("sag da")


def test_an_admin_can_tell_namesakes_mutes_apart_and_learns_what_stays(mud, olga):
    troll = come(mud, THERE, "gast Max")
    olga.do("stumm gast-max Spam")
    troll.drop()
    second = come(mud, THERE, "gast Max")
    assert "Ist das ein Irrtum? Tippe: melde TEXT" in second.greeting
    listed = olga.do("sperren")
    for line in ("Gast-Max#2 ist stumm", "Gast-Max#3 ist stumm", "wegen Gast-Max#2 stumm"):
        assert line in listed
    assert "Gast-Max#2, Spam;" in olga.do("stumm gast-max aus")
    assert "Neue von derselben Adresse bleiben stumm." in olga.do("stumm gast-max#3 aus")
    assert "bleiben stumm" not in olga.do("stumm gast-max#2 aus")
    assert "Niemand" in olga.do("sperren")


def test_the_page_learns_that_a_muted_line_was_refused(mud, olga):
    page = mud.browser()
    page.do("gast Max")
    olga.do("stumm gast-max")
    page.send("tap", [1, "sag hallo"])
    page.read()
    assert "stummgeschaltet" in dict(page.messages)["done"][1]


def test_the_page_has_a_button_for_the_mutes_that_remain(mud, olga):
    troll, page = come(mud, THERE, "gast Max"), mud.browser()
    page.do("Olga", PASSWORD, "stumm gast-max")
    troll.do("ende")
    assert "Die ganze Liste: sperren" in page.do("stumm gast-max aus")
    shown = [block for name, body in page.messages if name == "text" for block in body]
    assert [offer["label"] for offer in shown[-1]["hint"]["offers"]] == ["Sperren zeigen"]


def test_a_guest_who_was_muted_and_registered_leaves_no_name_behind(mud, olga):
    troll = come(mud, THERE, "gast Max")
    olga.do("stumm gast-max")
    troll.do("neu", "Moritz", PASSWORD, PASSWORD)
    olga.do("lösche konto moritz wirklich")
    assert "Moritz" not in olga.do("sperren")


def test_an_account_that_deleted_itself_can_be_banned(mud, olga):
    register(mud, THERE, "Max").do("konto löschen", PASSWORD)
    assert "gibt es nicht mehr" in olga.do("neupasswort max")
    assert "Max ist gesperrt, für einen Tag" in olga.do("banne max")
    assert "Adresse gesperrt" in come(mud, THERE, "neu").greeting
    assert "Hallo, Max" in register(mud, HERE, "Max").greeting


@pytest.mark.parametrize("seed", range(4))
def test_a_bare_name_never_hits_anyone_while_it_could_mean_another(mud, olga, seed):
    rng, holders = Random(seed), {}
    for number in range(40):
        name = rng.choice(["Max", "Gast-Max"]) + "abcdefghijkl"[rng.randrange(12)]
        address = f"127.0.1.{number}"
        if name.startswith("Gast"):
            client, leaving = come(mud, address, f"gast {name[5:]}"), ("ende",)
        else:
            client, leaving = register(mud, address, name), ("konto löschen", PASSWORD)
        holders.setdefault(name, []).append(address)
        stays = rng.random() < 0.5
        if not stays:
            client.do(*leaving)
        assert ("Wen meinst Du?" in olga.do(f"stumm {name} 1h")) == (len(holders[name]) > 1)
        if stays:
            assert ("Du sagst" in client.do("sag da")) == (len(holders[name]) > 1)
            client.drop() if name.startswith("Gast") and number % 2 else client.do(*leaving)


class Bench(Thing):
    def start(self, state):
        self.heard = []

    def on_enter(self, player):
        self.engage(player.id)

    @on(Expelled)
    def expelled(self, event):
        self.heard.append("expelled")

    def on_quit(self, player_id):
        self.heard.append("quit")


@pytest.mark.parametrize("line", ["rauswurf anna", "banne anna", "lösche konto anna wirklich"])
def test_a_game_can_tell_being_put_out_from_leaving(open_mud, line):
    world = world_with(more='[[rooms.stube.objects]]\ntype = "bank"\nid = "bank"')
    mud = open_mud(world, types={"bank": Bench})
    mud.login("Anna")
    mud.with_role("Olga", "admin").do(line, "ende")
    assert mud.world.things["bank"].heard == ["expelled", "quit", "quit"]
