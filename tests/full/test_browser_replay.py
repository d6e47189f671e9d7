"""On the page: a share in the shuffle, the tick after the round, and the replay with its slider."""

import json
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.full.browser import visit
from tests.full.test_browser_club import look
from tests.harness import world_with
from tests.live import Server
from tests.test_sockets import PATIENT
from una import cli

pytestmark = pytest.mark.full

HASHES = """async (lengths) => {
    const { sha256 } = await import("./sha256.js");
    return lengths.map((length) => sha256(Array.from({ length }, (_, at) => at % 256)));
}"""
# What the page finds wrong once a part of the proof is replaced.
FORGED = """async ([part, value]) => {
    const { askDrawn, proofView } = await import("./proof.js");
    const proof = await askDrawn(["proof", "1"]);
    if (part === "after") proof.shuffles[0].after.reverse();
    else if (part === "first") proof.dealt.first += 1;
    else proof[part] = value;
    return [...proofView(proof).querySelectorAll(".fails")].map((claim) => claim.textContent);
}"""


def check_the_shuffle(tab):
    expect(tab["#result"]).to_contain_text("Mischen geprüft")
    look(tab, "result-checked")
    tab.tap("Mischen geprüft")
    expect(tab[".proof li"]).to_have_count(5)
    look(tab, "proof")
    for part, value, complaint in (
        ("secret", "00" * 32, "passt zum Siegel"),
        ("seal", "00" * 32, "von vor dem Austeilen"),
        ("shares", ["anders"], "Jedes Mischen"),
        ("after", None, "Jedes Mischen"),
        ("first", None, "Deine Karten"),
    ):
        assert complaint in str(tab.page.evaluate(FORGED, [part, value]))
    lengths = [0, 1, 55, 56, 63, 64, 65, 119, 120, 1000]
    wanted = [sha256(bytes(at % 256 for at in range(n))).hexdigest() for n in lengths]
    assert tab.page.evaluate(HASHES, lengths) == wanted
    tab.tap("Schließen")


def replay(tab):
    told, slider = tab[".replay .told"], tab[".replay input"]
    tab.tap("Nachspielen")
    expect(tab[".replay [data-card]"].nth(20)).to_be_visible()
    tab.picture("replay-deal")
    tab.tap("Einen Zug vor", "Einen Zug vor", "Einen Zug zurück")
    expect(told).to_contain_text("Zug 1 von")
    expect(slider).to_have_value("1")
    last = slider.get_attribute("max")
    # Beyond the steps that came with the sheet.
    assert int(last) > 150
    slider.fill(last)
    expect(told).to_contain_text("gewinnt")
    tab.picture("replay-end")
    # A new connection has the sheet described anew.
    tab.page.evaluate("async () => (await import('./sheets.js')).topSheet().refresh()")
    tab.tap("Einen Zug zurück")
    expect(told).to_contain_text(f"Zug {int(last) - 1} von")
    expect(slider).to_have_value(str(int(last) - 1))
    slider.fill("20")
    expect(told).to_contain_text("Zug 20 von")
    look(tab, "replay")


def test_a_round_is_checked_replayed_reviewed_and_saved(tmp_path, browser):
    world = world_with(f'rules = "classic"\n{PATIENT}')
    with (
        Server(tmp_path, world, "--seed", "1", "--no-rate-limits") as server,
        visit(browser, server) as tab,
    ):
        friends = [server.register(name) for name in ("Bernd", "Maximiliane")]
        tab.sit_down("Anna")
        for friend in friends:
            friend.do("zocke")
        tab.tap("Austeilen", "Menü", "Siegel")
        expect(tab["#sheet"]).to_contain_text(friends[0].state["seal"])
        tab.picture("seal")
        tab.tap("Schließen")
        # Makes the record long.
        for _ in range(75):
            friends[0].do("pause"), friends[1].do("weiter")
        for friend in friends:
            friend.do("aufgeben")
        check_the_shuffle(tab)
        replay(tab)
        tab.tap("Protokoll")
        tab.picture("protocol")
        with tab.page.expect_download() as download:
            tab.tap("Als Datei speichern")
        assert cli.run(["verify", str(download.value.path())]) == 0
        assert len(json.loads(download.value.path().read_text())["shares"]) == 1
        tab.tap("Schließen", "Rückblick")
        look(tab, "review")
        tab.tap(tab["#sheet .body button"].first)
        expect(tab[".replay"]).to_be_visible()
        tab.tap("Schließen", "Menü", "Deine Runden")
        look(tab, "rounds")
        tab.tap("Nachspielen")
        expect(tab[".replay"]).to_be_visible()
