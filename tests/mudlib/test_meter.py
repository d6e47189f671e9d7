"""The meter, with each function call standing for processor time."""

from itertools import pairwise
from random import Random

import pytest
from wsproto import events

from mudlib import Thing, verb
from mudlib.limits import Limits
from mudlib.net.meter import LONGEST_WAIT, OWN_AFTER_SECONDS, WAKE_GAP
from mudlib.net.turns import BATCH_SECONDS
from tests.harness import NAMES, HttpClient, counting, gmcp, world_with

# A tenth of the defaults, so that floods reach them with little real work.
LIMITS = Limits(work_ms_per_second=4, work_burst_ms=40)
GET = b"GET / HTTP/1.1\r\nHost: mud\r\n\r\n"
TREADMILL = world_with(more='[[rooms.stube.objects]]\ntype = "muehle"\n')


class Treadmill(Thing):
    @verb("mahle")
    def grind(self, command):
        self.world.clock.worked += int(command.text) / 1000
        command.player.tell("Gemahlen.")


@pytest.fixture
def mill(open_mud):
    return open_mud(TREADMILL, limits=Limits(), types={"muehle": Treadmill})


def seated(mud):
    guest = mud.guest()
    guest.do("zocke")
    return guest


def frames(browser, event):
    return browser, browser.frames.send(event) * 4000


FLOODS = {
    "lines": lambda mud: (mud.guest(), b"regel\r\n" * 200),
    "subscriptions": lambda mud: (seated(mud), gmcp('Core.Supports.Set ["Una 1"]') * 2000),
    "negotiation": lambda mud: (mud.connect(), b"\xff\xfd\x46\xff\xfe\x46" * 10000),
    "requests": lambda mud: (HttpClient(mud), GET * 1500),
    "messages": lambda mud: frames(mud.browser(), events.TextMessage('["width",50]')),
    "pings": lambda mud: frames(mud.browser(), events.Ping()),
}


@pytest.mark.parametrize("kind", FLOODS)
def test_every_kind_of_input_counts(open_mud, kind):
    mud = open_mud(limits=LIMITS)
    floods = [FLOODS[kind](mud) for _ in range(4)]
    with counting(mud.clock):
        for client, data in floods:
            client.feed(data)
        mud.wait(5)
    one_turn = 0.02
    assert 0.02 < mud.clock.worked < 0.04 + 5 * 0.004 + one_turn
    assert any(client.transport.producerState == "paused" for client, _ in floods)


@pytest.mark.parametrize("flooders", [1, 14])
def test_an_address_gets_its_share_and_a_friend_behind_it_never_waits(mill, flooders):
    friend, *others = (mill.guest() for _ in range(flooders + 1))
    mill.wait(20)
    for other in others:
        other.feed(b"mahle 20\r\n" * 200)
    mill.wait(20)
    for _ in range(10):
        mill.wait(4)
        assert friend.do("mahle 1") == "Gemahlen."
    assert 60 * 0.04 < mill.clock.worked < 0.4 + 60 * 0.04 + 0.02
    assert "Gemahlen" in mill.connect("127.0.0.2").do("gast", "mahle 1")


def test_reconnecting_does_not_renew_the_allowance(mill):
    for _ in range(40):
        client = mill.connect()
        client.do("gast", "mahle 100")
        mill.wait(0.25)
        client.drop()
        mill.gate.keep_forgetting()
    assert 0.4 < mill.clock.worked < 0.4 + 10 * 0.04 + 0.1


def test_others_get_their_turn_within_a_burst(mill):
    anna = mill.guest()
    anna.link.dataReceived(b"mahle 4\r\n" * 50)
    assert mill.clock.worked == pytest.approx(0.004)
    for _ in range(50):
        mill.connect().feed(b"gast\r\n" + b"mahle 4\r\n" * 50)
    assert mill.clock.worked < 0.03


def test_only_staff_are_forgiven_a_long_job(mill):
    admin = mill.with_role("Anna", "admin")
    assert admin.do("mahle 3000", "mahle 1").count("Gemahlen") == 2
    assert mill.guest().do("mahle 3000", "mahle 1").count("Gemahlen") == 1


def test_fourteen_friends_load_the_page_and_play_unhindered(open_mud):
    mud = open_mud(world_with('rules = "party"'), limits=Limits())
    loading = [HttpClient(mud) for _ in range(14 * 6)]
    friends = [mud.login(name) for name in NAMES[:14]]
    assert not any(client.closed for client in loading + friends)
    with counting(mud.clock):
        for friend in friends:
            friend.do("zocke")
            mud.wait(0.1)
        friends[0].do("austeilen")
        for _ in range(15):
            mud.wait(0.5)
            mover = next(friend for friend in friends if friend.state["moves"])
            mover.do(mover.state["moves"][0])
    assert mud.gate.throttled == 0


def test_the_wall_clock_moves_no_limit(mill):
    anna, slow = mill.guest(), mill.connect()
    anna.do("mahle 800", "mahle 1")
    mill.clock.shift_wall(3600)
    mill.wait(1)
    assert (anna.read(), slow.closed) == ("", False)
    mill.clock.shift_wall(-7200)
    mill.wait(20)
    assert anna.read() == "Gemahlen."


def test_one_address_says_no_more_than_a_slow_listener_can_read(mill):
    listener = mill.connect("127.0.0.2")
    listener.do("gast")
    for speaker in [mill.guest() for _ in range(10)]:
        speaker.feed(f"sag {'x' * 1000}\r\n".encode() * 60)
    mill.wait(1)
    assert 100_000 < listener.read().count("x") < Limits().unsent_bytes
    mill.wait(4)
    listener.read()
    mill.wait(5)
    assert 5 * 15_000 < listener.read().count("x") < 5 * 25_000


def test_waiting_connections_are_woken_the_more_rarely_the_more_they_are(mill):
    for guest in [mill.guest() for _ in range(60)]:
        guest.feed(b"mahle 1\r\n" * 100)
    mill.wait(2)
    before = mill.gate.throttled
    mill.wait(4)
    assert 0 < mill.gate.throttled - before < 4.2 / WAKE_GAP


def test_a_flood_of_connections_is_forgiven_after_a_minute(open_mud):
    mud = open_mud(limits=Limits(work_ms_per_second=1))
    friend = mud.guest()
    for _ in range(2000):
        HttpClient(mud).drop()
    assert friend.do("sag da") == ""
    mud.wait(LONGEST_WAIT + 2)
    assert friend.read() == "Du sagst: da"


def test_a_player_is_served_before_a_crowd_that_is_logging_in(mud):
    anna, crowd = mud.guest(), [mud.connect() for _ in range(20)]
    for newcomer in crowd:
        newcomer.link.dataReceived(b"gast\r\n")
    anna.link.dataReceived(b"norden\r\n")
    assert [player.room.id for player in mud.world.players.values()] == ["hof"]
    crowd.pop().drop()
    greetings = [newcomer.read() for newcomer in crowd]
    assert all(f"Hallo, Gast{n}!" in text for n, text in enumerate(greetings, 2))
    assert len(mud.world.players) == 20


def test_sixty_players_at_a_human_pace_never_wait_not_even_beside_a_flood(mill):
    flooder, *players = (mill.guest() for _ in range(61))
    for player in players:
        player.do("")
    mill.wait(OWN_AFTER_SECONDS)
    flooder.feed(b"mahle 1\r\n" * 200)
    # Together more than twice what their address has.
    for player in players * 10:
        mill.wait(2 / 60)
        assert player.do("mahle 3") == "Gemahlen."


@pytest.mark.parametrize(("at_once", "most"), [(1, 0.09), (100, 0.05)])
def test_many_connections_of_a_flood_gain_little_by_being_players(mill, at_once, most):
    """Whether each sends heaps, or the next line as soon as the last is answered."""
    flooders = [mill.guest() for _ in range(60)]
    for flooder in flooders:
        flooder.do("")
    mill.wait(OWN_AFTER_SECONDS)
    for flooder in flooders:
        flooder.feed(b"mahle 10\r\n" * at_once)
    for _ in range(120):
        mill.wait(0.5)
        for flooder in flooders:
            if flooder.transport.value():
                flooder.transport.clear()
                flooder.link.dataReceived(b"mahle 10\r\n")
    assert 0.04 < mill.clock.worked / 60 < most


@pytest.mark.parametrize("seed", range(3))
def test_a_rush_is_served_in_order_and_answered_batch_by_batch(open_mud, seed):
    mud, rng = open_mud(TREADMILL, types={"muehle": Treadmill}), Random(seed)
    guests, answered = [mud.guest() for _ in range(40)], []
    rng.shuffle(guests)
    for guest in guests:
        guest.transport.write = lambda _, guest=guest: answered.append((guest, mud.clock.worked))
        guest.link.dataReceived(b"mahle %d\r\n" % rng.randint(1, 2))
    mud.wait(0)
    order, times = zip(*answered, strict=True)
    assert list(order) == guests
    longest = max(later - earlier for earlier, later in pairwise([0, *times]))
    assert BATCH_SECONDS <= longest + 1e-9 < BATCH_SECONDS + 0.003 < times[-1] / 2
