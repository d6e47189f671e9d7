"""Visitors press whatever the page offers, the least tried first. Nothing that they are shown
outside the Text drawer names a command, and no button leads nowhere."""

from collections import Counter
from random import Random

import pytest

from mudlib.text.hints import PLACEHOLDERS
from tests.commands_named import command_in
from tests.harness import PASSWORD
from una.cli.arguments import PACKAGE

WORLD = (PACKAGE / "world.toml").read_text()
# Keys whose values the page sends, or looks things up by, and never shows.
UNSHOWN = {"line", "lines", "opens", "asks", "rider", "say", "follow", "moves", "choices"}
DEAD_ENDS = ("Nicht gefunden", "Da fehlt noch eine Angabe", "Wie bitte", "[[")
SURELY_PRESSED = ("Regeln", "Post", "Melden", "Eigener Tisch", "Spielen lernen")
WORDS = {"NAME": "Clara", "UHRZEIT": "20:00", "TAG": "freitag", "NUMMER": "1"}


def values_in(value):
    """Everything in a message that the page may show, at any depth."""
    if isinstance(value, dict) and "hint" in value and "rows" in value:
        value = value["hint"]
    yield value
    if isinstance(value, dict):
        if value.get("is") == "Download":
            return
        value = [one for key, one in value.items() if key not in UNSHOWN]
    if isinstance(value, list):
        for one in value:
            yield from values_in(one)


def actions_in(message):
    for value in values_in(message):
        if not isinstance(value, dict):
            continue
        if "label" in value and value.keys() & {"lines", "opens", "form"}:
            yield value
        elif value.keys() == {"name"}:
            yield {"label": "a name", "opens": ["person", value["name"]]}


def filled(form):
    words = form["line"].split()
    for field in form["fields"]:
        key = field["key"]
        typed = field["choices"][0][0] if "choices" in field else WORDS.get(key, "Guten Abend")
        words = [typed if word == key else word for word in words] + [typed] * (not key)
    return " ".join(words)


class Wanderer:
    def __init__(self, mud, *login):
        self.browser = mud.browser(modules=("Page 1",))
        self.browser.do(*login)
        self.table, self.sheet, self.notes, self.shown, self._seen = {}, {}, [], [], 0

    def ask(self, name, data=None):
        self.browser.send(name, data)
        self.shown.append(answer := self.browser.latest(name))
        return answer

    def open(self, address):
        self.sheet = self.ask("Page.Sheet", address)
        for part in self.sheet["parts"]:
            if part["is"] == "Reading":
                self.browser.send("read", [0, part["line"]])
                self.shown.append(self.browser.latest("read"))

    def catch_up(self):
        self.browser.read()
        news, self._seen = self.browser.messages[self._seen :], len(self.browser.messages)
        for name, body in news:
            if name == "Page.Table":
                self.table = {} if body[1] is None else self.table | body[1]
                self.shown.append(body)
            elif name in ("Page.Said", "answer"):
                self.notes = [*self.notes, body][-2:]
                self.shown.append(body)
            elif name == "Page.Open":
                self.open(body)

    def offers(self):
        self.catch_up()
        me, room = self.ask("Page.Me"), self.ask("Page.Room")
        screen = self.table or [room, self.ask("Page.Tavern")]
        moves = [{"label": "a move", "lines": [move[2]]} for move in self.table.get("moves", ())]
        people = [{"name": name} for name in room["people"]]
        # These ask for a password, or end the visit.
        dialogues = {"ende", *(form["line"] for form in me["forms"])}
        return [
            action
            for action in actions_in([me, screen, self.sheet, self.notes, people, moves])
            if not dialogues & {*action.get("lines", ()), action.get("form", {}).get("line")}
        ]

    def press(self, action):
        if "opens" in action:
            self.open(action["opens"])
            return
        for line in [filled(action["form"])] if "form" in action else action["lines"]:
            words = (WORDS.get(w, "Guten Abend") if w in PLACEHOLDERS else w for w in line.split())
            self.browser.send("tap", [1, " ".join(words)])
            if self.browser.latest("done")[1] is not None:
                break
        self.catch_up()


def wander(mud, rng, steps):
    """Each text that was shown, with the button that was pressed last before it."""
    visitors = [Wanderer(mud, "neu", name, PASSWORD, PASSWORD) for name in ("Anna", "Clara")]
    visitors.append(Wanderer(mud, "gast Bernd"))
    for visitor in visitors[1:]:
        visitor.open(["person", "Anna"])
    tried, texts = Counter(dict.fromkeys(SURELY_PRESSED, -4)), {}
    for _ in range(steps):
        visitor = rng.choice(visitors)
        action = min(visitor.offers(), key=lambda one: tried[one["label"]] + 3 * rng.random())
        tried[action["label"]] = max(tried[action["label"]], 0) + 1
        visitor.press(action)
        mud.wait(rng.choice((1, 1, 1, 5, 40)))
        for text in values_in(visitor.shown):
            if isinstance(text, str):
                texts.setdefault(text, action["label"])
        visitor.shown.clear()
    assert all(tried[label] > 0 for label in SURELY_PRESSED)
    return texts


@pytest.mark.parametrize(
    ("seed", "steps"),
    [(0, 400), *(pytest.param(seed, 1200, marks=pytest.mark.full) for seed in (1, 2))],
)
def test_no_screen_names_a_command_and_no_button_leads_nowhere(open_mud, seed, steps):
    texts = wander(open_mud(WORLD, seed=seed), Random(seed), steps)
    faults = [
        f"after {label}: {text}"
        for text, label in texts.items()
        if command_in(text) or any(words in text for words in DEAD_ENDS)
    ]
    assert not faults, "\n".join(faults)
