import pytest
from twisted.internet.defer import Deferred

from mudlib.limits import Limits
from tests.harness import NAMES, PASSWORD, counting, gmcp


@pytest.fixture
def mud(open_mud):
    return open_mud(limits=Limits())


def test_fourteen_friends_behind_one_address_can_register_and_sit_down(mud):
    clients = [mud.login(name) for name in NAMES[:14]]
    clients[0].do("zocke", "variante party")
    for client in clients[1:]:
        client.do("zocke")
    clients[0].do("austeilen")
    assert len(clients[13].state["players"]) == 14


def test_an_overlong_line_or_subnegotiation_is_refused_once(mud):
    anna = mud.guest()
    assert anna.do("sag " + "x" * 3000, "sag da").endswith(
        "zu lang (über 2048 Bytes) und verfällt. Du sagst: da"
    )
    anna.feed(gmcp("x" * 9000))
    assert anna.read().count("zu lang") == 1


def test_a_paste_of_5000_lines_gets_one_warning_and_others_are_served(mud):
    anna, bernd = mud.guest(), mud.guest()
    anna.do("norden")
    anna.feed(b"sag x\r\n" * 5000)
    assert "Du sagst: da" in bernd.do("sag da")
    at_once = anna.read()
    mud.wait(60)
    assert at_once.count("Zu viele Eingaben") == 1
    assert at_once.count("Du sagst") <= 100
    assert (at_once + anna.read()).count("Du sagst") == 200


def test_without_rate_limits_a_paste_is_held_back_not_dropped(open_mud):
    anna = open_mud().guest()
    with counting(anna.mud.clock):
        anna.link.dataReceived(b"sag x\r\n" * 1000)
    assert anna.transport.producerState == "paused"
    anna.mud.wait(0)
    assert (anna.read().count("Du sagst"), anna.transport.producerState) == (1000, "producing")


def test_a_flood_of_bytes_is_read_slowly(mud):
    anna = mud.guest()
    anna.feed(b"\xff\xf1" * 65536)
    anna.feed(b"\xff\xf1")
    assert anna.transport.producerState == "paused"
    mud.wait(3)
    assert anna.transport.producerState == "producing"


def test_a_peer_that_stops_reading_is_dropped(open_mud):
    mud = open_mud()
    anna, bernd = mud.guest(), mud.guest()
    anna.link.pauseProducing()
    bernd.do(*["sag " + "x" * 1000] * 300)
    assert anna.transport.disconnected
    assert len(anna.transport.value()) < 300_000


def test_the_time_to_log_in_is_limited(mud):
    slow, quick = mud.connect(), mud.guest()
    mud.wait(179)
    slow.do("neu")
    mud.wait(2)
    assert "Zeit fuer die Anmeldung ist um" in slow.read()
    assert slow.closed and not quick.closed


def test_connections_are_counted_per_address(mud):
    clients = [mud.connect() for _ in range(97)]
    assert [client.closed for client in clients] == [False] * 96 + [True]
    assert "zu viele Verbindungen" in clients[-1].read()
    assert not mud.connect("127.0.0.2").closed
    clients[0].drop()
    assert not mud.connect().closed


def test_new_connections_accounts_and_guests_are_limited(open_mud):
    mud = open_mud(limits=Limits(connects_per_minute=5, accounts_per_hour=1, guests=1))
    mud.login("Anna")
    mud.guest()
    assert "zu viele neue Konten" in mud.connect().do("neu")
    assert "zu viele Gaeste" in mud.connect("127.0.0.2").do("gast")
    mud.connect()
    mud.connect()
    assert "Warte eine Minute" in mud.connect().read()
    mud.wait(3601)
    assert "Hallo, Bernd" in mud.login("Bernd").greeting


def test_failed_logins_block_that_address_for_a_while(mud):
    mud.login("Anna").drop()
    guesser = mud.connect()
    guesser.do(*["anna", "falsch"] * 8)
    assert "Zu viele Fehlversuche" in guesser.do("anna", PASSWORD)
    assert "Hallo, Anna" in mud.connect("127.0.0.2").do("anna", PASSWORD)
    mud.wait(601)
    assert "Verbindung" in mud.login("Anna").greeting


def test_too_many_waiting_hashes_are_refused(open_mud):
    never_done = Deferred()
    mud = open_mud(limits=Limits(waiting_hashes=1), in_thread=lambda work: never_done)
    answers = [mud.connect().do("neu", name, PASSWORD, PASSWORD) for name in NAMES[:4]]
    assert ["zu viele gleichzeitig" in answer for answer in answers] == [False, False, False, True]


def test_aliases_expand_once_and_are_bounded(open_mud):
    anna = open_mud(limits=Limits(aliases=2)).guest()
    anna.do("alias x y", "alias y x")
    assert anna.do("x").startswith("Wie bitte?")
    assert "Erlaubt sind 2" in anna.do("alias z sag")
    anna.do("alias y sag " + "x" * 150)
    assert "länger als 2048" in anna.do("y " + "x" * 2000)
