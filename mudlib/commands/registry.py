"""The sections that verbs are declared in, and lookups that several verbs share."""

from collections.abc import Iterable, Sequence

from mudlib.text.charsets import fold
from mudlib.text.german import listing
from mudlib.text.hints import Hinted, Offer
from mudlib.text.messages import Columns
from mudlib.world.model import Player, Thing
from mudlib.world.naming import find_things
from mudlib.world.verb_sets import admin, builder, feeling, membership, setting, standard, talk
from mudlib.world.verbs import Command, Refusal

__all__ = [
    "admin", "bounded_text", "builder", "feeling", "glossary", "membership", "misused",
    "one_thing", "person_among", "require_confirmation", "required_text", "setting", "standard",
    "talk",
]  # fmt: skip


def misused(command: Command) -> Refusal:
    verb = command.player.world.verbs[command.verb]
    return Refusal(Hinted(f"So geht es: {verb.usage} ({verb.help})", "Da fehlt noch eine Angabe."))


def required_text(command: Command) -> str:
    if not command.text:
        raise misused(command)
    return command.text


def bounded_text(text: str, most: int) -> str:
    """`most` is in bytes of UTF-8, which is what a text costs to store and to send."""
    if (size := len(text.encode(errors="replace"))) > most:
        why = "" if size == len(text) else " Umlaute und Emojis zählen mehrfach."
        raise Refusal(f"Das ist zu lang: {size} Zeichen, und erlaubt sind {most}.{why}")
    return text


def glossary(entries: Sequence[tuple[str, str]]) -> Columns:
    """Each term with what is to be said of it."""
    spoken = [f"{term}: {text}." for term, text in entries]
    return Columns([(f"  {term}", text) for term, text in entries], spoken)


def one_thing(things: Iterable[Thing], words: Sequence[str], missing: str) -> Thing:
    found = find_things(things, words)
    if not found:
        raise Refusal(missing)
    if len(found) > 1:
        names = listing((thing.name.accusative for thing in found), "oder")
        raise Refusal(
            f"Meinst Du {names}? Nenne den Namen, oder hänge eine Nummer an: {words[-1]} 2."
        )
    return found[0]


def person_among(players: Iterable[Player], word: str) -> Player | None:
    """By name, or by a start that only one name has. `Gast-` may be left out."""
    names = {fold(player.name): player for player in players}
    beginnings = (word, f"gast-{word}")
    starts = [player for name, player in names.items() if word and name.startswith(beginnings)]
    whole = names.get(word) or names.get(f"gast-{word}")
    return whole or (starts[0] if len(starts) == 1 else None)


def require_confirmation(command: Command, consequence: str) -> None:
    if command.words[-1] != "wirklich":
        line = f"{command.verb} {command.text} wirklich"
        raise Refusal(
            f"{consequence} Das lässt sich nicht zurücknehmen.",
            Offer("Ja, wirklich", line),
            lead="Tippe dafür",
        )
