"""Every rule set fits every window. Set SCREENSHOTS to a folder to keep the pictures."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.full.browser import MOVES, SIZES, visit
from tests.full.dealt import dealt
from tests.harness import pick_move, world_with
from tests.live import Server
from tests.rulesets.test_own_cards import ROUND, as_toml
from tests.test_sockets import PATIENT
from una import catalogue

pytestmark = pytest.mark.full

MANY_CARDS = 25
FLAWS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const flaws = [];
    const strip = getComputedStyle(arena).display === "contents";
    const seats = strip ? [] : all(".in-rows #seats, .seat:not(.in-rows *)");
    for (const element of [...all("#hand .card, #top, #pile, #bar button, #status"), ...seats]) {
        const { left, top, right, bottom } = box(element);
        const scrolls = element.matches("#hand *") && hand.style.overflowX;
        if (left < 0 || top < 0 || bottom > innerHeight || (right > innerWidth && !scrolls))
            flaws.push(`outside: ${element.outerHTML}`);
    }
    const apart = [...seats, ...all("#top, #pile, #hand, #bar")];
    for (const [index, one] of apart.entries()) for (const other of apart.slice(index + 1)) {
        const [a, b] = [box(one), box(other)];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        if (across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
            flaws.push(`${one.id} covers ${other.id}`);
    }
    // Open cards, the piles and the colour are whole, unless there are enough seats to scroll.
    const few = all("#seats .seat").length === 1;
    const open = all(".in-rows :is(#top, #pile, .wish), #lesson .row:first-of-type .mini");
    if (few) open.push(...all(".in-rows #seats :is(.mini, b)"));
    for (const element of strip ? [] : open) {
        const [own, frame] = [box(element), box(element.closest("#seats, #lesson, #arena"))];
        if (own.top < frame.top || own.bottom > frame.bottom + 1 || own.right > frame.right)
            flaws.push(`cut off: ${element.outerHTML}`);
        for (const fact of all(".in-rows .facts > *").map(box))
            if (fact.width && fact.left < own.right && own.left < fact.right
                && fact.top < own.bottom && own.top < fact.bottom)
                flaws.push(`under a fact: ${element.outerHTML}`);
    }
    for (const button of all("#bar button"))
        if (button.scrollWidth > button.clientWidth) flaws.push(`cut off: ${button.textContent}`);
    for (const element of all("#felt *")) {
        const prints = [...element.childNodes].some((node) => node.nodeValue?.trim());
        if (prints && parseFloat(getComputedStyle(element).fontSize) < 11)
            flaws.push(`small print: ${element.outerHTML}`);
    }
    return flaws;
}"""


def crowded(rules):
    """As many seats as the rules allow, and a full hand in the first."""
    cards = Random(1).sample(rules.card_names, len(rules.card_names))
    top = min(cards, key=lambda card: rules.sides[0][card].kind.number is None)
    cards.remove(top)
    held = min(MANY_CARDS, (rules.drawing.hand_limit or 99) - 1)
    hands = [cards[:held], *(cards[held + 3 * n :][:3] for n in range(rules.seats[-1] - 1))]
    return " | ".join(", ".join(hand) for hand in hands), top


def check_all_sizes(tab, name):
    for size in SIZES:
        tab.resize(size)
        tab.picture(f"{name}-{size}")
        assert tab.page.evaluate(FLAWS) == [], size
    tab.resize("phone")


def play_by_touch(tab, others, taps):
    rng = Random(1)
    moves = tab[MOVES]
    while taps and (state := others[0].state)["phase"] == "playing":
        tab.sync()
        if moves.count():
            choosing = tab["#choices"].count()
            tab.tap(moves.first)
            assert others[0].state is not state or tab["#choices"].count() > choosing
            taps -= 1
        elif movers := [client for client in others if client.state["moves"]]:
            movers[0].do(pick_move(movers[0].state["moves"], rng))
        else:
            tab.tap("Hand drauf!")


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_full_table_fits_every_window_and_is_played_by_touch(tmp_path, browser, name):
    rules = catalogue.build(name)
    world = world_with(f'rules = "{name}"\n{PATIENT}', position=crowded(rules))
    with (
        Server(tmp_path, world, "--no-rate-limits", "--seed", "1") as server,
        visit(browser, server, reduced_motion="reduce") as tab,
    ):
        tab.sit_down("Anna")
        others = [server.guest() for _ in range(rules.seats[-1] - 1)]
        for client in others:
            client.do("zocke")
        others[0].do("austeilen")
        expect(tab["#felt .seat"]).to_have_count(rules.seats[-1])
        check_all_sizes(tab, name)
        play_by_touch(tab, others, taps=3)


def test_a_shuffled_round_is_played_to_its_end_by_touch(tmp_path, browser):
    world = world_with(f'options = ["karten=4"]\n{PATIENT}')
    with (
        Server(tmp_path, world, "--no-rate-limits", "--seed", "3") as server,
        visit(browser, server, reduced_motion="reduce") as tab,
    ):
        tab.sit_down("Anna")
        others = [server.guest() for _ in range(2)]
        for client in others:
            client.do("zocke")
        tab.tap("Austeilen")
        play_by_touch(tab, others, taps=200)
        expect(tab["#result tbody tr"]).to_have_count(3)
        for size in ("landscape", "desktop"):
            tab.resize(size)
            tab.audit(f"result-{size}")
            expect(tab.button("Noch eine Runde")).to_be_in_viewport(ratio=1)


def test_a_dealt_hand_is_one_fan_and_stays_in_view_beside_the_keyboard(tmp_path, browser):
    with (
        Server(tmp_path, world_with(PATIENT), "--seed", "1") as server,
        visit(browser, server, reduced_motion="reduce") as tab,
    ):
        tab.sit_down("Anna")
        other = server.guest()
        other.do("zocke", "austeilen")
        expect(tab["#hand .card"]).to_have_count(7)
        check_all_sizes(tab, "two")
        for size in SIZES:
            tab.resize(size)
            assert tab["#hand"].get_attribute("data-rows") is None, size
        tab.resize("phone")
        tab.tap("Chat")
        check_all_sizes(tab, "two-chat")
        tab.tap("Text")
        check_all_sizes(tab, "two-text")
        tab.resize("keyboard")
        expect(tab["#line"]).to_be_in_viewport(ratio=1)


def test_a_vote_among_fourteen_is_a_grid_that_needs_no_scrolling(tmp_path, browser):
    hands = " | ".join(
        ["rot abstimmung, rot 5", *(f"gelb {n % 9 + 1}, blau {n % 9 + 1}" for n in range(13))]
    )
    world = world_with(f'rules = "party"\n{PATIENT}', position=(hands, "rot 2"))
    with Server(tmp_path, world, "--no-rate-limits") as server, visit(browser, server) as tab:
        tab.sit_down("Anna")
        others = [server.guest() for _ in range(13)]
        for client in others:
            client.do("zocke")
        tab.tap("Austeilen", tab.card("rot abstimmung"))
        choices = tab["#choices button"]
        expect(choices).to_have_count(13)
        for size in ("landscape", "phone"):
            tab.resize(size)
            tab.audit(f"vote-{size}")
            for choice in (choices.first, choices.last):
                expect(choice).to_be_in_viewport(ratio=1)
        tab.tap(choices.last)
        assert "Gast-Anna" not in others[0].state["question"]["waiting"]


def test_a_builders_cards_and_a_house_rules_buttons_fit_and_are_played(tmp_path, browser):
    shot = {"name": "der Schnaps", "colour": "bunt", "effects": ["ziehen 2", "richtungswechsel"]}
    world = world_with(
        f'rules = "classic"\noptions = ["neun"]\n{PATIENT}',
        position=("lokalrunde, rot schnaps, rot +2, gelb 9 | rot 1, rot 3", "rot 2"),
        more=as_toml(ROUND, shot),
    )
    with (
        Server(tmp_path, world) as server,
        visit(browser, server, reduced_motion="reduce") as tab,
    ):
        tab.sit_down("Anna")
        other = server.guest()
        other.do("zocke", "austeilen")
        expect(tab["#bar button"]).to_have_count(7)
        expect(tab.card("rot schnaps").locator(".corner")).to_have_text("+2RotSchnaps")
        check_all_sizes(tab, "own")
        tab.tap(tab.card("lokalrunde"), "Gelb", tab["#top"])
        expect(tab["#reading"]).to_contain_text("Alle anderen ziehen eine Karte")
        assert (other.state["colour"], len(other.state["hand"])) == ("gelb", 3)


def test_open_hands_leave_the_piles_free(tmp_path, browser):
    cards = list(dict.fromkeys(c for c in catalogue.build("speed").card_names if c[-1].isdigit()))
    cards = [card for card in cards if "+" not in card and card != "rot 2"]
    others, held = 5, 3
    hands = ["+4, rot 1, rot 3", *(", ".join(cards[5 + n * held :][:held]) for n in range(others))]
    rules = 'rules = "speed"\noptions = ["offen=15"]'
    with dealt(tmp_path, browser, " | ".join(hands), rules=rules) as (tab, *_):
        expect(tab["#seats .mini"]).to_have_count(others * held)
        check_all_sizes(tab, "open")


@pytest.mark.parametrize("name", ["nomercy", "flip"])
def test_no_card_of_a_full_hand_covers_anothers_sign(tmp_path, browser, name):
    rules = catalogue.build(name)
    faces = rules.sides[0]
    kinds = {faces[card].kind.name: card for card in rules.card_names}
    rest = [card for card in dict.fromkeys(rules.card_names) if card not in kinds.values()]
    hand = [*kinds.values(), *rest][:24]
    top, other = [card for card in rest[::-1] if faces[card].kind.number][:2]
    hands = f"{', '.join(hand)} | {other}"
    with dealt(
        tmp_path, browser, hands, top, rules=f'rules = "{name}"', reduced_motion="reduce"
    ) as (tab, _):
        tab.page.set_viewport_size({"width": 360, "height": 600})
        tab.page.wait_for_function("() => document.body.clientHeight === 600")
        assert len(tab.hand) == 24
        tab.picture(f"{name}-24")
        covered = tab.page.evaluate(
            """() => [...hand.querySelectorAll(".corner .sign")].flatMap((sign) => {
                const { left, right, top, bottom } = sign.getBoundingClientRect();
                const card = sign.closest(".card");
                const y = (top + bottom) / 2;
                const shows = (x) => card.contains(document.elementFromPoint(x, y));
                return shows(left + 2) && shows(right - 2) ? [] : [card.dataset.card];
            })"""
        )
        assert covered == []
