"""Classic: 108 cards, acting start cards and the +4 challenge. It is every policy's default."""

from una.engine import Edition, Rules, decks
from una.engine.calling import CALL_WINDOW

EDITION = Edition(
    Rules("classic", decks.STANDARD, (decks.COLOURS,), CALL_WINDOW),
    rank=30,
    official=(
        *("siebennull", "einwerfen", "bispassend", "legezwang", "bluffverbot", "stapeln"),
        *("handtausch", "mischjoker", "swap", "stack", "reverse"),
    ),
)
