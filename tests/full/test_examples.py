"""The manual's examples, run as they stand."""

import shutil
import sys

import pytest

from tests import manual
from tests.harness import world_with
from tests.live import Server, run

pytestmark = pytest.mark.full


def python(folder, *arguments):
    return run(sys.executable, *map(str, arguments), cwd=folder)


def test_the_gmcp_client_plays_a_round(tmp_path):
    manual.follow("gmcp.md", tmp_path)
    hands = "rot 5, farbwahl, rot 7 | blau 1, blau 3, blau 4"
    with Server(tmp_path, world_with(position=(hands, "rot 2", "gelb 1, gelb 8"))) as server:
        lines = python(tmp_path, "client.py", "127.0.0.1", server.port).splitlines()
    assert lines[0] == "rot 2: lege rot 5" and "farbwahl: wuensche rot" in lines
    assert lines[-1] == "Winners: Gast1"


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended")
    for name in ("mudlib", "una", "tests", "docs"):
        shutil.copytree(manual.ROOT / name, folder / name)
    shutil.copy(manual.ROOT / "setup.cfg", folder)
    for new in ("editions/kneipe", "houserules/eights"):
        (folder / "una" / new).mkdir()
    manual.follow("rule-sets.md", folder)
    return folder


def test_each_example_is_one_new_folder_that_passes_the_checks(extended):
    def sources(root):
        return {path.relative_to(root): path.read_text() for path in root.glob("una/**/*.py")}

    changed = sources(extended).items() - sources(manual.ROOT).items()
    assert {str(path.parent) for path, _ in changed} == {
        "una/editions/kneipe",
        "una/houserules/eights",
    }
    assert "Success" in python(extended, "-m", "mypy", "--strict", "una")
    assert "1 passed" in python(extended, "-m", "pytest", "-k", "nothing_lacks_its_sentence")


def test_the_new_rule_set_passes_the_tests_of_every_rule_set(extended):
    report = python(extended, "-m", "pytest", "-v", "-k", "kneipe")
    for module in ("test_random_play", "test_durability", "test_sockets", "test_display"):
        assert f"{module}.py::" in report


@pytest.mark.parametrize(
    ("table", "card", "told", "explained"),
    [
        ('rules = "kneipe"', "rot zeche", "zahlt die Zeche.", "Wer die meisten Karten hat"),
        ('rules = "kneipe"\noptions = ["acht"]', "rot 8", "setzt aus.", "setzt aus"),
    ],
)
def test_the_new_cards_are_played(extended, tmp_path, table, card, told, explained):
    hands = f"{card}, gelb 1, gelb 2 | blau 1, blau 3, blau 4"
    with Server(tmp_path, world_with(table, position=(hands, "rot 2")), cwd=extended) as server:
        anna, bernd = server.guest(), server.guest()
        anna.do("zocke")
        bernd.do("zocke", "austeilen")
        assert told in anna.do(f"lege {card}")
        assert explained in anna.do(f"regel {card}")
