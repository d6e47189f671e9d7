"""What the server describes to the page is enough to play, and keeps its secrets."""

import json
from random import Random

import pytest

from mudlib.text.hints import bare, prose
from tests.harness import world_with
from una import catalogue
from una.cli import SHIPPED_WORLD
from una.cli.serving import REQUESTS


class Visitor:
    """Keeps its table up to date as the page does, and sends only what it is offered."""

    def __init__(self, mud, *login):
        self.browser, self._table, self._seen = mud.browser(modules=("Page 1",)), {}, 0
        self.browser.do(*login or ["gast"])

    def ask(self, name, data=None):
        self.browser.send(name, data)
        return self.browser.latest(name)

    def tap(self, *lines):
        for line in lines:
            self.browser.send("tap", [1, line])
            assert self.browser.latest("done") == [1, None], line

    def choose(self, actions, label):
        self.tap(*next(action for action in actions if action["label"] == label)["lines"])

    @property
    def table(self):
        self.browser.latest("Page.Table")
        for name, body in self.browser.messages[self._seen :]:
            if name == "Page.Table":
                self._table = {} if body[1] is None else self._table | body[1]
        self._seen = len(self.browser.messages)
        return self._table


def seated(mud, count):
    visitors = [Visitor(mud) for _ in range(count)]
    for visitor in visitors:
        visitor.choose(visitor.ask("Page.Tavern")["tables"][0]["actions"], "Mitspielen")
    return visitors


def actions_of(sheet):
    return [action for part in sheet["parts"] for action in part.get("actions", ())]


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_rule_set_is_played_from_what_is_offered(open_mud, name):
    mud, rng = open_mud(world_with(f'rules = "{name}"')), Random(1)
    visitors = seated(mud, max(catalogue.build(name).seats[0], 3))
    visitors[0].tap(*visitors[0].table["lobby"]["main"]["lines"])
    for _ in range(60):
        if visitors[0].table["phase"] != "playing":
            break
        for table in (visitor.table for visitor in visitors):
            places = {slot["place"] for slot in table["deck"]["slots"]} | {"card", "choice"}
            assert len(table["hand"]) == (table["counts"][table["you"]] or 0)
            assert all(card.split("/")[0] in table["deck"]["faces"] for card in table["hand"])
            for place, key, *_ in table["moves"]:
                assert place in places and (place != "card" or key in table["hand"])
        visitor = rng.choice([visitor for visitor in visitors if visitor.table["moves"]])
        visitor.tap(rng.choice(visitor.table["moves"])[2])
        for slot in visitor.table["deck"]["slots"]:
            for racer in visitors if "line" in slot else ():
                racer.browser.do(slot["line"])


def test_a_move_sends_little_and_no_hidden_card(open_mud):
    position = ("rot 5, gelb 1, gelb 2 | blau 7, gruen 3", "rot 2", "gruen 8")
    mud = open_mud(world_with(position=position))
    anna, bernd = seated(mud, 2)
    onlooker = Visitor(mud)
    anna.tap("austeilen")
    onlooker.choose(onlooker.ask("Page.Tavern")["tables"][0]["actions"], "Zusehen")
    anna.tap("lege rot 5")
    assert len(json.dumps(bernd.browser.latest("Page.Table"))) < 400
    bernd.tap("ziehe")
    assert bernd.table["hand"] == ["blau 7", "gruen 3", "gruen 8"]
    for visitor in (anna, onlooker):
        assert visitor.table["counts"] == [2, 3]
        tables = [body for name, body in visitor.browser.messages if name == "Page.Table"]
        sent = json.dumps([(fields | {"deck": 0}, news) for _, fields, news in tables])
        assert "gruen" not in sent and "gr\\u00fcn" not in sent and "blau" not in sent
    onlooker.tap(*onlooker.table["leave"]["lines"])
    assert onlooker.table == {}


def test_a_real_nine_is_sent_like_a_feigned_one(open_mud):
    position = ("rot 9, gelb 1, gelb 2 | rot 1, rot 3 | blau 1, blau 2", "rot 2")
    anna, bernd, _ = seated(open_mud(world_with(position=position)), 3)
    anna.tap("austeilen")
    sent = []
    for line in ("ich legt eine rote 9 ab.", "lege rot 9"):
        anna.tap(line)
        sent.append(json.dumps(bernd.browser.latest("Page.Table")))
    unalarmed = sent[1].replace('"moments": [["alarm", null, "Hups!"]], ', "").replace("Hups! ", "")
    assert sent[0] == unalarmed != sent[1] and "flash" in sent[0]
    assert anna.table["top"] == "rot 9" and bernd.table["top"] == "rot 2"


@pytest.mark.parametrize("name", ["classic", pytest.param("darmstadt", marks=pytest.mark.full)])
def test_every_choice_in_a_sheet_is_accepted_and_then_shows_as_chosen(open_mud, name):
    visitor = Visitor(open_mud())
    visitor.tap(f"eroeffne {name}")

    def choices(sheet):
        actions = actions_of(visitor.ask("Page.Sheet", sheet))
        return [action for action in actions if "on" in action and "lines" in action]

    tabs = [
        a["opens"] for a in actions_of(visitor.ask("Page.Sheet", ["hausregeln"])) if "opens" in a
    ]
    assert len(tabs) > 2
    parts = visitor.ask("Page.Sheet", tabs[-1])["parts"]
    match = next(part["actions"] for part in parts if part.get("title") == "Partie")
    assert [action["label"] for action in match if action["on"]] == ["Aus"]
    visitor.choose(choices(tabs[0]), "Wie daheim")
    assert visitor.table["deck"]["subtitle"] == "Wie daheim"
    visitor.choose(choices(tabs[0]), "Nach Anleitung")
    for sheet in (*tabs, ["tempo"], ["variante"]):
        for index, choice in enumerate(choices(sheet)):
            if choice["on"] or "K.-o." in choice["label"]:
                continue
            visitor.tap(*choice["lines"])
            assert choices(sheet)[index]["on"], choice
            if sheet in tabs:
                visitor.tap(*choices(tabs[0])[0]["lines"])


def test_every_phrase_is_accepted(open_mud):
    visitor = Visitor(open_mud())
    visitor.tap(*(phrase["lines"][0] for phrase in visitor.ask("Page.Me")["phrases"]))


def test_a_back_room_is_listed_and_its_code_given_only_to_those_inside(open_mud):
    mud = open_mud()
    host, stranger = Visitor(mud), Visitor(mud)
    host.choose(host.ask("Page.Tavern")["offers"], "Eigener Tisch")
    code = host.ask("Page.Sheet", ["einladen"])["parts"][0]["code"]
    known = json.dumps([stranger.ask(name, ["einladen"]) for name in REQUESTS])
    assert code not in known and "Hinterzimmer von" not in known
    host.choose(actions_of(host.ask("Page.Sheet", ["einladen"])), "Offen für alle")
    entry = next(t for t in stranger.ask("Page.Tavern")["tables"] if "Hinterzimmer" in t["name"])
    stranger.choose(entry["actions"], "Zusehen")
    assert not stranger.table["seated"] and len(host.table["lobby"]["seats"]) == 1
    stranger.choose(entry["actions"], "Mitspielen")
    stranger.tap(f"folge {code}")
    assert len(host.table["lobby"]["seats"]) == 2


@pytest.mark.parametrize("data", [None, 5, "ä" * 400, ["una"], ["una", "x" * 900], [[], {}]])
def test_every_request_is_answered_whatever_its_data_and_before_login_too(open_mud, data):
    mud = open_mud()
    for browser in (mud.browser(), seated(mud, 1)[0].browser):
        for name in REQUESTS:
            browser.send(name, data)
            assert browser.latest(name) is not None


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_someone_alone_is_one_tap_from_a_round_with_bots(open_mud, name):
    (visitor,) = seated(open_mud(world_with(f'rules = "{name}"')), 1)
    visitor.tap(*visitor.table["lobby"]["main"]["lines"])
    assert visitor.table["phase"] == "playing"
    assert len(visitor.table["names"]) == catalogue.build(name).seats[0]


def test_the_lesson_offers_one_move_at_each_step_and_shows_it_made(open_mud):
    visitor = Visitor(open_mud(world_with(more='[[rooms.hof.objects]]\ntype = "una-lesson"')))
    visitor.choose(visitor.ask("Page.Room")["tiles"], "Spielen lernen")
    for _ in range(sum(len(chapter.beats) for chapter in catalogue.LESSON.chapters)):
        (move,) = visitor.table["moves"]
        visitor.tap(move[2])
    assert visitor.table["result"]["winners"] == [visitor.ask("Page.Me")["name"]]
    assert visitor.table["result"]["won"] and visitor.table["lobby"]["main"]["deals"]
    visitor.tap(*visitor.ask("Page.Tavern")["alone"]["lines"])
    visitor.tap(*visitor.table["lobby"]["main"]["lines"])
    assert visitor.table["phase"] == "playing" and visitor.table["names"][-1].startswith("Bot-")


def test_a_matchs_winner_and_standings_stay_on_show_when_someone_sits_down(open_mud):
    position = ("rot 5 | rot 9, rot 8", "rot 2")
    mud = open_mud(world_with('rules = "classic"\noptions = ["ziel=30"]', position=position))
    anna, bernd = seated(mud, 2)
    anna.tap("austeilen", "lege rot 5")
    name = anna.ask("Page.Me")["name"]
    assert (anna.table["result"]["match"], bernd.table["result"]["winners"]) == (False, [name])
    anna.tap("austeilen")
    if not anna.table["moves"]:
        bernd.tap("lege rot 9")
    anna.tap("lege rot 5")
    late = seated(mud, 1)[0]
    for visitor, heading in (
        (anna, "Du gewinnst die Partie!"),
        (late, f"{name} gewinnt die Partie"),
    ):
        result = visitor.table["result"]
        assert (result["heading"], result["match"], result["winners"]) == (heading, True, [name])
        assert result["columns"][-1] == "Partie" and result["rows"][0][-1] == "34"
        assert "Punktestand" in [action["label"] for action in visitor.table["menu"]]


def test_the_players_of_a_match_are_asked_about_a_newcomer_between_rounds(open_mud):
    position = ("rot 5 | rot 9, rot 8", "rot 2")
    mud = open_mud(world_with('rules = "classic"\noptions = ["ziel=300"]', position=position))
    players = seated(mud, 2)
    players[0].tap("austeilen", "lege rot 5")
    late = seated(mud, 1)[0]
    name = late.ask("Page.Me")["name"]
    assert late.table["notice"] is None and "Partie" in late.table["lobby"]["hint"]
    assert players[1].table["notice"]["text"] == f"{name} möchte in die Partie."
    for player in players:
        if notice := player.table["notice"]:
            player.choose(notice["actions"], f"{name} aufnehmen")
    assert late.table["lobby"]["seats"][-1]["notes"] == [] and players[0].table["notice"] is None


def test_the_leaderboards_open_on_the_list_that_has_someone_on_it(open_mud):
    mud = open_mud(world_with('options = ["karten=3"]'))
    (anna, bernd), rng = seated(mud, 2), Random(1)
    empty = actions_of(anna.ask("Page.Sheet", ["beste"]))
    assert ["beste", "una", "uebung"] in [a["opens"] for a in empty if "Übungsliste" in a["label"]]
    anna.tap("austeilen")
    while anna.table["phase"] == "playing":
        for visitor in (anna, bernd):
            moves = [move[2] for move in visitor.table["moves"]]
            visitor.browser.do(rng.choice(moves[:1] or ["hand"]))
    chosen = [a["label"] for a in actions_of(anna.ask("Page.Sheet", ["beste"])) if a.get("on")]
    assert chosen == ["Una", "Übung"]


def test_the_landlady_offers_what_she_has(open_mud):
    visitor = Visitor(open_mud(SHIPPED_WORLD.read_text()))
    (landlady,) = (t for t in visitor.ask("Page.Room")["things"] if t["name"] == "Die Wirtin")
    visitor.choose(landlady["actions"], "Etwas bestellen")
    offers = visitor.browser.latest("text")[-1]["hint"]["offers"]
    assert [o["label"] for o in offers] == ["Bier", "Wein", "Schorle", "Kaffee", "Brezeln"]
    for offer in offers:
        assert "passen" not in visitor.browser.do(*offer["lines"])


def in_a_round(mud, count):
    visitors = seated(mud, count)
    visitors[0].tap("austeilen")
    return visitors


def test_a_win_that_does_not_count_is_not_celebrated(mud):
    stays, leaves = in_a_round(mud, 2)
    leaves.tap("aufgeben")
    result = stays.table["result"]
    assert (result["heading"], result["won"], result["winners"]) == ("Du bleibst übrig", False, [])


@pytest.mark.parametrize(
    ("count", "label", "then"),
    [(2, "vertreten lassen", "Vertretung"), (3, "hinauswerfen", "verloren")],
)
def test_the_felt_offers_to_kick_an_idler_and_asks_first(mud, count, label, then):
    visitors = in_a_round(mud, count)
    idler = next(one for one in visitors if one.table["moves"])
    other = next(one for one in visitors if one is not idler)
    name = idler.table["names"][idler.table["you"]]
    assert other.table["notice"] is None
    mud.wait(121)
    notice = other.table["notice"]
    assert notice["text"] == f"{name} lässt auf sich warten." and idler.table["notice"] is None
    (action,) = notice["actions"]
    assert action["label"] == f"{name} {label}" and then in action["confirm"]
    idler.tap("ziehe")
    assert other.table["notice"] is None


def test_a_request_stands_once_on_the_felt_and_says_du(mud):
    first, second, third = visitors = in_a_round(mud, 3)
    names = [one.table["names"][one.table["you"]] for one in visitors]
    first.tap("pause")
    assert first.table["notice"]["text"] == "Du möchtest eine Pause machen."
    second.tap("pause")
    assert first.table["notice"]["text"] == f"{names[1]} und Du möchtet eine Pause machen."
    assert third.table["notice"]["text"].startswith(f"{names[0]} und {names[1]} möchten")
    third.tap("weiter")
    for one in visitors:
        one.browser.latest("Page.Table")
        news = [body[2] for name, body in one.browser.messages if name == "Page.Table"]
        ticker = str([each.get("log") for each in news])
        assert "dagegen" in ticker and "möchte" not in ticker


def test_whoever_may_not_set_the_time_is_told_who_does(mud):
    host, guest = Visitor(mud), Visitor(mud)
    host.tap("eroeffne")
    guest.tap(f"folge {host.table['lobby']['settings'][0]['detail'].removeprefix('Code ')}")
    own, others = (one.ask("Page.Sheet", ["tempo"])["parts"][-1] for one in (host, guest))
    assert len(own["actions"]) > 1 and not own.get("text")
    assert not others.get("actions") and "5 Minuten. Das bestimmt hier Gast" in others["text"]


def test_the_lesson_names_the_button_for_the_call():
    beats = (beat for chapter in catalogue.LESSON.chapters for beat in chapter.beats)
    text = prose(next(beat.text for beat in beats if beat.line == "una"))
    assert bare(text).endswith("legt. Dafür ist der Knopf „Una!“ da.") and "Knopf" not in text
