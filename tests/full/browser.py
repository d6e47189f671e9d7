"""Driving the page in headless Chromium."""

import os
import shutil
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.commands_named import command_in

SIZES = {
    "phone": (390, 720),
    "small": (320, 568),
    "landscape": (740, 360),
    "keyboard": (390, 400),
    "desktop": (1366, 768),
}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
# Longer than the page takes a second tap for half of a double one, or a new button for unseen.
AIMING_SECONDS = 0.6
MOVES = "#choices > div button, #hand .playable, #bar .lit"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "chromium is not installed"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


@cache
def _axe():
    return (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text()


class Tab:
    """One visitor. Leaving the `with` block checks that the page had no fault and stayed home.

    Taps carry the time at which the page is to take them, so a test neither waits for a finger to
    aim nor depends on how busy the machine is. test_browser_pace.py taps in real time.
    """

    def __init__(self, browser, url, device=PHONE, script="", **context):
        self.page = browser.new_context(**device, **context).new_page()
        self.url, self._touches = url, device.get("has_touch", False)
        self._devtools = self.page.context.new_cdp_session(self.page)
        self.problems, self.requests, self._last_tap = [], [], 0
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.add_init_script(script)
        self.page.goto(url)
        self.log = self.page.locator("#log")
        expect(self.page.locator(".start form")).to_be_visible()

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if kind is not None:
            self.picture("failure")
        self.page.context.close()
        if kind is None:
            assert self.problems == []
            assert all(url.startswith(self.url.partition("?")[0]) for url in self.requests)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, label):
        """By its name or else a part of it, and in the sheet if one is open."""
        self.sync()
        scope = self["#sheet[open], body:not(:has(#sheet[open]))"]
        exact = scope.get_by_role("button", name=label, exact=True)
        return (exact if exact.count() else scope.get_by_role("button", name=label)).first

    def sync(self):
        """Wait until everything that the server has sent so far is drawn."""
        self.page.evaluate(
            """async () => {
                const { connection } = await import("./mud.js");
                const { askDoor } = await import("./device.js");
                // Twice, since a message may make the page ask something.
                for (const _ of "12") if (connection.isOpen) await askDoor().catch(() => {});
                await new Promise(requestAnimationFrame);
            }"""
        )

    def spot(self, target):
        """Where a finger would go."""
        target = self.button(target) if isinstance(target, str) else target
        expect(target).to_be_visible()
        self.sync()
        box = target.evaluate(
            """(element) => {
                // A card that is still in flight would be aimed at in mid-air.
                for (const flight of document.getAnimations())
                    if (flight.effect.target.matches(".card")) flight.finish();
                element.scrollIntoView({ block: "nearest", inline: "nearest" });
                // The next card covers all of a card but its corner.
                const corner = element.matches("#hand *") && element.querySelector(".corner .sign");
                return (corner || element).getBoundingClientRect().toJSON();
            }"""
        )
        return box["x"] + min(box["width"] / 2, 20), box["y"] + min(box["height"] / 2, 24)

    def touch(self, spot, at=None, until=None):
        """A tap or click at the time `at`; by default, once the page has been seen as it is now.

        The finger stays down `until` that shows.
        """
        at = at or max(time.time(), self._last_tap) + AIMING_SECONDS
        self._last_tap, point = at + 0.02, {"x": spot[0], "y": spot[1]}
        if self._touches:
            method = "Input.dispatchTouchEvent"
            down = {"type": "touchStart", "touchPoints": [point]}
            up = {"type": "touchEnd", "touchPoints": []}
        else:
            method, click = "Input.dispatchMouseEvent", point | {"button": "left", "clickCount": 1}
            down, up = click | {"type": "mousePressed"}, click | {"type": "mouseReleased"}
        self._devtools.send(method, down | {"timestamp": at})
        if until is not None:
            expect(until).to_be_visible()
        self._devtools.send(method, up | {"timestamp": self._last_tap})
        self.sync()
        return at

    def tap(self, *targets):
        for target in targets:
            self.touch(self.spot(target))

    def double_tap(self, target):
        """The second tap meets whatever the first has brought about."""
        spot = self.spot(target)
        self.touch(spot, self.touch(spot) + 0.2)

    def fill(self, submit, **fields):
        for name, value in fields.items():
            self[f"form [name={name}]"].fill(value)
        self.tap(self["form"].get_by_role("button", name=submit))

    def enter(self, name=""):
        self.fill("Los geht’s", argument=name)
        expect(self[".start"]).to_have_count(0)
        return self

    def sit_down(self, name=""):
        self.enter(name).tap("Mitspielen")
        expect(self[".lobby, #felt"]).to_be_visible()
        return self

    def card(self, name):
        return self[f'#hand [data-card="{name}"]'].last

    @property
    def hand(self):
        self.sync()
        return self["#hand .card"].evaluate_all("cards => cards.map(card => card.dataset.card)")

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function("height => document.body.clientHeight === height", arg=height)
        self.sync()

    def picture(self, name, after_ms=800):
        """Kept only if SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(after_ms)
            self.page.screenshot(path=Path(folder) / f"{name}.png")

    def audit(self, name):
        """This screen names no command outside the Text drawer, and axe-core finds nothing."""
        self.sync()
        for text in self["#header, #stage, #sheet[open], #chat:visible"].all_inner_texts():
            assert command_in(text) is None, (name, text)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe())
        found = self.page.evaluate(
            """async () => (await axe.run({ preload: false, resultTypes: ["violations"] }))
                .violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))"""
        )
        self.picture(name)
        assert not found, (name, found)


@contextmanager
def visit(browser, server, device=PHONE, **more):
    with Tab(browser, server.urls["http"].geturl(), device, **more) as tab:
        yield tab
