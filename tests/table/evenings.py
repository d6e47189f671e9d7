"""Steps that the tests of whole evenings share."""

import re
import sqlite3
from contextlib import closing, contextmanager
from random import Random

from mudlib.store import files
from tests.harness import play_one, play_out

MATCH = 'rules = "classic"\noptions = ["ziel=5000"]'
THREE = "rot 5, +4, rot +2, gelb 1 | rot 1, rot 3 | blau 1, blau 2, blau 3"


@contextmanager
def locked(mud):
    """Another program holds the database."""
    with closing(sqlite3.connect(mud.folder / files.FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def names(client):
    return [player["name"] for player in client.state["players"]]


def code_in(text):
    return re.search(r"Code (\w+)", text)[1]


def play_round(clients, seed=1):
    """Deal and play to the end. Returns the clients, the winner first."""
    clients[0].do("austeilen")
    winners = play_out(clients, Random(seed))["winners"]
    for client in clients:
        client.read()
    return sorted(clients, key=lambda client: client.name not in winners)


def play_turns(clients):
    """Far enough for everyone to have had two turns."""
    rng = Random(1)
    for _ in range(5 * len(clients)):
        play_one(clients, rng)
    assert clients[0].state["phase"] == "playing"


def finish_with_bots(clients):
    rng = Random(1)
    for _ in range(5000):
        if clients[0].state["phase"] != "playing":
            return
        if any(client.state["moves"] for client in clients):
            play_one(clients, rng)
        else:
            clients[0].mud.wait(2)
    raise AssertionError("the round does not end")


def cards_at(mud):
    """The engine's state of the round at the table of `world_with`."""
    return mud.world.things["stube-una-1"].host.sitting.play.state.state


def timers_of_things(mud):
    return [timer for thing in mud.world.things.values() for timer in thing._timers]


def page_of(client):
    """The table as the page would have it."""
    if not hasattr(client, "page"):
        client.subscribe("Page")
        client.page = {}
    client.latest("Page.Table")
    for name, body in client.messages:
        if name == "Page.Table":
            client.page = {} if body[1] is None else client.page | body[1]
    client.messages.clear()
    return client.page
