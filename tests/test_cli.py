import json
import os
import sys

import pytest

from tests.harness import world_with
from tests.live import Server, get, una
from una import cli


def run(capsys, *arguments):
    code = cli.run([str(argument) for argument in arguments])
    captured = capsys.readouterr()
    return code, captured.out + captured.err


def test_serving_granting_backing_up_and_stopping(tmp_path, capsys):
    with Server(tmp_path) as server:
        anna = server.register("Anna")
        assert "Schankstube" in anna.greeting
        assert "Una MUD" in get(server.urls["http"].port, "/")[1]
        assert run(capsys, "grant", "anna", "builder", "--data", server.data)[0] == 0
        assert "heißt jetzt" in anna.do("benenne Stübchen")
        assert run(capsys, "backup", tmp_path / "copy", "--data", server.data)[0] == 0
        second = una("serve", "--port", "0", "--data", server.data)
        assert (second.returncode, "already running" in second.stderr) == (1, True)
        taken = una("serve", "--port", server.port, "--data", tmp_path / "other")
        assert (taken.returncode, "cannot listen" in taken.stderr) == (1, True)
        assert server.stop() == 0
        assert b"Der Server wird beendet" in anna.socket.recv(1000)
    assert "Anna uses benenne" in server.log and "geheim" not in server.log
    assert run(capsys, "restore", tmp_path / "copy", "--data", tmp_path / "restored")[0] == 0
    assert 'name = "Stübchen"' in run(capsys, "export", "--data", tmp_path / "restored")[1]


def test_sighup_reloads_what_is_sound_and_the_metrics_count(tmp_path):
    imprint = tmp_path / "imprint.txt"
    imprint.write_text("Anna Müller\r\n„Am Ofen“", "cp1252", newline="")
    flags = "--imprint", imprint, "--metrics-port", "0", "--limit", "accounts_per_hour=0"
    with Server(tmp_path, world_with(), *flags) as server:
        anna, web = server.guest(), server.urls["http"].port
        server.world_file.write_text(world_with().replace("Am Ofen", "Am Kamin"))
        imprint.write_bytes(b"\x81 kein Text")
        world, texts = server.hang_up(2)
        assert world == "reloaded the world" and "Am Kamin" in anna.do("schau", "zocke")
        assert "not plain text" in texts
        assert get(web, "/impressum") == (200, "Anna Müller\n„Am Ofen“\n")
        server.world_file.write_text(world_with('rules = "clasic"'))
        imprint.write_text("Bernd", "utf-16")
        world, texts = server.hang_up(2)
        assert "clasic" in world and "Am Kamin" in anna.do("schau")
        assert get(web, "/impressum") == (200, "Bernd\n")
        assert (get(web, "/health")[0], get(web, "/metrics")[0]) == (200, 404)
        metrics = get(server.urls["metrics"].port, "/metrics")[1]
    for sample in ("players 1.0", "tables 1.0", "moves_total 0.0", "storage_failures_total 0.0"):
        assert f"\nuna_{sample}\n" in metrics
    assert "\nuna_reactor_lag_seconds " in metrics


@pytest.mark.parametrize("zone", ["Europa/Berlin", "Europe", "Europe/Berlin/"])
def test_an_empty_imprint_and_a_mistyped_time_zone_are_logged(tmp_path, zone):
    (imprint := tmp_path / "imprint.txt").write_text("\n")
    mistyped = os.environ | {"TZ": zone}
    with Server(tmp_path, world_with(), "--imprint", imprint, env=mistyped) as server:
        assert "imprint.txt is empty" in server.log and "TZ=Europe/Berlin" in server.log
        imprint.write_text("Anna", "utf-16-le")
        assert "not plain text" in server.hang_up(2)[1]


def test_check_and_serve_name_the_place_and_the_cause(tmp_path, capsys):
    broken = tmp_path / "world.toml"
    broken.write_text(world_with('rules = "clasic"\nfixd = true'))
    assert run(capsys, "check", cli.SHIPPED_WORLD)[0] == 0
    code, text = run(capsys, "check", broken)
    assert (code, text.count(f"{broken}: Zeile")) == (1, 2)
    served = una("serve", "--port", "0", "--world", broken, "--data", tmp_path / "data")
    assert (served.returncode, served.stderr) == (1, text)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check nowhere.toml", "lässt sich nicht lesen"),
        ("grant anna admin --data nowhere", "is --data right?"),
        ("backup copy --data nowhere", "is --data right?"),
        ("serve --tls-cert x.pem", "both --tls-cert and --tls-key"),
        ("serve --imprint nowhere.txt", "cannot read nowhere.txt"),
        ("serve --seed 1 --host 0.0.0.0", "--seed makes every shuffle predictable"),
        ("serve --seed 1 --web-host ::", "--seed makes every shuffle predictable"),
        ("simulate --rules skat", "unknown rule set"),
        ("simulate --rules una --option geber", "una has no option 'geber'"),
        ("simulate --rules classic --option stapeln=gleich --option stapeln=hoeher", "clash"),
        ("simulate --rules party --bots stark,zufall", "cannot be played by 2"),
        ("simulate --rules una --bots stark,genial", "unknown bot level 'genial'"),
    ],
)
def test_bad_arguments_name_their_cause(capsys, monkeypatch, tmp_path, arguments, cause):
    monkeypatch.chdir(tmp_path)
    code, text = run(capsys, *arguments.split())
    assert (code, cause in text, list(tmp_path.iterdir())) == (1, True, [])


def test_simulate_is_repeatable_and_shows_a_bar_only_on_a_terminal(capsys, monkeypatch):
    arguments = [
        "simulate",
        "--rules",
        "classic",
        "--option",
        "swap",
        "--bots",
        "stark,zufall",
        "--games",
        "20",
        "--seed",
        "3",
    ]
    first, second = (json.loads(run(capsys, *arguments, "--json")[1]) for _ in range(2))
    assert (first["games"], sum(first["wins"]), first["moves"]) == (20, 20, second["moves"])
    assert "20/20" not in run(capsys, *arguments)[1]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "20/20" in run(capsys, *arguments)[1]
