"""A club evening with a tournament, as its people see it."""

from random import Random

from tests.harness import NAMES, pick_move
from tests.rooms.friends import party


def state_of(client):
    return client.latest("Una.Tournament")


def scores(client):
    return {row["name"]: row["score"] for row in state_of(client)["standings"]}


def announced(mud, count, plan="", *rules):
    """The first is the host, and all have checked in."""
    people = party(mud, *NAMES[:count])
    people[0].do(*rules, f"turnier neu {plan}")
    for client in people:
        client.do("turnier ja")
    return people


def started(mud, count, plan="", *rules):
    people = announced(mud, count, plan, *rules)
    people[0].do("turnier start")
    return people


def at_table(people, index):
    by_name = {client.name: client for client in people}
    return [by_name[name] for name in state_of(people[0])["tables"][index] if name in by_name]


def finish_round(clients, rng=None):
    """These play, and bots and stand-ins get the time that they need. Returns the result."""
    rng, number = rng or Random(1), clients[0].state["round"]
    for _ in range(5000):
        if clients[0].state["phase"] == "over":
            assert clients[0].state["round"] == number
            return clients[0].state["result"]
        if able := [client for client in clients if client.state["moves"]]:
            client = rng.choice(able)
            client.do(pick_move(client.state["moves"], rng))
        if not able or clients[0].state["turn"] not in [None, *(client.name for client in clients)]:
            clients[0].mud.wait(1)
    raise AssertionError("the round does not end")


def finish_serie(people):
    """Returns the results of its rounds."""
    results, tournament = [], state_of(people[0])
    for index in range(len(tournament["tables"])):
        table = at_table(people, index)
        while state_of(people[0])["dealt"][index] < tournament["deals"]:
            if table[0].state["phase"] == "over":
                for client in table:
                    client.do("zocke")
            results.append(finish_round(table))
    return results


def is_over(client):
    return state_of(client)["phase"] == "over"
