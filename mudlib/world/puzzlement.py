"""The answer to a line that nothing took."""

from collections.abc import Iterable
from difflib import get_close_matches

from mudlib.text.charsets import fold
from mudlib.text.hints import aside
from mudlib.world.exits import DIRECTIONS, exit_name
from mudlib.world.model import Thing, verbs_of
from mudlib.world.verbs import Command, Verb

NO_WAY = aside("Dorthin führt kein Weg.", "Mit schau siehst Du die Ausgänge.")
LONGEST_WORD = 24
# Words that begin a sentence rather than a misspelt verb.
_SMALL_TALK = frozenset((
    "hallo", "hi", "hey", "moin", "servus", "danke", "tschuess", "guten", "gute", "wie", "was",
    "wo", "wann", "warum", "wir", "ihr", "du", "ist", "sind", "seid", "bin", "hat", "habe", "kann",
    "will", "geht", "der", "die", "das", "ein", "eine", "noch", "nicht", "schon", "so", "und",
))  # fmt: skip


def is_small_talk(word: str) -> bool:
    return word.rstrip(",") in _SMALL_TALK


def _whole_words(verb: Verb) -> dict[str, str]:
    """Each name that is worth guessing at, with the word to offer for it."""
    usual = verb.usage.partition(" ")[0]
    if fold(usual) not in verb.names:
        usual = verb.names[0]
    stem = fold(usual).removesuffix("en").removesuffix("e")
    whole = [
        name
        for name in verb.names
        if not any(other != name and other.startswith(name) for other in verb.names)
    ]
    # A form with a letter in front only picks one thing among several.
    plain = {name: name[1:] if name[1:] in verb.names else name for name in whole if len(name) > 2}
    offers = {name: usual if stem in name else word for name, word in plain.items()}
    return offers | {fold(usual): usual}


def _guess(command: Command, things: Iterable[Thing]) -> str | None:
    player = command.player
    if is_small_talk(command.verb):
        return None
    verbs = [verb for verb in player.world.verbs.values() if verb.role == "player"]
    for kind in dict.fromkeys(map(type, things)):
        verbs += verbs_of(kind).values()
    offers = {way: player.room.shown(way) for way in player.room.exits}
    for verb in {verb.names: verb for verb in verbs if command.verb not in verb.names}.values():
        offers |= _whole_words(verb)
    offers.pop(command.verb, None)
    close = get_close_matches(command.verb[:LONGEST_WORD], offers, 1, 0.75)
    return offers[close[0]] if close else None


def _reads_like_a_sentence(command: Command) -> bool:
    words = command.text.split()
    return (
        len(words) > 1
        or is_small_talk(command.verb)
        or command.verb.endswith(",")
        or command.text.endswith(("?", "!", "."))
    )


def not_understood(command: Command, nearby: list[Thing]) -> str:
    name, world = command.verb, command.player.world
    if exit_name(name) in DIRECTIONS and not command.text:
        return NO_WAY
    talk = "Wenn Du etwas sagen willst, schreib sag davor."
    if not any(name in verbs_of(thing) for thing in nearby) and any(
        name in verbs_of(kind) for kind in world.types.values()
    ):
        answer = "Das geht hier nicht: In diesem Raum gibt es nichts, was diesen Befehl kennt."
    elif word := _guess(command, nearby):
        answer = f"Wie bitte? Meinst Du {word}?"
    else:
        answer = aside("Wie bitte?", "Mit hilfe siehst Du, was geht.")
    return aside(answer, talk) if _reads_like_a_sentence(command) else answer
