"""Servers to measure, each in a process and a folder of its own."""

import compileall
import os
import re
import resource
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.live import UNA, Server, get
from una.cli.serving import PAGE

BARE, ECHO, FLOOR, TIMED = (
    (sys.executable, str(Path(__file__).with_name(f"{name}.py")))
    for name in ("bare", "echo", "floor", "timed")
)
WING = 32


def world(tables):
    """A hall leads to wings, and each wing to rooms with one table."""
    wings = range((tables + WING - 1) // WING)
    text = 'start = "halle"\n[rooms.halle]\nname = "Halle"\n[rooms.halle.exits]\n'
    text += "".join(f'f{wing} = "f{wing}"\n' for wing in wings)
    for wing in wings:
        numbers = range(wing * WING, min((wing + 1) * WING, tables))
        text += f'[rooms.f{wing}]\nname = "Flügel"\n[rooms.f{wing}.exits]\n'
        text += "".join(f'r{n} = "r{n}"\n' for n in numbers)
        for n in numbers:
            text += f'[rooms.r{n}]\nname = "Raum"\n[[rooms.r{n}.objects]]\ntype = "una"\n'
    return text


def way_to(table):
    return f"f{table // WING}", f"r{table}"


@contextmanager
def running(world_text=None, flags=("--no-rate-limits",), program=UNA):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), world_text, *flags, program=program) as server,
    ):
        yield server


def lift_file_limit():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def _start_once(program):
    began = time.perf_counter()
    with running(program=program) as server:
        took = time.perf_counter() - began
        if program is UNA:
            page = get(server.urls["http"].port, "/")[1]
            for name in re.findall(r'"([\w.-]+\.(?:js|css))"', page):
                assert get(server.urls["http"].port, f"/{name}")[0] == 200
        return took, server.resident_mib


def compile_sources():
    """As after an install, even where PYTHONDONTWRITEBYTECODE is set."""
    for package in ("mudlib", "una"):
        compileall.compile_dir(PAGE.parents[1] / package, quiet=1)


def startup():
    compile_sources()
    runs = [(_start_once(UNA), _start_once(BARE)) for _ in range(7)]
    ours, bare = (
        [statistics.median(v) for v in zip(*side, strict=True)] for side in zip(*runs, strict=True)
    )
    print(f"start: {ours[0]:.2f} s, bare {bare[0]:.2f} s, ratio {ours[0] / bare[0]:.2f}")
    print(f"idle with the page loaded: {ours[1]:.1f} MiB, bare {bare[1]:.1f} MiB")
