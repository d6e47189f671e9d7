"""Finding someone at a table by the start of their name."""

from collections.abc import Sequence

from mudlib.text.charsets import fold
from mudlib.text.german import listing
from mudlib.world.faults import Refusal


def names_like(
    word: str, names: Sequence[str], among: Sequence[int], *, whole: bool = False
) -> list[int]:
    """Who is called this, or else has a name that starts with it, `Bot-` or `Gast-` aside."""
    folded = {index: fold(names[index]) for index in among}
    exact = [index for index, name in folded.items() if name == word]
    if exact or whole:
        return exact
    return [
        index
        for index, name in folded.items()
        if name.startswith(word) or name.rpartition("-")[2].startswith(word)
    ]


def find_name(
    word: str,
    names: Sequence[str],
    among: Sequence[int],
    offered: Sequence[int] | None = None,
    *,
    whole: bool = False,
) -> int:
    """If only some of those `among` make sense, the `offered` ones are named in a refusal."""
    found = names_like(word, names, among, whole=whole)
    offered = among if offered is None else offered
    found = [index for index in found if index in offered] or found
    if len(found) > 1:
        raise Refusal(f"Meinst Du {listing((names[index] for index in found), 'oder')}?")
    if not found:
        choices = listing((names[index] for index in offered), "oder")
        raise Refusal(
            f"So heißt hier niemand. Zur Wahl: {choices}."
            if choices
            else "Hier ist niemand, den Du nennen könntest."
        )
    return found[0]
