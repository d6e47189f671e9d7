"""A person is not a tab: devices remember guests, and accounts that ask for it."""

from random import Random

import pytest

from mudlib.people import housekeeping
from mudlib.store import devices
from mudlib.store.accounts import digest
from tests.harness import PASSWORD, play_out

DAY = 86400


class Device:
    """Does what the page's `device.js` does."""

    def __init__(self, mud):
        self.mud, self.key, self.tab = mud, "", None

    def _ask(self, name, data):
        self.tab.send(name, data)
        return self.tab.latest(name)

    def open(self):
        """A new tab. Returns the door's offer to go on."""
        if self.tab is not None and not self.tab.closed:
            self.tab.drop()
        self.tab = self.mud.browser(modules=("Una 1", "Page 1"))
        self._again = self._ask("Page.Door", self.key)["again"]
        return self._again and self._again["submit"]

    def enter(self, *lines, stay=True):
        answer = self.tab.do(*lines)
        for choice in (None, stay):
            if (key := self._ask("Page.Device", [self.key, choice])) is not False:
                self.key = key
        return answer

    def go_on(self):
        assert self.open()
        return self.enter(self._again["line"])

    def come(self, *lines, stay=True):
        self.open()
        self.enter(*lines, stay=stay)
        return self


def test_a_guest_who_closes_the_tab_goes_on_with_their_hand(mud):
    phone, anna = Device(mud).come("gast Paul", "zocke"), mud.login("Anna")
    anna.do("zocke", "austeilen")
    hand = phone.tab.state["hand"]
    assert phone.open() == "Weiter als Gast-Paul"
    mud.restart()
    assert "Hallo, Gast-Paul!" in phone.go_on() and phone.tab.state["hand"] == hand


@pytest.mark.parametrize(("company", "days"), [(False, 1), (True, 30)])
def test_a_guest_is_kept_for_a_day_or_after_company_for_thirty(mud, company, days):
    phone = Device(mud).come("gast Paul", "zocke")
    if company:
        anna = mud.login("Anna")
        anna.do("zocke", "austeilen")
        play_out([anna, phone.tab], Random(1))
    else:
        phone.tab.do("bot", "austeilen", "aufgeben")
    phone.tab.do("aufstehen")
    phone.open()
    housekeeping.start(mud.world)
    mud.clock.shift_wall(days * DAY - 2 * 3600)
    mud.wait(3601)
    assert phone.open() == "Weiter als Gast-Paul"
    mud.wait(2 * 3601)
    assert phone.open() is None and mud.world.accounts.named("Gast-Paul") is None


def test_a_namesake_gets_nothing_and_the_name_comes_back(mud):
    first = Device(mud).come("gast Paul", "glocke an")
    code = mud.world.player_named("Gast-Paul").return_code()
    first.open()
    second = Device(mud).come("gast Paul")
    assert second.tab.do("glocke") == "Glocke: aus."
    assert "Hallo, Gast1!" in first.go_on()
    first.open(), second.open()
    assert "Hallo, Gast-Paul!" in first.go_on() and first.tab.do("glocke") == "Glocke: an."
    first.open(), second.go_on(), second.open()
    assert mud.connect().do("Gast-Paul", code, "glocke").endswith("Glocke: an.")


def test_an_account_is_remembered_only_where_it_asks_to_be(mud):
    phone = Device(mud).come("neu", "Anna", PASSWORD, PASSWORD)
    school = Device(mud).come("anna", PASSWORD, stay=False)
    assert (school.key, school.open()) == ("", None)
    laptop = Device(mud).come("anna", PASSWORD)
    laptop.tab.do("ende")
    assert (laptop.open(), phone.open()) == (None, "Weiter als Anna")
    mud.clock.shift_wall((devices.KEPT_DAYS - 1) * DAY)
    assert "Hallo, Anna!" in phone.go_on()
    phone.open()
    mud.clock.shift_wall((devices.KEPT_DAYS + 1) * DAY)
    assert phone.open() is None


def test_a_guest_who_registers_must_ask_anew(mud):
    phone = Device(mud).come("gast Paul")
    phone.tab.do("neu", "Paul", PASSWORD, PASSWORD)
    assert phone.open() is None


def test_a_new_password_clears_all_other_devices(mud):
    lost = Device(mud).come("neu", "Anna", PASSWORD, PASSWORD)
    laptop = Device(mud).come("anna", PASSWORD)
    laptop.tab.do("passwort", PASSWORD, "ganz neu hier", "ganz neu hier")
    assert (lost.open(), laptop.open()) == (None, "Weiter als Anna")
    assert "nicht mehr angemeldet" in lost.tab.do(f"weiter {lost.key}")
    mud.with_role("Olga", "admin").do("banne anna")
    assert "gesperrt" in laptop.tab.do(f"weiter {laptop.key}")


def test_someone_else_takes_over_the_device(mud):
    phone = Device(mud).come("gast Paul").come("gast Paula")
    assert phone.open() == "Weiter als Gast-Paula"
    assert mud.db.query("SELECT digest FROM devices") == [(digest(phone.key),)]


def test_one_person_has_only_so_many_devices_and_odd_keys_are_none(mud):
    tab = Device(mud).come("gast").tab
    for data in [["", True]] * 30 + [["\ud800", None], [1, 2], "x", None]:
        tab.send("Page.Device", data)
        tab.send("Page.Door", data and data[0])
    assert mud.db.query("SELECT count(*) FROM devices") == [(devices.MOST_PER_PERSON,)]


def test_a_guests_code_changes_only_on_request(mud):
    phone = Device(mud).come("gast Paul")
    told = phone.tab.do("gastcode")
    code = told.split("Code ")[1].split()[0]
    phone.open()
    mud.restart()
    phone.go_on()
    phone.tab.send("Page.Sheet", ["settings"])
    assert code in str(phone.tab.latest("Page.Sheet")) and phone.tab.do("gastcode") == told
    fresh = phone.tab.do("gastcode neu").split("Code ")[1].split()[0]
    for wrong in (code, ""):
        assert "stimmt nicht" in mud.connect().do("Gast-Paul", wrong)
    assert "alte Verbindung" in mud.connect().do("Gast-Paul", fresh.upper())
    assert phone.open() == "Weiter als Gast-Paul"


def test_a_code_from_before_the_upgrade_stays_good(mud):
    guest = mud.guest()
    mud.world.accounts.set(1, "secret", digest("abcdefgh"))
    guest.do("gastcode")
    assert "alte Verbindung" in mud.connect().do(guest.name, "abcdefgh")


@pytest.mark.parametrize("seed", range(4))
def test_a_device_always_leads_to_its_own_person_or_to_nobody(mud, seed):
    rng, phones, meant, returns = Random(seed), [Device(mud) for _ in range(4)], {}, 0
    for _ in range(100):
        phone = rng.choice(phones)
        match rng.choice(["guest", "go on", "go on", "leave", "close", "close", "restart"]):
            case "guest":
                phone.come(f"gast {rng.choice(['Max', 'Paul'])}")
                if player := phone.tab.link.peer.session.player:
                    meant[phone] = player.id
            case "go on" | "leave" as what:
                assert bool(phone.open()) == (phone in meant)
                if phone in meant:
                    phone.go_on()
                    assert phone.tab.link.peer.session.player.id == meant[phone]
                    returns += 1
                    if what == "leave":
                        phone.tab.do("ende")
                        del meant[phone]
            case "close":
                phone.open()
            case "restart":
                mud.restart()
                for one in phones:
                    one.tab = None
    assert returns > 5
