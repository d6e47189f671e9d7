import os
import time
from unittest.mock import patch

import pytest

from tests.harness import PASSWORD


@pytest.fixture
def olga(mud):
    return mud.with_role("Olga", "admin")


def test_announcing_and_muting(mud, olga):
    anna = mud.login("Anna")
    anna.do("n")
    olga.do("ansage Gleich Neustart", "stumm anna")
    assert anna.read().startswith("Ansage von Olga: Gleich Neustart")
    anna = mud.login("Anna")
    for line in ("sag x", "ich x", "teile olga mit x"):
        assert "stummgeschaltet" in anna.do(line)
    olga.do("stumm anna aus")
    assert anna.do("sag x") == "Du sagst: x"


@pytest.mark.parametrize(("verb", "comes_back"), [("rauswurf", True), ("banne", False)])
def test_throwing_out_and_banning_leave_the_hand_to_the_stand_in(mud, olga, verb, comes_back):
    anna, bernd = mud.deal(2)
    olga.do(f"{verb} anna")
    assert anna.closed and bernd.state["players"][0]["stand_in"]
    assert ("Hallo" in mud.login("Anna").greeting) == comes_back
    olga.do("entbanne anna")
    assert not mud.login("Anna").closed


def test_a_reset_password_works_and_stays_out_of_the_log(mud, olga, log):
    mud.login("Anna").drop()
    password = olga.do("neupasswort anna").split()[-1]
    assert "stimmt nicht" in mud.login("Anna", PASSWORD).greeting
    assert "Hallo" in mud.login("Anna", password).greeting
    assert password not in log.text


def test_an_admin_gives_the_right_to_build(mud, olga):
    anna = mud.login("Anna")
    olga.do("rechte anna baumeister")
    assert "heißt jetzt" in anna.do("benenne Stübchen")


def two_wins_for_bernd(mud):
    anna, bernd = mud.seat(2)
    for _ in range(2):
        anna.do("austeilen")
        for client in (bernd, anna) * 2:
            client.do("ziehe")
        anna.do("aufgeben", "zocke")
    return [row[4] for row in mud.results() if row[1] == "Bernd"]


def test_striking_a_round_recounts_the_totals(mud, olga):
    first, second = two_wins_for_bernd(mud)
    assert f"Anna ({first}), Bernd +{first}" in olga.do("runden bernd")
    olga.do("streiche runde 1")
    assert f"1. Bernd {second} 1 1 2. Anna 0 0 1" in olga.do("beste")
    assert "gibt es nicht" in olga.do("streiche runde 1")


@pytest.mark.parametrize(
    ("line", "exists"), [("streiche spieler anna", True), ("lösche konto anna", False)]
)
def test_removing_a_player_needs_confirming_and_leaves_the_others_their_points(
    mud, olga, line, exists
):
    credits = two_wins_for_bernd(mud)
    assert "wirklich" in olga.do(line) and "Anna" in olga.do("beste")
    olga.do(f"{line} wirklich")
    board = olga.do("beste")
    assert "Anna" not in board and f"Bernd {sum(credits)} 2 2" in board
    assert (mud.world.accounts.named("anna") is not None) == exists


def test_rounds_are_listed_in_the_servers_time(mud, olga):
    two_wins_for_bernd(mud)
    try:
        with patch.dict(os.environ, TZ="XYZ-3"):
            time.tzset()
            assert " 15:00 " in olga.do("runden")
    finally:
        time.tzset()
