"""What the felt shows and sounds without a word being read."""

import re

import pytest
from playwright.sync_api import expect

from tests.full.browser import visit
from tests.full.dealt import dealt
from tests.live import Server

pytestmark = pytest.mark.full

CLASSIC = 'rules = "classic"'
# A machine without a sound card has no context that runs.
SOUND_SPY = """() => {
    window.heard = [];
    window.AudioContext = function () {
        heard.push(event?.type);
        const context = new OfflineAudioContext(1, 1, 8000);
        return Object.defineProperty(context, "state", { value: "running" });
    };
    OscillatorNode.prototype.stop = function () { heard.push(this.frequency.value) };
}"""
MOMENT_SPY = """() => {
    window.seen = [];
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) for (const node of addedNodes)
            if (node.matches(".moment"))
                seen.push(`${node.dataset.look} ${node.textContent}`.trim());
    }).observe(air, { childList: true });
}"""
# Feints and bubbles last only a moment, which a busy machine might miss.
STANDSTILL = """{
    const set = setTimeout;
    setTimeout = (f, ms) => set(f, ms >= 2500 && ms < 5000 ? 6e4 : ms);
}"""


def sees(tab, *moments):
    tab.page.wait_for_function("count => seen.length >= count", arg=len(moments))
    assert sorted(tab.page.evaluate("seen.splice(0)")) == sorted(moments)


def switch_sound_on(tab):
    tab.tap("Menü", "Einstellungen", tab.page.get_by_role("switch", name="Ton"))
    tab.tap("Schließen")


def test_each_big_moment_is_seen_and_has_a_sound_of_its_own_once_that_is_on(tmp_path, browser):
    hands = "rot 1, rot aussetzen, +4, rot 4, rot 3 | rot richtungswechsel, gelb 1 | rot 5, rot 6"
    with dealt(tmp_path, browser, hands, rules=CLASSIC) as (tab, second, third):
        tab.page.evaluate(SOUND_SPY)
        tab.page.evaluate(MOMENT_SPY)
        tab.tap(tab.card("rot aussetzen"))
        sees(tab, "skip")
        assert tab.page.evaluate("heard") == []
        switch_sound_on(tab)
        assert tab.page.evaluate("heard.splice(0)") == ["click"]
        tunes = []
        for step, moments in (
            (lambda: third.do("lege rot 5"), ()),
            (lambda: tab.tap("Bestrafen"), ("catch Erwischt!", "hit +2")),
            (
                lambda: (tab.tap(tab.card("rot 1")), second.do("lege rot richtungswechsel")),
                ("turn",),
            ),
            (lambda: tab.tap(tab.card("+4"), "Rot"), ("debt +4", "wish Rot")),
            (lambda: third.do("ziehe"), ("hit +4",)),
        ):
            step()
            tab.sync()
            sees(tab, *moments)
            tunes.append(tuple(tab.page.evaluate("heard.splice(0)")))
        assert all(tunes) and len(set(tunes)) == len(tunes)


def test_the_last_seconds_of_ones_turn_are_counted(tmp_path, browser):
    timers = "timers = { turn = 6 }"
    with dealt(tmp_path, browser, "rot 5, rot 6 | rot 1, rot 3", timers=timers) as (tab, _):
        expect(tab[".countdown"]).to_have_text(re.compile("[1-5]"))
        expect(tab["#seat-1"]).to_have_attribute("aria-current", "true")
        expect(tab[".countdown"]).to_have_count(0)


def test_a_real_and_a_feigned_nine_differ_by_hups_alone_and_the_pile_is_slapped(tmp_path, browser):
    hands = "rot 5, rot 9, gelb 2 | rot 5, gelb 9, rot 4 | blau 1, blau 2"
    table = dealt(tmp_path, browser, hands, "rot 2", "gelb 1", seat=1, script=STANDSTILL)
    with table as (tab, first, last):
        first.do("lege rot 5")
        tab.page.evaluate(MOMENT_SPY)
        expect(tab["#hand .playable"]).to_have_count(2)
        tab.tap(tab.card("rot 4"))
        last.do("ziehe")
        looks = []
        for line in ("ich legt eine rote 9 ab.", "lege rot 9"):
            first.do(line)
            tab.sync()
            expect(tab["#hand .gap"]).to_have_count(0)
            parts = tab["#header, #arena, #status, #hand, #bar, #note"].all()
            looks.append(tab.page.title() + "".join(part.inner_html() for part in parts))
        sentence = f"{first.name} legt eine rote 9 ab."
        assert tab["#ticker p"].all_inner_texts()[-2:] == [sentence, f"Hups! {sentence}"]
        assert looks[0] == looks[1].replace('<span class="alarm">Hups!</span>', "") != looks[1]
        sees(tab, "alarm Hups!")
        tab.audit("nine")
        first.do("hand")
        tab.tap(tab["#top"])
        expect(tab["#top"]).to_have_attribute("data-card", "rot 9")
        assert len(last.state["hand"]) == 5
        tab.tap("Bluffen", "blaue 9")
        assert "Gast-Anna legt eine blaue 9 ab." in last.do()
        tab.tap(tab.card("gelb 9"))
        assert tab.hand == ["rot 5"] and last.state["question"]["topic"] == "slap"
        expect(tab["#bar .lit"]).to_contain_text(["Hand drauf!"])


def test_no_throw_in_is_offered_during_a_real_nine(tmp_path, browser):
    hands = "rot 5, gelb 1, gelb 2 | rot 9, gelb 3, gelb 4 | rot 5, blau 2"
    with dealt(tmp_path, browser, hands, seat=2) as (tab, first, second):
        first.do("lege rot 5")
        expect(tab["#status"]).to_have_text("Du kannst einwerfen!")
        second.do("lege rot 9")
        expect(tab["#status"]).to_be_empty()
        expect(tab[".playable"]).to_have_count(0)


def test_the_lessons_nine_is_slapped_on_the_pile(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as tab:
        tab.enter().tap("Spielen lernen")
        for _ in range(20):
            tab.sync()
            if "auf den Stapel" not in tab["#lesson"].inner_text():
                tab.tap(tab["#choices > div button, #hand .playable, #bar .lit"].first)
        assert tab["#ticker p"].first.inner_text() == "Neuer Teil, neue Karten."
        tab.tap(tab["#pile"])
        expect(tab["#lesson"]).to_contain_text("vorgetäuscht")


def test_the_hand_shown_after_a_challenge_stays_until_it_is_put_away(tmp_path, browser):
    hands = "+4, rot 3, gelb 1 | rot 1, gelb 2"
    with dealt(tmp_path, browser, hands, rules=CLASSIC, seat=1) as (tab, other):
        other.do("lege +4 blau")
        tab.double_tap("Anfechten")
        other.do("sag Mist")
        shown = tab["#reading .face"]
        assert {face.get_attribute("aria-label") for face in shown.all()} == {"rote 3", "gelbe 1"}
        expect(tab["#reading"]).to_contain_text("zu Recht")
        tab.audit("challenge")
        tab.tap(tab["#reading button"])
        expect(shown).to_have_count(0)


def test_partys_votes_stay_while_play_goes_on_and_its_side_pile_is_drawn(tmp_path, browser):
    hands = " | ".join(
        [
            "rot abstimmung, blau 5",
            "nebenstapel, blau 6",
            *(f"gruen {n}, blau {n}" for n in range(1, 5)),
        ]
    )
    draw = ", ".join(f"gruen {n}" for n in range(1, 9))
    with dealt(tmp_path, browser, hands, "rot 2", draw, rules='rules = "party"') as (tab, *others):
        tab.tap(tab.card("rot abstimmung"), tab["#choices button"].last)
        for client in others:
            client.do("stimme Gast-Anna")
        others[0].do("lege nebenstapel")
        tab.sync()
        expect(tab["#reading .tally > span"]).to_have_text(["Du 5", re.compile(" 1$")])
        tab.audit("votes")
        tab.tap(tab["#reading button"])
        expect(tab["#middle"].get_by_role("img", name="Der Nebenstapel hat")).to_be_visible()
        tab.picture("side-pile")


def test_the_teams_exchange_is_no_turn_and_marks_the_card_before_it_goes(tmp_path, browser):
    hands = "rot 5, gelb 7 | rot 9, gelb 3 | blau 3, gelb 4 | blau 1, blau 2"
    with dealt(tmp_path, browser, hands, rules='rules = "teams"') as (tab, left, partner, right):
        rings = [
            tab[f"#seat-{seat} .bust"].evaluate("bust => getComputedStyle(bust).boxShadow")
            for seat in range(4)
        ]
        assert rings[0] == rings[2] != rings[1] == rings[3]
        expect(tab["#seat-2 .tag"]).to_be_visible()
        tab.tap(tab.card("gelb 7"))
        assert "Gast-Anna" in left.state["question"]["waiting"]
        tab.audit("exchange")
        tab.tap(f"An {partner.name} geben")
        expect(tab.card("gelb 7").locator(".tag")).to_be_visible()
        for client, card in ((left, "rot 9"), (partner, "blau 3"), (right, "blau 1")):
            client.do(f"gib {card}")
        assert tab.hand == ["rot 5", "blau 3"]
        expect(tab[".tag"]).to_have_count(0)


def test_a_few_words_show_at_the_seat_and_more_in_a_note(tmp_path, browser):
    with dealt(tmp_path, browser, "rot 5, rot 6 | rot 1, rot 3", script=STANDSTILL) as (tab, other):
        other.do("sag <b>Na warte</b>")
        expect(tab['.spoken[data-by="1"]']).to_have_text("<b>Na warte</b>")
        other.do("ich grinst.")
        expect(tab["#ticker"]).to_contain_text("grinst")
        expect(tab["#chat-log"]).not_to_contain_text("grinst")
        other.do("sag " + "sehr " * 15 + "lang")
        expect(tab["#note"]).to_contain_text("sehr lang")
        expect(tab[".spoken"]).to_have_count(0)


def test_nothing_moves_where_less_motion_is_wanted(tmp_path, browser):
    hands = "rot aussetzen, rot aussetzen, rot 1 | rot 3, rot 4"
    moving = """() => document.getAnimations()
        .filter(({ effect }) => !effect.target.closest(".clock")).length"""
    with dealt(tmp_path, browser, hands, rules=CLASSIC) as (tab, _):
        tab.page.evaluate("most = 0")
        tab.page.evaluate(
            f"""() => void new MutationObserver(() => (most = Math.max(most, ({moving})())))
                .observe(document.body, {{ childList: true, subtree: true }})"""
        )
        assert tab.page.title().startswith("● Du bist dran")
        tab.tap(tab.card("rot aussetzen"))
        assert tab.page.evaluate("most") > 0
        tab.page.emulate_media(reduced_motion="reduce")
        expect(tab["#air *"]).to_have_count(0)
        tab.page.evaluate("most = 0")
        tab.tap(tab.card("rot aussetzen"), "UNO!", tab.card("rot 1"))
        expect(tab["#triumph"]).to_contain_text("Du gewinnst!")
        assert tab.page.evaluate("most") == 0 and "dran" not in tab.page.title()
