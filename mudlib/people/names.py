"""Which names a newcomer may take."""

import re

from mudlib.text.charsets import fold
from mudlib.text.german import ARTICLES
from mudlib.world.exits import DIRECTIONS
from mudlib.world.faults import Refusal
from mudlib.world.model import World, verbs_of
from mudlib.world.naming import find_things

# Latin letters only: other scripts have letters that look like these.
_NAME = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿ]{3,16}")
_KEYWORDS = frozenset(
    {"neu", "gast", "nicht", "alle", "alles", "mich", "dich", "mit", "aus", "weg"}
)
# Whoever had such a name could pass for the house, or begin its sentences with an emote.
_OFFICIAL = re.compile(
    r"(admin|system|moderat|sysop|betreiber|baumeister|spielleit).*|.*admin(istrator)?(in)?"
    r"|mod|root|server|operator|support|team|info|mud|unamud|jemand|dein|deine|meldung|brief"
)
# Short forms of verbs, but people are really called so.
_FIRST_NAMES = frozenset({"nick"})


def _is_game_word(world: World, key: str) -> bool:
    kinds = world.types.values()
    return key not in _FIRST_NAMES and (
        key in world.verbs
        or key in DIRECTIONS
        or any(key in verbs_of(kind) or key in kind.reserved_words for kind in kinds)
    )


def _is_a_figure(world: World, key: str) -> bool:
    """A thing that can be asked like a person."""
    figures = (thing for thing in world.things.values() if "frage" in verbs_of(thing))
    return bool(find_things(figures, [key]))


def well_formed(world: World, typed: str) -> str:
    """The name as it will be shown. Raises Refusal."""
    if not _NAME.fullmatch(typed):
        raise Refusal("Ein Name besteht aus 3 bis 16 Buchstaben, ohne Ziffern und Leerzeichen.")
    key = fold(typed)
    if key in _KEYWORDS | ARTICLES or _OFFICIAL.fullmatch(key) or _is_game_word(world, key):
        raise Refusal("Dieses Wort braucht das Spiel selbst. Wähle einen anderen Namen.")
    return typed.capitalize() if typed.isupper() else typed[0].title() + typed[1:]


def for_account(world: World, typed: str) -> str:
    name = well_formed(world, typed)
    if world.accounts.named(name) is not None:
        raise Refusal(
            "Dieser Name ist schon vergeben. Wähle einen anderen, oder melde Dich an, wenn es "
            "Deiner ist."
        )
    if _is_a_figure(world, fold(name)):
        raise Refusal("So heißt hier schon eine Figur. Wähle einen anderen Namen.")
    return name


def for_guest(world: World, typed: str) -> str:
    """A guest's name is theirs only while they are there, or a seat waits for them."""
    name = f"Gast-{well_formed(world, typed)}"
    holder = world.accounts.named(name)
    if holder is not None and (holder.id in world.players or holder.id in world.engagements):
        raise Refusal(
            f"Der Name {holder.name} ist schon vergeben. Wähle einen anderen. Wartet Dein Platz "
            f"auf Dich? Dann melde Dich als {holder.name} mit Deinem Code an."
        )
    return name
