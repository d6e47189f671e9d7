"""What a feature describes reaches the page, and a tap gets its answer."""

import pytest

from mudlib import Offer, Refusal, hint, page
from mudlib.sheets.features import Feature, refresh_page
from mudlib.sheets.parts import Box, Button, Grid, Person, Sheet
from tests.harness import PASSWORD


def standings(player, season="1"):
    if season != "1":
        raise Refusal("Die Saison gibt es nicht.")
    grid = Grid(["", "Name"], [[1, Person(player.name)]], medals=True)
    return Sheet("Stand", [grid, None, hint("Mach mit.", Offer("Ja", "turnier ja"))])


LEAGUE = Feature(
    sheets={"stand": standings},
    menu=lambda player: [Button("Liga", opens=("stand", "1"), badge="2")],
    room=lambda player: [Box(["Heute ist Liga."], "Liga")],
)


def registered(mud, name):
    browser = mud.browser(modules=("Page 1",))
    browser.do("neu", name, PASSWORD, PASSWORD)
    return browser


def ask(browser, name, data=None):
    browser.send(name, data)
    return browser.latest(name)


@pytest.fixture
def asked(open_mud):
    mud = open_mud()
    registered(mud, "Anna")
    requests, anna = page.requests(LEAGUE), mud.world.player_named("Anna")
    return lambda name, data=None: requests[name](mud.world, anna, data)


def test_a_feature_has_its_sheet_its_menu_entry_and_its_place_in_the_room(asked):
    entry = asked("Page.Me")["menu"][0]
    assert entry == {"label": "Liga", "opens": ["stand", "1"], "badge": "2"}
    grid, text = asked("Page.Sheet", entry["opens"])["parts"]
    assert grid["rows"] == [[1, {"name": "Anna"}]] and grid["medals"]
    assert text["hint"]["text"] == "Mach mit."
    assert asked("Page.Room")["parts"][0]["title"] == "Liga"


@pytest.mark.parametrize(
    "address", [[], ["nichts"], ["stand", 1], ["stand", "1", "2"], ["stand", "x" * 301], "stand"]
)
def test_a_sheet_that_does_not_exist_says_so(asked, address):
    assert asked("Page.Sheet", address)["title"] == "Nicht gefunden"


def test_a_refusal_is_a_sheet_too(asked):
    (text,) = asked("Page.Sheet", ["stand", "7"])["parts"]
    assert text["rows"] == [[("Die Saison gibt es nicht.", "")]]


def test_only_pages_hear_that_a_sheet_is_stale(open_mud):
    mud = open_mud()
    anna, bernd = registered(mud, "Anna"), mud.login("Bernd")
    refresh_page(mud.world.players.values(), "stand")
    assert (anna.latest("Page.Stale"), bernd.latest("Page.Stale")) == ("stand", None)


def test_a_tap_gets_its_text_unless_the_page_shows_what_came_of_it(open_mud):
    anna = registered(open_mud(), "Anna")
    for tag, line in enumerate(["untersuche ofen", "sag Hallo", "n"]):
        anna.send("tap", [tag, line])
    assert anna.latest("answer")[0] == 0


def test_letters_show_a_badge_until_read_and_can_be_answered_and_read_again(open_mud):
    mud = open_mud()
    anna, bernd = registered(mud, "Anna"), registered(mud, "Bernd")

    def badge():
        return next(e for e in ask(anna, "Page.Me")["menu"] if e["label"] == "Post").get("badge")

    bernd.do("post anna Heute um acht?")
    assert badge() == "1"
    for mark in ("Neu", None):
        (letter,) = ask(anna, "Page.Sheet", ["post"])["parts"][1]["items"]
        assert (letter["text"], letter.get("badge"), badge()) == ("Heute um acht?", mark, None)
    anna.do(letter["actions"][0]["form"]["line"].replace("TEXT", "Gern!"))
    assert "Gern!" in bernd.do("post")
