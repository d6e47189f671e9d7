"""The web port, in memory."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from wsproto import events

from mudlib import Span
from mudlib.limits import Limits
from mudlib.net.http import IDLE_SECONDS
from mudlib.net.watch import PING_SECONDS
from mudlib.venue import Venue
from tests.harness import PASSWORD, HttpClient

UPGRADE = (
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==",
)


def request(path, *headers, method="GET"):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: mud", *headers, "", ""]).encode()


def fetch(mud, data, address="127.0.0.1"):
    client = HttpClient(mud, address)
    client.feed(data)
    head, _, body = client.transport.value().partition(b"\r\n\r\n")
    first, *lines = head.decode().split("\r\n")
    return int(first.split()[1]), dict(line.split(": ", 1) for line in lines), body


def test_the_page_is_packed_and_sent_only_when_changed(mud):
    status, headers, body = fetch(mud, request("/?utm=abc"))
    assert (status, b"<html" in body, b"{{name}}" in body) == (200, True, False)
    assert gzip.decompress(fetch(mud, request("/", "Accept-Encoding: br, gzip"))[2]) == body
    assert fetch(mud, request("/", f"If-None-Match: {headers['ETag']}"))[::2] == (304, b"")
    assert fetch(mud, request("/", method="HEAD")) == (200, headers, b"")


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (request("/../world.toml"), 404),
        (request("/impressum"), 404),
        (request("/", "Content-Length: 999999999", method="POST"), 405),
        (request("/", "X: " + "x" * 30000), 431),
        (b"\x16\x03\x01\r\n\r\n", 400),
        (request("/ws"), 400),
        (request("/ws", *UPGRADE), 101),
        (request("/ws", *UPGRADE, "Origin: https://una.example"), 101),
        (request("/ws", *UPGRADE, "Origin: https://grün.example"), 403),
        (request("/ws", *UPGRADE, "Origin: http://["), 403),
        (request("/ws", *UPGRADE).replace(b"Host: mud\r\n", b""), 400),
        (request("/ws", *UPGRADE).replace(b"1.1\r\nHost: mud", b"1.0"), 400),
        (request("/ws", *UPGRADE).replace(b"Host: mud", b"Host: \xfc"), 400),
    ],
    ids=lambda value: str(value)[:30],
)
def test_odd_requests_get_an_answer_and_no_traceback(open_mud, data, status):
    assert fetch(open_mud(venue=Venue(url="https://una.example/mud/")), data)[0] == status


def test_the_legal_texts_need_no_login(open_mud):
    mud = open_mud(venue=Venue(imprint="<b>Müller</b>", privacy="Nichts."))
    _, headers, body = fetch(mud, request("/impressum"))
    assert (headers["Content-Type"][:10], body.decode()) == ("text/plain", "<b>Müller</b>\n")
    assert fetch(mud, request("/datenschutz"))[2] == b"Nichts.\n"


def test_health_and_status_follow_the_database(mud):
    admin = mud.with_role("Anna", "admin")
    assert fetch(mud, request("/health"))[0] == 200
    with closing(sqlite3.connect(Path(mud.folder, "mud.sqlite3"))) as other:
        other.execute("BEGIN IMMEDIATE")
        mud.wait(3725)
        assert fetch(mud, request("/health"))[0] == 503
        shown = admin.do("status")
    assert "Laufzeit: 1 Stunde und 2 Minuten. Angemeldet: 1," in shown and "nichts an" in shown
    mud.wait(1)
    assert fetch(mud, request("/health"))[0] == 200
    assert "nur Admins" in mud.guest().do("status")


def test_requests_wait_while_their_answers_are_not_read(mud):
    client = HttpClient(mud)
    client.link.pauseProducing()
    client.feed(request("/health") * 1500)
    assert (client.transport.value(), client.transport.producerState) == (b"", "paused")
    client.link.resumeProducing()
    assert client.read().count("200 OK") == 1500
    mud.wait(IDLE_SECONDS)
    assert client.closed


def test_silent_connections_count_against_their_address_but_not_as_players(open_mud):
    mud = open_mud(limits=Limits(connections_per_address=3))
    assert [HttpClient(mud).closed for _ in range(7)] == [False] * 6 + [True]
    assert not mud.connect().closed


@pytest.mark.parametrize("proxy", ["127.0.0.1", "::ffff:127.0.0.1"])
def test_behind_a_proxy_each_forwarded_address_is_counted_and_metered(open_mud, proxy):
    limits = Limits(connections_per_address=2, work_burst_ms=10)
    mud = open_mud(limits=limits, proxies=["127.0.0.1"])
    upgrades = [request("/ws", *UPGRADE, f"X-Forwarded-For: x, 127.0.0.{n}") for n in (2, 2, 2, 3)]
    assert [fetch(mud, data, proxy)[0] for data in upgrades] == [101, 101, 429, 101]
    answered = 0
    for _ in range(400):
        client = HttpClient(mud, proxy)
        client.feed(request("/health", "X-Forwarded-For: 127.0.0.4"))
        answered += bool(client.read())
        client.drop()
    assert 0 < answered < 400


@pytest.fixture
def browser(mud):
    browser = mud.browser()
    browser.do("gast")
    return browser


def test_a_paste_with_umlauts_cuts_no_browser_off(open_mud):
    mud = open_mud(limits=Limits())
    browser, anna = mud.browser(), mud.guest()
    browser.do("gast")
    anna.feed(f"sag {'ä' * 1000}\r\n".encode() * 40)
    mud.wait(5)
    assert (browser.read().count("ä"), browser.closed) == (40_000, False)


@pytest.mark.parametrize(
    ("data", "arrives"),
    [({1: "grün 😀"}, {"1": "grün 😀"}), (Span("grün"), ["grün", ""]), ([2**70], [2**70])],
)
def test_both_kinds_of_client_get_the_same_data(mud, browser, data, arrives):
    anna = mud.guest()
    for player in mud.world.players.values():
        player.send_gmcp("Probe", data)
    assert anna.latest("Probe") == browser.latest("Probe") == arrives


@pytest.mark.parametrize("size", [114, 115, 116, 65524, 65525, 65526])
def test_frames_of_every_size_arrive(mud, browser, size):
    mud.world.player_named("Gast1").send_gmcp("Size", "x" * size)
    assert len(browser.latest("Size")) == size


@pytest.mark.parametrize(
    ("event", "code"),
    [
        (events.TextMessage("x" * 20000), 1009),
        (events.TextMessage("x" * 20000, message_finished=False), 1009),
        (events.TextMessage("not json"), 1008),
        (events.TextMessage("[1]"), 1008),
        (events.BytesMessage(b"x"), 1008),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_message_closes_the_socket_and_nothing_after_it_counts(browser, event, code):
    browser.feed(browser.frames.send(event) + browser.frames.send(events.Ping()))
    browser.read()
    assert (browser.close_code, browser.closed) == (code, True)


def test_odd_data_is_harmless(mud):
    browser = mud.browser()
    for message in (("width", -5), ("width", 10**30), ("hello", {}), ("line", 5), ("tap", [1])):
        browser.send(*message)
    browser.send("tap", ["\ud800", "schau"])
    assert "Du sagst: ab" in browser.do("gast", "sag a\ud800\r\nb")


def test_a_browser_that_answers_no_ping_is_given_up(mud, browser):
    mud.wait(10 * PING_SECONDS)
    assert not browser.closed
    browser.answers_pings = False
    mud.wait(2 * PING_SECONDS)
    assert browser.closed


@pytest.mark.parametrize("silent_before", [0, 3, 7, 29, 33])
def test_a_silent_browser_is_noticed_in_ten_seconds_while_awaited(mud, browser, silent_before):
    browser.answers_pings = False
    mud.wait(silent_before)
    browser.link.peer.watch(lambda: True)
    mud.wait(max(10 - silent_before, 5) - 2.1)
    assert not browser.closed or silent_before > PING_SECONDS
    mud.wait(2.2)
    assert browser.closed


def test_watching_harms_no_live_browser_and_ends_with_the_wait(mud, browser):
    awaited = [True]
    browser.link.peer.watch(lambda: awaited[0])
    mud.wait(61)
    awaited[0] = browser.answers_pings = False
    mud.wait(PING_SECONDS)
    assert not browser.closed


@pytest.mark.parametrize(
    ("headers", "url"),
    [
        (("Host: mud.example:8", "Origin: http://mud.example:8"), "http://mud.example:8/"),
        (("Host: [fd00::1]", "Origin: https://[fd00::1]"), "https://[fd00::1]/"),
        (("Host: mud.example", "Origin: http://mud.example", "X-Forwarded-For: 127.0.0.2"), ""),
        (("Host: localhost:8", "Origin: http://localhost:8"), ""),
        (("Host: 0.0.0.0:8", "Origin: http://0.0.0.0:8"), ""),
        (("Host: mud.example", "Origin: ftp://mud.example"), ""),
    ],
)
def test_a_browser_s_own_address_for_the_page_serves_for_links(mud, headers, url):
    client = HttpClient(mud)
    client.feed(request("/ws", *UPGRADE, *headers).replace(b"Host: mud\r\n", b""))
    assert client.link.peer.page_url == url


@pytest.mark.parametrize(
    ("key", "status", "shown"),
    [(None, 101, "Weiter als Gast-Max"), ("old", 101, '"stale":"old"'), ("a, b", 400, "WebSocket")],
)
def test_the_door_comes_with_the_handshake(mud, key, status, shown):
    guest = mud.browser()
    guest.do("gast Max")
    guest.send("Page.Device", ["", None])
    offered = f"Sec-WebSocket-Protocol: {key or guest.latest('Page.Device')}"
    answer = fetch(mud, request("/ws?Page.Door", *UPGRADE, offered))
    assert answer[0] == status and shown.encode() in answer[2]


def test_leaving_and_stopping_end_with_a_close_frame(mud, browser):
    staying, at_login = mud.browser(), mud.browser()
    staying.do("gast")
    browser.do("ende")
    mud.gate.stop()
    mud.world.stop()
    assert all("wird beendet" in one.read() for one in (staying, at_login))
    assert [one.close_code for one in (browser, staying, at_login)] == [1000, 1012, 1012]


def test_a_tap_is_confirmed_and_never_answers_a_question(mud):
    browser = mud.browser()

    def tap(line):
        browser.send("tap", [7, line])
        return browser.latest("done")

    assert tap("gast") == [7, "Melde Dich zuerst an."]
    browser.do("neu", "Anna", PASSWORD, PASSWORD)
    assert tap("schau") == [7, None]
    assert tap("xyzzy")[1].startswith("Wie bitte?")
    assert "verfallen" in tap("x" * 3000)[1]
    browser.do("passwort")
    assert "offene Frage" in tap("schau")[1]


def test_what_is_read_comes_unwrapped_and_stays_off_the_screen(browser):
    browser.do("zeilen 5")
    browser.send("read", [1, "hilfe"])
    tag, blocks = browser.latest("read")
    assert (tag, browser.read()) == (1, "")
    assert any(len(block["rows"]) == len(block.get("cells", ())) > 5 for block in blocks)
