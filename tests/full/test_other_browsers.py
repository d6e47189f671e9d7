"""A round from the door to its result in Firefox and in WebKitGTK, on a slow link."""

import time

import pytest

from tests.full import webdriver
from tests.full.dealt import SLOW_LINK
from tests.full.test_browser_layout import FLAWS
from tests.harness import world_with
from tests.live import Server, eventually
from tests.relay import Relay
from tests.test_sockets import PATIENT

pytestmark = pytest.mark.full

FIND = """const [selector, text] = arguments;
const found = [...document.querySelectorAll(selector)]
    .find((one) => one.textContent.includes(text));"""
PLACE = f"""{FIND}
if (!found || found.getAnimations().length) return null;
found.scrollIntoView({{ block: "nearest" }});
const aim = found.querySelector(".corner .sign") ?? found;
const {{ x, y, width, height }} = aim.getBoundingClientRect();
return [x + width / 2, y + height / 2];"""
# What a screen reader's press is in Firefox.
PRESS = f'{FIND} found.dispatchEvent(new MouseEvent("click", {{ detail: 1, bubbles: true }}));'
NOTE_FAULTS = """document.body.dataset.faults = "";
for (const name of ["error", "unhandledrejection"])
    window.addEventListener(name, ({ message, reason }) => {
        document.body.dataset.faults += message ?? reason;
    });"""


def place(driver, selector, text=""):
    """Where it has stood long enough to be aimed at."""
    seen = [None]

    def stands():
        time.sleep(0.35)
        seen.append(driver.run(PLACE, selector, text))
        return seen[-1] and seen[-1] == seen[-2]

    eventually(stands)
    return seen[-1]


@pytest.mark.parametrize("start", [webdriver.firefox, webdriver.webkit])
def test_a_round_is_played_by_mouse_and_by_a_screen_readers_press(tmp_path, start):
    position = ("farbwahl, blau 5, blau 7 | blau 1, blau 2, gelb 4, gelb 5", "rot 2")
    world = world_with(f'rules = "classic"\n{PATIENT}', position=position)
    (tmp_path / "home").mkdir()
    with (
        Server(tmp_path, world) as server,
        Relay(server) as relay,
        start(tmp_path / "home") as driver,
    ):
        driver.open(relay.url)
        driver.run(NOTE_FAULTS)
        driver.click(*place(driver, "form button", "Los geht"))
        driver.click(*place(driver, "button", "Mitspielen"))
        place(driver, ".lobby")
        other = server.guest()
        other.do("zocke", "austeilen")
        relay.round_trip = SLOW_LINK
        wild = place(driver, '#hand [data-card="farbwahl"]')
        assert driver.run(f"return ({FLAWS})()") == []
        driver.click(*wild)
        place(driver, "#choices button", "Blau")
        driver.run(PRESS, "#choices button", "Blau")
        eventually(lambda: other.state["colour"] == "blau")
        other.do("lege blau 1")
        card, call = (
            place(driver, '.playable[data-card="blau 5"]'),
            place(driver, "#bar button", "UNO"),
        )
        driver.click(*card)
        driver.click(*call)
        eventually(lambda: other.state["players"][0]["call"] == "called")
        other.do("lege blau 2")
        driver.click(*place(driver, '.playable[data-card="blau 7"]'))
        place(driver, "#result", "Du gewinnst!")
        assert driver.run("return document.body.dataset.faults") == ""
