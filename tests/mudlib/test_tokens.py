import pytest

from mudlib.people import housekeeping
from tests.harness import PASSWORD

DAY = 86400


@pytest.fixture
def token(mud):
    mud.login("Anna").do("ende")
    browser = mud.browser()
    browser.do("anna", PASSWORD)
    browser.drop()
    return browser.latest("token")


def come_back(mud, token):
    """The next token, or None if this one is no good."""
    browser = mud.browser(token)
    successor = browser.latest("token")
    browser.drop()
    return successor


def test_a_token_is_good_until_its_successor_is_used(mud, token):
    lost_on_the_way = come_back(mud, token)
    mud.restart()
    successor = come_back(mud, token)
    assert lost_on_the_way and come_back(mud, successor)
    assert come_back(mud, token) is None


def test_a_token_lapses_after_a_day_away(mud, token):
    mud.clock.shift_wall(DAY + 1)
    assert come_back(mud, token) is None


@pytest.mark.parametrize("crashes", [False, True])
def test_a_token_does_not_lapse_while_in_use(mud, token, crashes):
    latest = mud.browser(token).latest("token")
    mud.clock.shift_wall(3 * DAY)
    if crashes:
        housekeeping.start(mud.world)
        mud.wait(1)
        mud.restart()
    assert come_back(mud, latest)


@pytest.mark.parametrize(
    "lines", [["ende"], ["passwort", PASSWORD, "ganz neu hier", "ganz neu hier"]]
)
def test_leaving_and_a_new_password_end_both_tokens(mud, token, lines):
    browser = mud.browser(token)
    successor = browser.latest("token")
    browser.do(*lines)
    assert (come_back(mud, token), come_back(mud, successor)) == (None, None)


def test_a_reset_password_ends_both_tokens(mud, token):
    successor = come_back(mud, token)
    mud.with_role("Olga", "admin").do("neupasswort anna")
    assert (come_back(mud, token), come_back(mud, successor)) == (None, None)


def test_a_guests_token_leads_to_their_new_account(mud):
    browser = mud.browser()
    browser.do("gast", "neu", "Anna", PASSWORD, PASSWORD)
    browser.drop()
    assert "Hallo, Anna!" in mud.browser(browser.latest("token")).read()


def test_the_page_is_told_who_said_what(mud):
    browser = mud.browser(modules=["Page 1"])
    browser.do("gast")
    mud.login("Anna").do("sag Hallo")
    assert browser.latest("Page.Said") == ["say", "Anna", "Anna sagt: Hallo", []]


def test_logging_in_asks_no_more_of_a_large_database(mud, token):
    def steps():
        counted = []
        mud.db.connection.set_progress_handler(lambda: counted.append(1), 1)
        come_back(mud, "no such token")
        mud.login("Anna").drop()
        mud.guest().do("ende")
        mud.db.connection.set_progress_handler(None, 1)
        return len(counted)

    few = steps()
    with mud.db.transaction():
        for _ in range(500):
            guest = mud.world.accounts.add_guest(mud.world.now()).id
            mud.world.accounts.new_token(guest, token)
            mud.world.leave_note(guest, "Notiz")
    assert steps() < few + 100


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.parametrize("way", [["n"], ["eroeffne", "aufgeben"]])
def test_a_browser_comes_back_to_its_room_and_a_fresh_login_does_not(mud, token, way, crashes):
    browser = mud.browser(token)
    browser.do(*way)
    room, token = browser.latest("Room.Info")["id"], browser.latest("token")
    mud.restart() if crashes else browser.drop()
    browser = mud.browser(token)
    assert browser.latest("Room.Info")["id"] == room != "stube"
    browser.drop()
    assert mud.login("Anna").latest("Room.Info")["id"] == "stube"
    assert mud.browser(token).latest("Room.Info")["id"] == "stube"
