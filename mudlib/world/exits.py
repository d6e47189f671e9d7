"""The names of exits, and the directions among them."""

from mudlib.text.charsets import fold

# Short form, name and display of each direction; neighbours in the list are opposites.
_DIRECTIONS = (
    ("n", "norden", "Norden"),
    ("s", "sueden", "Süden"),
    ("o", "osten", "Osten"),
    ("w", "westen", "Westen"),
    ("ob", "oben", "oben"),
    ("u", "unten", "unten"),
    ("no", "nordosten", "Nordosten"),
    ("sw", "suedwesten", "Südwesten"),
    ("nw", "nordwesten", "Nordwesten"),
    ("so", "suedosten", "Südosten"),
)
LONG_FORMS = {short: name for short, name, _ in _DIRECTIONS}
DIRECTIONS = {name: shown for _, name, shown in _DIRECTIONS}
OPPOSITES = {entry[1]: _DIRECTIONS[index ^ 1][1] for index, entry in enumerate(_DIRECTIONS)}
LONGEST_EXIT = 30
# No thing, exit or alias can take these.
MUD_WORDS = frozenset({"n", "s", "o", "w", "ob", "u", "i", "l", "b", "unt", "'", ":"})


def exit_name(typed: str) -> str:
    """The name under which an exit is kept: folded, and a direction in its long form."""
    name = " ".join(fold(typed).split())
    return LONG_FORMS.get(name, name)


def shown_exit(name: str) -> str:
    return DIRECTIONS.get(name, name).lower()
