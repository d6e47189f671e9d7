"""Telling a deck with which rounds would go on for ever."""

from collections import Counter

from mudlib import Refusal
from una.engine import Kind, Rules
from una.engine import effects as fx
from una.german.cardwords import words_for
from una.german.colours import colour_noun

# How many cards a laid card may make others draw, on average. Classic has 0.3. In simulations,
# rounds run to thousands of moves from about 0.75.
MOST_PRESSURE = 0.7
# Hands empty more slowly as it is where both partners must go out, or one draws until a card fits.
_LESS_IN_TEAMS, _LESS_WITH_LONG_DRAWS = 0.25, 0.15
# At larger tables, and with larger amounts on one card, the pile runs out before hands grow more.
_SEATS, _SHARE_OF_THE_DECK = 6, 3

_ONE_DRAWS = {effect.name for effect in (fx.owe, fx.next_draws, fx.aim)}


def _dealt_out(kind: Kind) -> int:
    to_one = sum(effect.amount for effect in kind.effects if effect.name in _ONE_DRAWS)
    to_all = sum(effect.amount for effect in kind.effects if effect.name == fx.all_draw.name)
    return to_one + to_all * (_SEATS - 1)


def check(rules: Rules) -> None:
    held = {face.colour for face in rules.faces.values()}
    if missing := [colour for side in rules.colours for colour in side if colour not in held]:
        raise Refusal(
            f"Ohne Karten in {colour_noun(missing[0])} nähme eine Runde kein Ende, sobald sich "
            "jemand diese Farbe wünscht."
        )
    faces = [face for card in rules.deck for face in card.faces]
    shares: Counter[Kind] = Counter()
    for face in faces:
        shares[face.kind] += min(_dealt_out(face.kind), len(rules.deck) // _SHARE_OF_THE_DECK)
    pressure = shares.total() / len(faces)
    allowed = MOST_PRESSURE - _LESS_IN_TEAMS * rules.has_teams
    allowed -= _LESS_WITH_LONG_DRAWS * rules.drawing.until_fit
    # With a limit, full hands end the round too.
    if pressure > allowed and rules.drawing.hand_limit is None:
        found, most = (f"{figure:.2f}".replace(".", ",") for figure in (pressure, allowed))
        raise Refusal(
            f"Mit diesen Karten nähmen die Runden kein Ende: Zu sechst lässt jede gelegte Karte im "
            f"Schnitt {found} Karten ziehen, und mehr als {most} werden die Hände nicht wieder "
            f"los. Am meisten bringt {words_for(shares.most_common(1)[0][0]).title}. Nimm weniger "
            "davon, kleinere Zahlen oder die Option handlimit."
        )
