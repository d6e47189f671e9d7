"""A player's settings and aliases."""

from collections.abc import Mapping

from mudlib.commands.registry import misused, setting, standard
from mudlib.text.charsets import ASCII, LATIN1, UTF8, fold
from mudlib.text.messages import Columns
from mudlib.world.players import Player
from mudlib.world.rooms import MUD_WORDS
from mudlib.world.verbs import SWITCH, Command, Refusal

_AUTO = {"auto": None}
_CHARSETS = {"utf8": UTF8, "latin1": LATIN1, "iso88591": LATIN1, "ascii": ASCII}
_WIDTHS, _PAGE_LENGTHS = range(20, 251), range(5, 201)
_LONGEST_ALIAS = 200


def _current(player: Player) -> dict[str, str]:
    def switch(on: bool) -> str:
        return "an" if on else "aus"

    screen, chosen = player.screen, player.preferences
    return {
        "farbe": switch(screen.colour),
        "grafik": switch(screen.graphics),
        "bilder": switch(chosen.pictures),
        "glocke": switch(chosen.bell),
        "zeichensatz": screen.charset,
        "breite": str(screen.width),
        "zeilen": str(player.session.page_length or "aus"),
    }


def _choose(command: Command, word: str, field: str, choices: Mapping[str, object]) -> None:
    if command.text:
        typed = (
            "".join(command.words).replace("-", "") if field == "charset" else fold(command.text)
        )
        if typed not in choices:
            raise misused(command)
        command.player.prefer(**{field: choices[typed]})
    command.player.tell(f"{word.capitalize()}: {_current(command.player)[word]}.")


@setting("farbe", "farben", usage="farbe an|aus|auto", help="farbiger Text")
def colour(command: Command) -> None:
    _choose(command, "farbe", "colour", SWITCH | _AUTO)


@setting("grafik", usage="grafik an|aus|auto", help="aus: kurze Sätze statt Bildern und Tabellen")
def graphics(command: Command) -> None:
    _choose(command, "grafik", "graphics", SWITCH | _AUTO)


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
    verbs = [(player.world.verbs[word], value) for word, value in _current(player).items()]
    rows = [(f"  {verb.usage}", value, verb.help) for verb, value in verbs]
    spoken = [f"{verb.names[0]} steht auf {value}: {verb.help}." for verb, value in verbs]
    player.page("Deine Einstellungen:", Columns(rows, spoken), "Eigene Abkürzungen: alias.")


@setting("alias", usage="alias WORT [BEFEHL]", help="eine Abkürzung anlegen; ohne Befehl: löschen")
def alias(command: Command) -> None:
    player = command.player
    aliases, most = dict(player.preferences.aliases), player.world.limits.aliases
    word, _, text = command.text.partition(" ")
    word, text = fold(word), text.strip()
    if not word:
        empty = "Du hast keine Abkürzungen. So legst Du eine an: alias z ziehe"
        player.page(*[f"{name} steht für: {line}" for name, line in aliases.items()] or [empty])
    elif not text:
        if aliases.pop(word, None) is None:
            raise misused(command)
        player.prefer(aliases=aliases)
        player.tell(f"Die Abkürzung {word} ist gelöscht.")
    elif word in MUD_WORDS or word in ("alias", "ende", "hilfe", "q") or not word.isalnum():
        raise Refusal("Dieses Wort geht nicht als Abkürzung. Nimm ein anderes aus Buchstaben.")
    elif len(word + text) > _LONGEST_ALIAS or len(aliases.keys() | {word}) > most:
        raise Refusal(f"Erlaubt sind {most} Abkürzungen mit je {_LONGEST_ALIAS} Zeichen.")
    else:
        player.prefer(aliases=aliases | {word: text})
        player.tell(f"Ab jetzt steht {word} für: {text}")
