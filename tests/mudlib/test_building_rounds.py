"""Running rounds, when the world file changes under them."""

import pytest

from tests.harness import world_with


def rename(mud, old, new):
    mud.world_file.write_text(mud.world_file.read_text().replace(old, new))


@pytest.mark.parametrize("match", ["", 'rules = "classic"\noptions = ["ziel=500"]'])
def test_a_round_whose_table_is_gone_ends_unscored_for_good(open_mud, match):
    mud = open_mud(world_with(match))
    mud.deal(2)
    rename(mud, "stube", "wirtshaus")
    mud.restart()
    assert "Deine Runde endet ohne Wertung." in mud.login("Anna").greeting
    rename(mud, "wirtshaus", "stube")
    mud.restart()
    mud.wait(3600)
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    assert ", frei." in anna.greeting and "Wertung" not in anna.greeting
    assert "Deine Runde endet ohne Wertung." in bernd.greeting
    assert mud.results() == []


def test_a_table_with_an_id_takes_its_round_along(open_mud):
    mud = open_mud(world_with('id = "ecktisch"'))
    hand = mud.deal(2)[0].state["hand"]
    rename(mud, "stube", "wirtshaus")
    assert "(id ecktisch) wird gerade benutzt" in mud.with_role("Olga", "admin").do("neuladen")
    mud.restart()
    assert mud.login("Anna").state["hand"] == hand
