import gc

import pytest
from hypothesis import settings
from twisted.logger import LogLevel, formatEvent, globalLogPublisher

from tests.harness import Mud, world_with

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Modules and tests stay to the end, so the collector need not look at them again and again.
    gc.freeze()


class Log:
    def __init__(self):
        self.events = []

    @property
    def text(self):
        return "\n".join(map(formatEvent, self.events))

    def take_failures(self):
        failures = [event for event in self.events if event["log_level"] >= LogLevel.error]
        self.events = [event for event in self.events if event["log_level"] < LogLevel.error]
        return failures


@pytest.fixture(autouse=True)
def log():
    """The server only logs its exceptions, so a logged failure must fail the test."""
    captured = Log()

    def observe(event):
        captured.events.append(event)

    globalLogPublisher.addObserver(observe)
    yield captured
    globalLogPublisher.removeObserver(observe)
    for event in captured.take_failures():
        failure = event.get("log_failure")
        pytest.fail(failure.getTraceback() if failure else formatEvent(event))


@pytest.fixture
def open_mud(tmp_path):
    opened = []

    def start(world=None, **settings):
        folder = tmp_path / f"mud{len(opened)}"
        folder.mkdir()
        opened.append(Mud(folder, world or world_with(), **settings))
        return opened[-1]

    yield start
    for mud in opened:
        mud.db.close()


@pytest.fixture
def mud(open_mud):
    return open_mud()


@pytest.fixture
def table(open_mud):
    """Deal a prepared position, `hand | hand`, and return one client per hand."""

    def deal(hands, top, *draw, rules="una", options=(), more=""):
        settings = f'rules = "{rules}"\noptions = {list(options)}\n{more}'
        mud = open_mud(world_with(settings, position=(hands, top, *draw)))
        return mud.deal(hands.count("|") + 1)

    return deal
