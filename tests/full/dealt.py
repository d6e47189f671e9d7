"""A prepared round with the page in one seat, and plain clients in the others."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from tests.full.browser import PHONE, Tab
from tests.harness import world_with
from tests.live import Server
from tests.relay import Relay
from tests.test_sockets import PATIENT

# 150 ms each way.
SLOW_LINK = 0.3


@contextmanager
def dealt(
    tmp_path,
    browser,
    hands,
    top="rot 2",
    *draw,
    rules="",
    seat=0,
    round_trip=0,
    timers=PATIENT,
    **tab,
):
    """Yields the tab and the clients. The link is slow only once the cards are dealt."""
    world = world_with(f"{rules}\n{timers}", position=(hands, top, *draw))
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path, world, "--no-rate-limits"))
        relay = stack.enter_context(Relay(server))
        tab = stack.enter_context(Tab(browser, relay.url, **{"device": PHONE} | tab))
        others = [server.guest() for _ in range(hands.count("|"))]
        for client in others[:seat]:
            client.do("zocke")
        tab.sit_down("Anna")
        for client in others[seat:]:
            client.do("zocke")
        others[0].do("austeilen")
        expect(tab["#felt"]).to_be_visible()
        relay.round_trip = round_trip
        yield tab, *others
