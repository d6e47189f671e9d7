"""Open hands in German."""

from una.german.scene import Scene
from una.german.shapes import Token
from una.german.voice import Voice
from una.german.words import Group, HouseWords, Words, told
from una.houserules.openhands import rules


def _laid_open(v: Voice, e: rules.LaidOpen) -> str:
    return v.pick(e.seat, "Deine Hand liegt offen.", f"Bei {{}} liegt offen: {v.listed(e.cards)}.")


def _note(scene: Scene, seat: int) -> list[str]:
    faces = scene.view.open_hands[seat]
    if not faces:
        return []
    return [Token(f"offen: {Voice(scene.rules, scene.names, None).listed(faces)}", "spoken")]


def _in_title(count: int) -> str:
    return "mit offener letzter Karte" if count == 1 else f"mit offenen Händen bis {count} Karten"


WORDS = {
    rules.OPEN_HANDS: HouseWords(
        "Offenlegen",
        "Hände mit höchstens so vielen Karten liegen offen",
        "Wer höchstens die gewählte Zahl an Karten hat, spielt offen: Alle sehen diese Hand.",
        Words(events=told(rules.LaidOpen, _laid_open), seat_notes=(_note,)),
        number=lambda in_force: in_force.open_hands or None,
        in_title=_in_title,
        group=Group.ROUND,
    )
}
