"""The last release, installed from git beside the checkout, to be measured in the same run."""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.live import run
from tests.manual import ROOT

RELEASE = "8e95940"


@contextmanager
def release():
    """Gives the program that starts it. It shares the checkout's libraries."""
    with tempfile.TemporaryDirectory() as name:
        source, installed = Path(name, "source.tar"), Path(name, "installed")
        run("git", "archive", "--prefix=source/", "--output", source, RELEASE, cwd=ROOT)
        run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", installed, source)
        yield "env", f"PYTHONPATH={installed}", sys.executable, "-m", "una"
