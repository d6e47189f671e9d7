"""How many round trips a browser needs until the door's form stands, counted through a relay."""

from tests.benchmarks.process import running
from tests.full.browser import PHONE, chromium
from tests.relay import Relay

# Long enough that the browser's own work, which is measured apart, hardly blurs the count.
ROUND_TRIP = 2.0
VISITS = ("first visit", "second visit", "as a remembered guest")
_NOTE_THE_DOOR = """new MutationObserver(() => {
    if (document.querySelector(".start form")) window.doorAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
_FETCHED = """() => [...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")]
    .filter((entry) => entry.transferSize && entry.startTime < doorAt)
    .map((entry) => entry.transferSize)"""


def visit(browser, server, round_trip):
    """For each of `VISITS`: the seconds until the door, and the sizes of what came before it."""
    visits = []
    with Relay(server, round_trip) as relay, browser.new_context(**PHONE) as context:
        context.add_init_script(_NOTE_THE_DOOR)
        for name in VISITS:
            page = context.new_page()
            page.goto(relay.url, wait_until="commit")
            seconds = page.wait_for_function("() => window.doorAt").json_value() / 1000
            visits.append((seconds, page.evaluate(_FETCHED)))
            if name == "second visit":
                # A tap this soon would be taken for one that was not aimed.
                page.locator(".start form input").first.press("Enter")
                page.wait_for_function("() => localStorage.length")
            page.close()
            # On another day no connection is still open.
            relay.cut()
    return visits


def arrival():
    with running(flags=()) as server, chromium() as browser:
        near, far = (
            [visit(browser, server, round_trip) for _ in range(3)] for round_trip in (0, ROUND_TRIP)
        )
    for number, name in enumerate(VISITS):
        quick, slow = (min(run[number][0] for run in runs) for runs in (near, far))
        sizes = far[0][number][1]
        print(
            f"{name}: {(slow - quick) / ROUND_TRIP:.1f} round trips and {quick:.2f} s of work; "
            f"{len(sizes)} requests and the WebSocket, {sum(sizes) / 1000:.0f} kB"
        )
