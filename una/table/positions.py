"""A prepared position from a world file, turned into cards of a deck."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from mudlib import Complain, fold, suggestion, times
from una.catalogue import title
from una.engine import Position, Rules
from una.german.parsing.cardparser import FILLERS, cards_meant, plainest, read_card
from una.german.vocabulary import seat_range


class _Dealer:
    def __init__(self, rules: Rules, complain: Complain) -> None:
        self._rules, self._complain = rules, complain
        self._left = Counter(rules.card_names)
        self._overdrawn: set[str] = set()

    def card(self, typed: object, path: str) -> str:
        rules, faces = self._rules, self._rules.sides[0]
        if not isinstance(typed, str):
            self._complain(path, 'Eine Karte ist ein Text in Anführungszeichen, etwa "rot 5".')
            return ""
        words = [word for word in fold(typed).split() if word not in FILLERS]
        reading = read_card(rules, 0, " ".join(words))
        cards = (
            []
            if reading is None or reading.wish
            else cards_meant(rules, 0, reading, rules.card_names)
        )
        cards = plainest(faces, cards)
        names = list(dict.fromkeys(faces[card].name for card in cards))
        if len(names) != 1:
            known = dict.fromkeys(face.name for face in faces.values())
            what = "ist nicht eindeutig" if names else f"gibt es in {title(rules.name)} nicht"
            self._complain(path, f"Die Karte „{typed}“ {what}. {suggestion(typed, names or known)}")
            return ""
        card = next((card for card in cards if self._left[card]), "")
        self._left[card] -= bool(card)
        if not card and names[0] not in self._overdrawn:
            self._overdrawn.add(names[0])
            copies = sum(rules.card_names.count(card) for card in cards)
            self._complain(
                path, f"„{names[0]}“ gibt es nur {times(copies)} im Spiel. Nimm eine andere Karte."
            )
        return card

    def cards(self, typed: object, path: str) -> tuple[str, ...]:
        if not isinstance(typed, list):
            self._complain(path, 'Hier gehört eine Liste von Karten hin, etwa ["rot 5", "+4"].')
            return ()
        return tuple(self.card(entry, path) for entry in typed)


def read_position(rules: Rules, table: Mapping[str, Any], complain: Complain) -> Position:
    """The result is only good if nothing was complained of."""
    dealer = _Dealer(rules, complain)
    listed = table.get("hands")
    if not isinstance(listed, list) or not all(isinstance(hand, list) for hand in listed):
        complain(
            "position.hands", 'Je Platz eine Liste von Karten, etwa hands = [["rot 5"], ["+4"]].'
        )
        listed = []
    elif len(listed) not in rules.seats:
        need = f"{title(rules.name)} braucht {seat_range(rules)} Hände"
        complain("position.hands", f"{need}, hier stehen {len(listed)}.")
    hands = tuple(dealer.cards(hand, "position.hands") for hand in listed)
    limit = rules.drawing.hand_limit
    if not all(hands):
        complain("position.hands", "Eine Hand ist leer. Gib ihr mindestens eine Karte.")
    if limit is not None and any(len(hand) >= limit for hand in hands):
        complain("position.hands", f"Mit {limit} Karten ist man schon raus. Nimm weniger.")
    if "top" not in table:
        complain("position.top", 'Die Startkarte fehlt, etwa top = "rot 2".')
    top = dealer.card(table["top"], "position.top") if "top" in table else ""
    return Position(hands, top, dealer.cards(table.get("draw", []), "position.draw"))
