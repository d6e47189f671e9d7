"""A player's settings and aliases."""

from collections.abc import Mapping

from mudlib.commands.registry import misused, setting, standard
from mudlib.text.charsets import ASCII, LATIN1, UTF8, fold
from mudlib.text.german import listing
from mudlib.text.hints import Hinted, Offer, aside
from mudlib.text.messages import Columns, Typed
from mudlib.world.exits import MUD_WORDS
from mudlib.world.model import Player
from mudlib.world.verbs import SWITCH, Command, Refusal

_AUTO = {"auto": None}
_CHARSETS = {"utf8": UTF8, "latin1": LATIN1, "iso88591": LATIN1, "ascii": ASCII}
_WIDTHS, _PAGE_LENGTHS = range(20, 251), range(5, 201)
_LONGEST_ALIAS = 200
# Each setting as a sentence; some values have one of their own.
_SENTENCES = {
    "farbe": "Die Farbe ist {}.",
    "grafik": "Die Grafik ist {}.",
    "grafik aus": "Die Grafik ist aus: Du bekommst kurze Sätze statt Bildern und Tabellen.",
    "kurz": "Die Kurzfassung ist {}.",
    "bilder": "Bilder bei jedem Zug sind {}.",
    "glocke": "Die Glocke ist {}.",
    "zeichensatz": "Der Zeichensatz ist {}.",
    "breite": "Die Breite beträgt {} Zeichen.",
    "zeilen": "Eine Seite hat {} Zeilen.",
    "zeilen aus": "Das Blättern nach Zeilen ist aus.",
    "rufe": "Rufe von anderen sind {}.",
}


def current(player: Player) -> dict[str, str]:
    """The value of each setting, by the verb that changes it."""

    def switch(on: bool) -> str:
        return "an" if on else "aus"

    screen, chosen = player.screen, player.preferences
    return {
        "farbe": switch(screen.colour),
        "grafik": switch(screen.graphics),
        "kurz": switch(screen.brief),
        "bilder": switch(chosen.pictures),
        "glocke": switch(chosen.bell),
        "zeichensatz": screen.charset,
        "breite": str(screen.width),
        "zeilen": str(player.session.page_length or "aus"),
        "rufe": switch(chosen.shouts),
    }


def _sentence(word: str, value: str) -> str:
    return _SENTENCES.get(f"{word} {value}", _SENTENCES[word]).format(value)


def _choose(command: Command, word: str, field: str, choices: Mapping[str, object]) -> None:
    if command.text:
        typed = (
            "".join(command.words).replace("-", "") if field == "charset" else fold(command.text)
        )
        if typed not in choices:
            raise misused(command)
        command.player.prefer(**{field: choices[typed]})
    command.player.tell(f"{word.capitalize()}: {current(command.player)[word]}.")


@setting("farbe", "farben", usage="farbe an|aus|auto", help="farbiger Text")
def colour(command: Command) -> None:
    _choose(command, "farbe", "colour", SWITCH | _AUTO)


@setting("grafik", usage="grafik an|aus|auto", help="aus: kurze Sätze statt Bildern und Tabellen")
def graphics(command: Command) -> None:
    if SWITCH.get(fold(command.text)) is False:
        command.player.prefer(graphics=False, brief=None)
        said, slower = "Grafik: aus. Kurz ist jetzt an.", Offer("Mehr Zeit", "tempo gemuetlich")
        command.player.tell(Hinted(f"{said} Mehr Zeit gibt am Tisch {slower.line}.", said, slower))
    else:
        _choose(command, "grafik", "graphics", SWITCH | _AUTO)


@setting("kurz", usage="kurz an|aus|auto", help="wenige Worte beim Spielen")
def brief(command: Command) -> None:
    _choose(command, "kurz", "brief", SWITCH | _AUTO)


@setting("bilder", usage="bilder an|aus", help="Bilder auch ungefragt, etwa bei jedem Zug")
def pictures(command: Command) -> None:
    _choose(command, "bilder", "pictures", SWITCH)


@setting("glocke", usage="glocke an|aus", help="ein Ton, wenn Du dran bist")
def bell(command: Command) -> None:
    _choose(command, "glocke", "bell", SWITCH)


@setting("zeichensatz", "umlaute", usage="zeichensatz utf8|latin1|ascii|auto", help="für Umlaute")
def charset(command: Command) -> None:
    _choose(command, "zeichensatz", "charset", _CHARSETS | {"an": UTF8, "aus": ASCII} | _AUTO)


@setting("breite", usage="breite 20-250|auto", help="Zeichen pro Zeile")
def width(command: Command) -> None:
    _choose(command, "breite", "width", {str(n): n for n in _WIDTHS} | _AUTO)


@setting("zeilen", "seitenlaenge", usage="zeilen 5-200|aus|auto", help="Seitenlänge langer Texte")
def page_length(command: Command) -> None:
    choices = {str(n): n for n in _PAGE_LENGTHS} | {"aus": 0, "0": 0} | _AUTO
    _choose(command, "zeilen", "page_length", choices)


@standard("einstellungen", help="Farbe, Umlaute, Vorlesemodus und mehr")
def overview(command: Command) -> None:
    player = command.player
    values = current(player)
    verbs = {
        word: (player.world.verbs[word].usage, player.world.verbs[word].help) for word in values
    }
    verbs["rufe"] = ("rufe an|aus", "Rufe aus dem ganzen Haus hören")
    rows = [(f"  {usage}", values[word], what) for word, (usage, what) in verbs.items()]
    spoken = [_sentence(word, value) for word, value in values.items()]
    spoken.append(
        aside("", f"Ändern kannst Du das mit {listing(values)}, zum Beispiel: glocke an.")
    )
    player.page(
        "Deine Einstellungen:",
        Columns(rows, spoken),
        aside("", "Eigene Abkürzungen gehen mit: alias"),
    )


@setting("alias", usage="alias WORT [BEFEHL]", help="eine Abkürzung anlegen; ohne Befehl: löschen")
def alias(command: Command) -> None:
    player = command.player
    aliases, most = dict(player.preferences.aliases), player.world.limits.aliases
    word, _, text = command.text.partition(" ")
    word, text = fold(word), text.strip()
    if not word:
        empty = aside("Du hast keine Abkürzungen.", "So legst Du eine an: alias z ziehe")
        lines: list[str] = [Typed(f"{name} steht für: {line}") for name, line in aliases.items()]
        player.page(*lines or [empty])
    elif not text:
        if aliases.pop(word, None) is None:
            raise misused(command)
        player.prefer(aliases=aliases)
        player.tell(f"Die Abkürzung {word} ist gelöscht.")
    elif word in MUD_WORDS or word in ("alias", "ende", "hilfe", "q") or not word.isalnum():
        raise Refusal("Dieses Wort geht nicht als Abkürzung. Nimm ein anderes aus Buchstaben.")
    elif (
        len((word + text).encode(errors="replace")) > _LONGEST_ALIAS
        or len(aliases.keys() | {word}) > most
    ):
        if len(aliases) >= most:
            player.world.limit_reached("aliases")
        raise Refusal(
            f"Erlaubt sind {most} Abkürzungen mit je {_LONGEST_ALIAS} Zeichen. "
            "Umlaute und Emojis zählen mehrfach."
        )
    else:
        player.prefer(aliases=aliases | {word: text})
        player.tell(Typed(f"Ab jetzt steht {word} für: {text}"))
