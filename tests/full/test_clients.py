from contextlib import closing

import pytest

from tests.full.terminal import COMMANDS, Terminal
from tests.harness import PASSWORD, world_with
from tests.live import Server

pytestmark = pytest.mark.full

POSITION = ("gruen 5, farbwahl, gruen 7 | gruen 1, gruen 3, rot 4, rot 6", "gruen 2")


@pytest.mark.parametrize("client", COMMANDS)
def test_a_whole_round_with_umlauts(tmp_path, client):
    with (
        Server(tmp_path, world_with(position=POSITION)) as server,
        closing(Terminal(client, server.port, tmp_path / "home")) as terminal,
    ):

        def shown(text):
            return text.replace("ü", "ue") if client == "tinyfugue" else text

        terminal.sees("Dein Name")
        terminal.type("neu", "Wie willst Du")
        terminal.type("Jürgen", "Neues Passwort")
        terminal.type(PASSWORD, "noch einmal")
        terminal.type(PASSWORD, shown("Hallo, Jürgen!"))
        terminal.type("zocke", "Du setzt Dich")
        bernd = server.register("Bernd")
        bernd.do("zocke", "austeilen")
        terminal.sees("Du bist dran")
        terminal.type("lege GRÜN fünf", shown("Du legst eine grüne 5 ab."))
        assert "Jürgen legt eine grüne 5 ab." in bernd.do("lege gruen 1")
        terminal.type("lege farbwahl una", "Du rufst: Una!")
        terminal.type("wünsche grün", shown("Du wünschst Dir Grün."))
        bernd.do("lege gruen 3")
        terminal.type("lege 7", "Du gewinnst die Runde gegen Bernd (10).")
        assert any(line.startswith(".-------. .-------. .-------.") for line in terminal.lines)
        assert not any(PASSWORD in line for line in terminal.lines)
        assert "\ufffd" not in "".join(terminal.lines) or client == "tinyfugue"


def test_telnet_goes_on_after_ctrl_c(tmp_path):
    with (
        Server(tmp_path) as server,
        closing(Terminal("telnet", server.port, tmp_path / "home")) as terminal,
    ):
        terminal.sees("Dein Name")
        terminal.type("gast", "Schankstube")
        terminal.child.sendintr()
        terminal.type("sag noch da", "Du sagst: noch da")
