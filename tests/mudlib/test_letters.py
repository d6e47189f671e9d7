"""Nothing counts as read before it was shown, and limits on what is stored count bytes."""

import re
from random import Random

import pytest

from mudlib.store.letters import Letters
from tests.harness import PASSWORD


def fill(mud, count, rng):
    for number in range(count):
        text = f"{'Wort ' * rng.randrange(40)}Ende{number}."
        Letters(mud.db).send(1, 1000 + number, "Gast", text, mud.world.now())


def ends(text):
    return {int(number) for number in re.findall(r"Ende(\d+)\.", text)}


@pytest.mark.parametrize("seed", range(5))
def test_a_letter_is_unread_until_its_end_was_shown(mud, seed):
    rng, anna, seen = Random(seed), mud.login("Anna"), set()
    fill(mud, 40, rng)
    while len(seen) < 40:
        lines = [f"zeilen {rng.choice([5, 8, 20])}", "post", *[""] * rng.randrange(3)]
        seen |= ends(anna.do(*lines, rng.choice(["q", "schau", "hilfe", "post löschen"])))
        if rng.random() < 0.3:
            seen |= ends(anna.do("", ""))
            anna.drop()
            anna = mud.login("Anna")
        unread = [letter.text for letter in Letters(mud.db).of(1) if letter.unread]
        assert ends(" ".join(unread)) == set(range(40)) - seen


def test_reading_deletes_nothing(mud):
    anna = mud.login("Anna")
    fill(mud, 40, Random(1))
    assert ends(anna.do("post")) == set(range(40)) and len(Letters(mud.db).of(1)) == 40


@pytest.mark.parametrize("line", ["ignoriere bernd", "stumm bernd"])
def test_a_letter_written_before_waits_unseen(mud, line):
    anna, bernd = mud.with_role("Anna", "admin"), mud.login("Bernd")
    bernd.do("post anna Alt")
    anna.do("post")
    bernd.do("post anna Neu")
    anna.do(line, "ende")
    tab = mud.browser(modules=["Page 1"])
    assert "Post" not in tab.do("anna", PASSWORD)
    tab.send("Page.Sheet", ["post"])
    assert "Bernd" not in tab.do("post", "post alt") + str(tab.latest("Page.Sheet"))
    assert "Neu" in tab.do(f"{line} aus", "post")


def test_an_ignored_guests_letter_stays_away_after_they_have_gone(mud):
    anna, guest = mud.login("Anna"), mud.guest()
    mud.login("Bernd")
    guest.do("post anna Buh")
    anna.do(f"ignoriere {guest.name}")
    guest.do("ende")
    assert "Buh" not in anna.do("post", "ignoriere bernd", "post")


@pytest.mark.parametrize("sign", ["x", "ü", "😀", '"'])
def test_a_guest_stores_about_as_much_whatever_the_signs(mud, sign):
    guest = mud.guest()
    for length in (49, 98, 196):
        guest.do(*(f"alias a{number} {sign * length}" for number in range(50)))
        guest.do(f"beschreibung {sign * length * 2}")
    [(size,)] = mud.db.query("SELECT length(CAST(settings AS BLOB)) FROM accounts")
    assert 9_000 < size < (22_000 if sign == '"' else 12_000)
    assert "zählen mehrfach" in guest.do(f"melde {'😀' * 126}")
