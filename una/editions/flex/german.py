"""Flex in German."""

from una.editions.flex import rules
from una.german.cardwords import CardWords, Mark
from una.german.scene import Scene
from una.german.shapes import Token
from una.german.voice import Voice
from una.german.words import PROVISIONAL, Chapter, EditionWords, SecondUse, Words, told

_FLEXING = (
    "Vor Dir liegt eine Power-Karte, anfangs aktiv. Solange sie aktiv ist, kannst Du eine "
    "Flexkarte, eine Gezielt +2, eine Gezielt +4 oder eine Alle +2 auf die zweite Art spielen[[: "
    "lege flex rot 5]]. Das verbraucht die Power-Karte. [[Ohne das Wort flex//Sonst]] gilt die "
    "normale Wirkung.[[ Hast Du beide Exemplare, legt lege rot 5 das einfache und lege rot 5 "
    "flexkarte das andere.]] Sind alle Power-Karten verbraucht, werden alle wieder aktiv. Du "
    "siehst sie [[im stand//an den Plätzen]]."
)


def _power_turned(v: Voice, e: rules.PowerTurned) -> str:
    if v.brief:
        return f"{v.pick(e.seat, 'Du')}: Power {'aktiv' if e.active else 'verbraucht'}."
    whose = v.pick(e.seat, "Deine Power-Karte", "Die Power-Karte von {}")
    return f"{whose} ist jetzt {'aktiv' if e.active else 'verbraucht'}."


def _power(scene: Scene, seat: int) -> list[str]:
    active = scene.view.extras["power"][seat]
    return [Token("Power aktiv", "charged") if active else Token("Power verbraucht", "spent")]


WORDS = EditionWords(
    "Flex",
    "Karten mit zweiter Wirkung",
    Words(
        cards={
            "gezielt +4": CardWords(
                "die Gezielt +4", "ziel+4", "|;-(+4)-;|", ("gezielte +4", "+4"), "+4", "Gezielt"
            ),
            "alle +2": CardWords("die Alle +2", "alle+2", "+2 +2;*;+2 +2", (), "+2", "Alle"),
            "alle wenden": CardWords(
                "die Alle-wenden-Karte", "wenden", "(+)(-);*;(-)(+)", (), "±", "Wenden"
            ),
        },
        marks={
            "flexkarte": Mark("mit Flex", "flex", "mit Flex-{}", ("als flexkarte",)),
            "wende": Mark("mit Wende", "wende"),
        },
        second_use=SecondUse(
            "flex",
            "flexen",
            ("flext", "flext"),
            by_colour="Geflext passt sie über ihre zweite Farbe; danach gilt ihre Hauptfarbe.",
            instead="Geflext gilt stattdessen:",
            cost="Das verbraucht Deine Power-Karte.",
        ),
        effects={
            rules.turn_own_power: "Deine Power-Karte wird gewendet.",
            rules.turn_all_power: "Alle Power-Karten werden gewendet.",
        },
        policies={rules.holds_colour_or_wild: " oder eine andere schwarze Karte"},
        chapters={"flex": Chapter("Flexen und die Power-Karte", _FLEXING)},
        synonyms={"power": "flex", "flexen": "flex"},
        deck_remarks=(PROVISIONAL,),
        events={
            **told(rules.PowerTurned, _power_turned),
            **told(rules.PowersTurned, lambda v, e: "Alle Power-Karten werden gewendet."),
            **told(
                rules.PowersRenewed,
                lambda v, e: (
                    "Alle wieder aktiv."
                    if v.brief
                    else "Keine Power-Karte war mehr aktiv, also sind es jetzt wieder alle."
                ),
            ),
        },
        refusals={
            rules.WhyNotFlex.NO_POWER: "Deine Power-Karte ist verbraucht, darum kannst Du nicht "
            "flexen. {instead}",
            rules.WhyNotFlex.NO_FLEX_MATCH: "Die Flex-Farbe dieser Karte liegt nicht: {wanted}. "
            "{instead}",
        },
        seat_notes=(_power,),
        by_name={"power": lambda powers, names: dict(zip(names, powers, strict=True))},
    ),
)
