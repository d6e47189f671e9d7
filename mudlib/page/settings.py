"""The settings that matter on the page."""

from collections.abc import Iterable

from mudlib.commands import settings
from mudlib.commands.moderation import LONGEST_REPORT
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Buttons, Field, Form, Sheet
from mudlib.world.model import Player

_SWITCHES = {
    "glocke": ("Ton", "Klänge im Spiel, und wenn Du dran bist"),
    "rufe": ("Rufe", "Was Leute in anderen Räumen allen zurufen"),
    "farbe": ("Farbe im Text", ""),
    "grafik": ("Zeichnungen im Text", "Ohne sie stehen dort kurze Sätze, gut zum Vorlesen"),
    "kurz": ("Wenige Worte", "Von jedem Zug nur Name und Karte"),
}
_REPORT = Form(
    "Etwas melden",
    "melde",
    "An die Admins schicken",
    [Field("", "Worum geht es?", "lines", longest=LONGEST_REPORT)],
)


def sheet(features: Iterable[Feature], player: Player) -> Sheet:
    values = settings.current(player)
    switches = [
        Button(title, f"{word} {'aus' if on else 'an'}", on=on, switch=True, detail=text)
        for word, (title, text) in _SWITCHES.items()
        for on in [values[word] == "an"]
    ]
    more = [part for feature in features for part in feature.settings(player)]
    report = Buttons([Button(_REPORT.title, form=_REPORT)], "Stimmt etwas nicht?")
    return Sheet("Einstellungen", [Buttons(switches), *more, report])


FEATURE = Feature(menu=lambda player: [Button("Einstellungen", opens="settings", icon="sliders")])
