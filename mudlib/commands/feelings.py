"""Verbs for feelings, such as `grinse` and `knuddel NAME`, all made from one table."""

import re
from functools import partial
from typing import NamedTuple

from mudlib.commands.registry import feeling, person_among, talk
from mudlib.text.charsets import fold
from mudlib.text.german import ARTICLES, listing
from mudlib.text.hints import Offer, aside
from mudlib.world.model import Player
from mudlib.world.speech import act
from mudlib.world.verbs import Command, Decline, Verb, forms


class Feeling(NamedTuple):
    # After `Du`, and after a name.
    you: str
    they: str
    # With `{acc}` or `{dat}` for the other person.
    towards: str
    # How the sentence ends without another person; None if it needs one.
    alone: str | None = ""
    # Its other forms, where they do not follow the rule.
    irregular: tuple[str, ...] = ()


FEELINGS = {
    "applaudiere": Feeling("applaudierst", "applaudiert", "{dat}"),
    "danke": Feeling("dankst", "dankt", "{dat}", "allen"),
    "freue": Feeling("freust Dich", "freut sich", "mit {dat}"),
    "gähne": Feeling("gähnst", "gähnt", "{acc} an"),
    "gratuliere": Feeling("gratulierst", "gratuliert", "{dat}"),
    "grinse": Feeling("grinst", "grinst", "{acc} an"),
    "grüble": Feeling("grübelst", "grübelt", "über {acc} nach", "", ("grübel", "grübeln")),
    "grüße": Feeling("grüßt", "grüßt", "{acc}", "in die Runde"),
    "juble": Feeling("jubelst", "jubelt", "{dat} zu", "", ("jubel", "jubeln")),
    "kichere": Feeling("kicherst", "kichert", "über {acc}", "", ("kicher", "kichern")),
    "knuddel": Feeling("knuddelst", "knuddelt", "{acc}", None, ("knuddle", "knuddele", "knuddeln")),
    "lächle": Feeling("lächelst", "lächelt", "{acc} an", "", ("lächel", "lächele", "lächeln")),
    "lache": Feeling("lachst", "lacht", "{acc} an"),
    "nicke": Feeling("nickst", "nickt", "{dat} zu"),
    "proste": Feeling("prostest", "prostet", "{dat} zu", "allen zu"),
    "schmolle": Feeling("schmollst", "schmollt", "mit {dat}"),
    "seufze": Feeling("seufzt", "seufzt", "über {acc}"),
    "staune": Feeling("staunst", "staunt", "über {acc}"),
    "tanze": Feeling("tanzt", "tanzt", "mit {dat}"),
    "tröste": Feeling("tröstest", "tröstet", "{acc}", None),
    "umarme": Feeling("umarmst", "umarmt", "{acc}", None),
    "verbeuge": Feeling("verbeugst Dich", "verbeugt sich", "vor {dat}"),
    "weine": Feeling("weinst", "weint", "um {acc}"),
    "winke": Feeling("winkst", "winkt", "{dat} zu"),
    "zwinkere": Feeling("zwinkerst", "zwinkert", "{dat} zu", "", ("zwinker", "zwinkern")),
}
_FILLERS = ARTICLES | {
    "an", "zu", "mit", "vor", "um", "ueber", "nach", "dich", "mich", "dir", "euch", "alle", "allen",
    "schoen", "sehr",
}  # fmt: skip


def _show(shown: Feeling, command: Command) -> None:
    actor = command.player
    words = [word for word in re.findall(r"[^ .,!]+", fold(command.text)) if word not in _FILLERS]
    others = (player for player in actor.room.players if player is not actor)
    target = person_among(others, words[0]) if len(words) == 1 else None
    if target is not None:
        cases = (target.name, target.name)
    elif words and (things := actor.room.find(words)):
        cases = (things[0].name.accusative, things[0].name.dative)
    elif len(words) > 1:
        raise Decline(
            "Hier passt nur ein Name dahinter.",
            Offer("Etwas sagen", "sag TEXT"),
            lead="Reden kannst Du mit",
        )
    elif words:
        raise Decline(
            "So heißt hier sonst niemand.",
            Offer("Eigene Worte", "ich TEXT"),
            lead="Eigene Worte gehen mit",
        )
    elif shown.alone is None:
        raise Decline("Wen?", Offer("Jemanden nennen", f"{command.verb} NAME"), lead="So geht es")

    def predicate(verb: str, listener: Player) -> str:
        if not words:
            return f"{verb} {shown.alone}.".replace(" .", ".")
        acc, dat = ("Dich", "Dir") if listener is target else cases
        return f"{verb} {shown.towards.format(acc=acc, dat=dat)}."

    act(
        actor,
        predicate(shown.they, actor),
        lambda listener: f"{actor.name} {predicate(shown.they, listener)}",
        f"Du {predicate(shown.you, actor)}",
    )


def _verb(word: str, shown: Feeling) -> Verb:
    names = (word, *shown.irregular) if shown.irregular else forms(word)
    usage = f"{word} NAME" if shown.alone is None else f"{word} [NAME]"
    example = f"Du {shown.you} {shown.towards.format(acc='NAME', dat='NAME')}."
    return feeling.verb(names, partial(_show, shown), usage, example)


def list_feelings(command: Command) -> None:
    command.player.tell(
        f"Gefühle zeigst Du mit {listing(FEELINGS)}.",
        aside("", "Dahinter kann ein Name stehen, etwa: winke anna"),
    )


VERBS = [
    *(_verb(word, shown) for word, shown in FEELINGS.items()),
    talk.verb(("gefühle",), list_feelings, "", "grinse, nicke, winke und mehr"),
]
