"""Installing outside the checkout, and the manual's dice cup as a package of its own."""

import shutil
import sys
import time
from random import Random
from urllib.request import urlopen

import pytest

from mudlib.net.page_files import PageFiles
from tests import manual
from tests.harness import play_out, world_with
from tests.live import PATIENCE, Server, run, una
from una.cli.serving import PAGE

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("source")
    for name in ("mudlib", "una"):
        shutil.copytree(manual.ROOT / name, folder / name)
    for name in ("setup.cfg", "pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(manual.ROOT / name, folder)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for arguments in (("init",), ("add", "."), ("commit", "-m", "Copy")):
        run(*git, *arguments, cwd=folder)
    return folder


def installed(folder, requirement):
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin" / "pip", "install", requirement)
    return folder / "bin"


@pytest.fixture(scope="module")
def from_wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--outdir", folder, source)
    return installed(folder / "venv", next(folder.glob("*.whl")))


@pytest.fixture(scope="module")
def from_git(source, tmp_path_factory):
    return installed(tmp_path_factory.mktemp("git"), f"git+{source.as_uri()}")


@pytest.mark.parametrize("install", ["from_wheel", "from_git"])
def test_an_installed_server_serves_the_tavern_and_the_page(request, tmp_path, install):
    program = [request.getfixturevalue(install) / "una"]
    with Server(tmp_path, None, "--seed", "1", "--no-rate-limits", program=program) as server:
        clients = [server.guest(), server.guest()]
        clients[0].do("zocke")
        assert "Stammtisch" in clients[1].do("zocke", "austeilen")
        assert play_out(clients, Random(1))["winners"]
        # The version is a digest of all that the page names.
        url, page = server.urls["http"].geturl(), PageFiles(PAGE, "Una MUD")
        with urlopen(url) as answer:
            assert page.version in answer.read().decode()
        for name, file in page.files.items():
            with urlopen(url + name) as answer:
                assert answer.read() == file._body
        assert server.stop() == 0


def test_the_dice_cup_of_the_manual(from_wheel, tmp_path):
    package, program = tmp_path / "cup", [from_wheel / "una"]
    package.mkdir()
    manual.follow("python-api.md", package)
    typed = ("--python-executable", from_wheel / "python", "dice_cup.py", "test_dice_cup.py")
    run(sys.executable, "-m", "mypy", "--strict", *typed, cwd=package)
    run(from_wheel / "pip", "install", package)
    test = "from test_dice_cup import *; test_the_record_survives_a_crash()"
    run(from_wheel / "python", "-c", test, cwd=package)
    with Server(tmp_path, world_with(), program=program) as server:
        anna, bernd = server.register("Anna"), server.guest()
        assert una("grant", "Anna", "builder", "--data", server.data).returncode == 0
        assert "Du stellst den Würfelbecher auf." in anna.do("platziere becher")
        assert "erst ab" in anna.do("nimm becher", "würfle")
        text = anna.do("lege becher hin", "würfle", "wuerfeln")
        assert "Du schüttelst den Würfelbecher. Die Würfel rollen noch." in text
        heard, deadline = "", time.monotonic() + PATIENCE
        while "Augen für Anna" not in heard and time.monotonic() < deadline:
            time.sleep(0.1)
            heard += bernd.do()
        pips = heard.partition("hebt sich: ")[2].split()[0]
        server.kill()
        server.start()
        assert f"Anna mit {pips} Augen" in server.guest().do("untersuche becher")
