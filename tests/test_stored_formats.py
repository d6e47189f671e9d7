"""A data folder of every format there has been opens whole, and its rounds can be finished."""

import json
import shutil
from random import Random

import pytest

from mudlib.store import files, schema
from tests.fixtures.make import FIXTURES, seen_by
from tests.harness import Mud, play_out
from una import cli


@pytest.fixture(params=[f"format-{n + 1}" for n in range(len(schema.MIGRATIONS))])
def folder(request, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FIXTURES / request.param / files.FILE_NAME, tmp_path / "data")
    return FIXTURES / request.param


@pytest.fixture
def stored(folder, tmp_path):
    mud = Mud(tmp_path, (folder / "world.toml").read_text())
    yield mud, json.loads((folder / "expected.json").read_text())
    mud.db.close()


def test_running_rounds_are_as_they_were_and_can_be_finished(stored):
    mud, expected = stored
    secrets = expected["secrets"]
    for table in expected["tables"]:
        clients = [mud.login(name, secrets.get(name, secrets["default"])) for name in table]
        assert [seen_by(client) for client in clients] == list(table.values())
        seal = expected.get("seals", {}).get(clients[0].name)
        assert clients[0].state["seal"] == seal
        assert (seal or "ohne Siegel") in clients[0].do("siegel")
        if len(clients) > 1:
            assert play_out(clients, Random(1))["winners"]
            assert clients[0].state["seal"] in clients[0].do("siegel")
        else:
            assert "Bot-Berta gewinnt" in clients[0].do("aufgeben")


def test_results_and_the_match_are_kept(stored):
    mud, expected = stored
    assert [list(row) for row in mud.results()] == expected["results"]
    assert mud.db.query("SELECT DISTINCT name FROM results WHERE account IS NOT NULL") == [("",)]
    for board, name, won, _, credit in expected["results"]:
        (standing,) = mud.world.leaderboards.of(name.lower())
        assert standing.board == board and standing.wins >= won and standing.credit >= credit
    stand = mud.login(next(iter(expected["match"]))).do("stand")
    assert all(f"{name} {points}" in stand for name, points in expected["match"].items())


def test_accounts_and_building_are_kept(stored):
    mud, expected = stored
    for name, line, words in expected.get("answers", ()):
        assert words in mud.login(name).do(line), line
    assert "gesperrt" in mud.login("Rüpel").greeting
    admin = mud.login("Jürgen")
    assert "Der lange Flur" in admin.greeting
    assert "Der Dachtisch: Classic mit Sieben-Null" in admin.greeting
    assert admin.do("breite", "glocke", "alias") == "Breite: 60. Glocke: an. z steht für: ziehe"
    assert "ächzt das Gebälk" in admin.do("springe dachstube")
    assert "wurmstichig" in admin.do("untersuche balken")


def test_the_tools_work_without_upgrading_the_file(folder, tmp_path, capsys):
    data = ["--data", str(tmp_path / "data")]
    assert cli.run(["export", "--world", str(folder / "world.toml"), *data]) == 0
    assert cli.run(["grant", "rüpel", "builder", *data]) == 0
    assert cli.run(["backup", str(tmp_path / "copy"), *data]) == 0
    printed = capsys.readouterr().out
    assert "Die Dachstube" in printed and "Rüpel is now builder" in printed
    assert f"format-{files.check(tmp_path / 'copy', thorough=True)}" == folder.name
