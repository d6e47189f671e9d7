"""Recognising a sentence that tells its reader what to type."""

import re
from functools import cache

from mudlib.testing import Mud
from mudlib.text.hints import PLACEHOLDERS
from mudlib.world.model import verbs_of
from tests.harness import world_with

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Verbs of the MUD that are everyday words where a command could stand.
_EVERYDAY = {"wer", "ich", "passt", "weg", "aus", "kurz", "nicht", "gute", "sie"}
_COLOURS = {"rot", "gelb", "gruen", "blau", "pink", "tuerkis", "orange", "lila"}


@cache
def _pattern():
    with Mud(world_with()) as mud:
        world = mud.world
        names = {*world.verbs, *(name for kind in world.types.values() for name in verbs_of(kind))}
    verbs = "|".join(name for name in sorted(names) if name.isalpha() and len(name) > 1)
    unmistakable = "|".join(sorted(set(verbs.split("|")) - _EVERYDAY - _COLOURS))
    return re.compile(
        # Tapping is called the same, but has a preposition.
        r"\b[Tt]ipp(e|st|t)\b(?! (auf|an)\b)"
        # A colour with more after it is a card.
        rf"|(: |\b[Mm]it )(?!({'|'.join(_COLOURS)}) (?!oder))({verbs})\b"
        rf"|(\b(zeigt|in|siehe) |\()({unmistakable})\b"
        rf"|\w ({'|'.join(PLACEHOLDERS)})\b"
    )


def command_in(text):
    """The words that name a command, if any."""
    found = _pattern().search(text.translate(_SPELT_OUT))
    return found and found[0]
