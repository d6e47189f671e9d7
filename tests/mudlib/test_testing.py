"""`mudlib.testing` as a builder uses it."""

import pytest

from mudlib import Thing, verb
from mudlib.testing import Mud

WORLD = 'start = "hof"\n[rooms.hof]\nname = "Der Hof"\nobjects = [{ type = "wecker" }]\n'


class Alarm(Thing):
    @verb("stelle")
    def set(self, command):
        self.after(5, lambda: command.player.send_gmcp("Wecker.Zeit", int(command.text)))

    @verb("zerlege")
    def break_up(self, command):
        raise KeyError("Feder")


@pytest.fixture
def mud():
    with Mud(WORLD, types={"wecker": Alarm}) as opened:
        yield opened


def test_time_passes_only_on_request(mud):
    guest = mud.guest()
    guest.subscribe("Wecker")
    guest.do("stelle 7")
    mud.wait(4.9)
    assert guest.latest("Wecker.Zeit") is None
    mud.wait(0.2)
    assert guest.latest("Wecker.Zeit") == 7


def test_a_fault_in_a_verb_or_a_timer_is_raised_in_the_test(mud, log):
    anna = mud.login("Anna")
    with pytest.raises(KeyError, match="Feder"):
        anna.do("zerlege")
    anna.do("stelle sieben")
    with pytest.raises(ValueError, match="sieben"):
        mud.wait(5)
    assert len(log.take_failures()) == 2


def test_roles_drops_and_closing():
    with Mud(WORLD, types={"wecker": Alarm}) as mud:
        anna, guest = mud.login("Anna", role="admin"), mud.guest()
        guest.drop()
        assert f"{guest.name} hat die Verbindung verloren" in anna.read()
        assert "Angemeldet: 1," in anna.do("status")
    assert not mud.folder.exists()
