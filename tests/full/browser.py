"""Driving the page in headless Chromium."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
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

    def sync(self):
        """Wait until everything that the server has sent so far is on the page."""
        self._syncs = getattr(self, "_syncs", 0) + 1
        self.type(
            f"alias sync{self._syncs % 2} x{self._syncs}x",
            until=f"steht sync{self._syncs % 2} für: x{self._syncs}x",
        )
