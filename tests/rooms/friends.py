"""Friends in a back room."""

import re

from mudlib.games.rooms.directory import CHECK_SECONDS, WAITING_SECONDS, BackRooms

DAY = 86400


def code_of(client):
    return re.search(r"folge (\S+)", client.do("code"))[1]


def party(mud, *names):
    """The first opens a back room, and the others follow its code."""
    host, *friends = map(mud.login, names)
    host.do("eroeffne")
    for friend in friends:
        friend.do(f"folge {host.state['code']}")
    return host, *friends


def club(mud, *names):
    host, *members = party(mud, *names)
    host.do("verein Grüne Neun")
    return host, *members


def seated(client):
    return [player["name"] for player in client.state["players"]]


def room_of(client):
    return client.latest("Room.Info")["name"]


def guest_from(mud, address):
    client = mud.connect(address)
    client.do("gast")
    return client


def go_home(mud, *clients, days=0):
    """Everyone leaves, the room falls asleep, and days pass."""
    for client in clients:
        client.do("raus")
    mud.wait(WAITING_SECONDS + CHECK_SECONDS)
    assert len(mud.world.part(BackRooms)) == 0
    mud.clock.shift_wall(days * DAY)
