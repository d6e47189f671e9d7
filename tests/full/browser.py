"""Driving the page in headless Chromium."""

import itertools
import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
_MARKS = itertools.count()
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


class Tab:
    def __init__(self, browser, url, device=DESKTOP, **context):
        self.page = browser.new_context(**device, **context).new_page()
        self.problems, self.requests = [], []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)
        self.log = self.page.locator("#log")
        expect(self.page.locator("#prompt")).to_contain_text("Dein Name")

    def type(self, line, until=None):
        self.page.fill("#line", line)
        self.page.press("#line", "Enter")
        if until:
            expect(self.log).to_contain_text(until)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def tab_to(self, label):
        """Reach a button with the Tab key alone."""
        button = self.page.get_by_role("button", name=label, exact=True)
        expect(button).to_be_visible()
        for _ in range(40):
            if button.evaluate("button => button === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"{label} cannot be reached by keyboard")

    def sync(self):
        """Wait until everything that the server has sent so far is on the page."""
        mark = next(_MARKS)
        self.type(f"alias sync x{mark}x", until=f"für: x{mark}x")

    def drawn_table(self):
        """Without the timer bars' progress, which moves by itself."""
        return re.sub(r' value="[^"]*"', "", self.page.locator("#felt").inner_html())
