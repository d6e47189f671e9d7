"""The colours of the cards, as words and on the screen."""

from attrs import frozen

from mudlib import Style, listing


@frozen
class Colour:
    shown: str
    short: str
    style: Style
    # What the adjective's ending is added to; empty if it takes none.
    stem: str

    def adjective(self, ending: str) -> str:
        return self.stem + ending if self.stem else self.shown


COLOURS: dict[str | None, Colour] = {
    "rot": Colour("rot", "ro", "red", "rot"),
    "gelb": Colour("gelb", "ge", "yellow", "gelb"),
    "gruen": Colour("grün", "gr", "green", "grün"),
    "blau": Colour("blau", "bl", "blue", "blau"),
    "pink": Colour("pink", "pi", "pink", "pink"),
    "tuerkis": Colour("türkis", "tu", "cyan", "türkis"),
    "orange": Colour("orange", "or", "orange", "orangefarben"),
    "lila": Colour("lila", "li", "purple", ""),
    None: Colour("schwarz", "sw", "bold", "schwarz"),
}
ORDER = {colour: index for index, colour in enumerate(COLOURS)}


def _typed_forms(name: str, colour: Colour) -> list[str]:
    stems = (name, f"{name}n", f"{name}farben") if name[-1] in "ae" else (name,)
    endings = ("", "e", "en", "er", "es", "em")
    return [colour.short, *(stem + ending for stem in stems for ending in endings)]


TYPED: dict[str, str | None] = {
    form: name
    for name, colour in COLOURS.items()
    for form in _typed_forms(name or "schwarz", colour)
}


def colour_noun(colour: str | None) -> str:
    return COLOURS[colour].shown.capitalize()


def colour_choices(colours: tuple[str, ...]) -> str:
    return listing((COLOURS[colour].shown for colour in colours), "oder")
