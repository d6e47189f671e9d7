"""The slap and the feint in German."""

import re

from mudlib import Noun, fold, listing
from una.engine import Face, Move, Rules
from una.engine.calling import PENALTY
from una.german.cardwords import phrase, words_for
from una.german.colours import TYPED
from una.german.regel.deck import feignable
from una.german.scene import Scene
from una.german.shapes import Moment
from una.german.voice import Voice
from una.german.words import (
    Chapter,
    Feint,
    HouseWords,
    OwnTimer,
    OwnVerb,
    QuestionWords,
    Timers,
    Words,
    seen,
    told,
)
from una.houserules.slap import rules

ALARM = "Hups!"
_BUTTON = "Hand drauf!"
_NINE = re.compile(r"(?<!\d)9(?!\d)|\bneun(e[nr]?)?\b")


def _is_named(face: Face, emote: str) -> bool:
    if face.kind.number is not None:
        return _NINE.search(emote) is not None
    noun = fold(Noun.parse(words_for(face.kind).title).head)
    return re.search(rf"\b{re.escape(noun)}n?\b", emote) is not None


def _feint(scene: Scene, text: str) -> Feint | None:
    """An emote is a feint if it names a card that is slapped."""
    emote, colours = fold(text), (None, *scene.view.colours)
    faces = [face for face in feignable(scene.rules) if face.colour in colours]
    kinds = {face.kind.name: face for face in faces}
    named = {name for name, face in kinds.items() if _is_named(face, emote)}
    said = {TYPED[word] for word in re.findall(r"\w+", emote) if word in TYPED}
    faces = [face for face in faces if face.kind.name in named]
    if not faces:
        return None
    face = min(faces, key=lambda face: (fold(phrase(face)) not in emote, face.colour not in said))
    return Feint(Move(rules.FEINT, face.name), face.name, f"legt {phrase(face)} ab.")


def _bluffing(in_force: Rules, timers: Timers) -> str:
    if not (faces := feignable(in_force)):
        return ""
    names = listing(dict.fromkeys(words_for(face.kind).title for face in faces), "oder")
    return (
        f"[[Mit „ich legt {phrase(faces[0])} ab.“ kannst Du diese Karte//Du kannst "
        f"{phrase(faces[0])}]] vortäuschen. [[Die Zeile//Das]] sieht aus wie die echte, nur fehlt "
        f"[[ihr vorn ]]das „{ALARM}“.[[ Als Täuschung zählt jedes ich, in dem {names} vorkommt.]] "
        "Wer danach bei drei oder mehr Leuten [[hand tippt//auf den Stapel schlägt]], bevor die "
        f"nächste Karte liegt, zieht {PENALTY} Karten, aber nur einmal je Täuschung. Ohne "
        "Täuschung kostet der Fehlgriff nichts."
    )


def _nothing_to_slap(scene: Scene, move: Move) -> str:
    only_nines = all(face.kind.number is not None for face in feignable(scene.rules))
    what = "9" if only_nines else "Karte"
    return f"Es liegt keine {what}, auf die Du schlagen müsstest.[[ Deine Hand zeigt: karten]]"


def _slowest(v: Voice, e: rules.Slowest) -> str:
    return f"{v.does(e.seat, 'warst', 'war')} {'am langsamsten' if e.among == 1 else 'zu langsam'}."


def _flinched(v: Voice, e: rules.Flinched) -> str:
    return f"{v.does(e.seat, 'schlägst', 'schlägt')} auf den Stapel. Reingefallen!"


WORDS = {
    rules.NINE: HouseWords(
        "Hups-Neun",
        "auf eine 9 schlagen alle mit der Hand",
        "Nach einer 9 schlagen alle auf den Stapel, und sie lässt sich vortäuschen.",
        Words(
            effects={
                rules.slap: f"Sind mindestens drei im Spiel, beginnt die Meldung mit „{ALARM}“. "
                "Dann schlagen alle auf den Stapel, auch Du. Wer übrig bleibt, zieht "
                f"{PENALTY} Karten; läuft die Zeit ab, trifft es alle, die noch fehlen. So lange "
                "wird weder gelegt noch gezogen. Zu zweit wird nicht geschlagen."
            },
            hints={
                rules.slap: "Zum Schlagen tippst Du: hand. Vorsicht vor Täuschungen "
                "(regel bluffen)."
            },
            chapters={"bluffen": Chapter("Bluffen", _bluffing)},
            effect_keywords={"hand": rules.slap, "hups": rules.slap},
            timers={
                rules.SLAP: OwnTimer(
                    "hand",
                    15.0,
                    f"Für [[hand//den Schlag]] nach einem „{ALARM}“ bleiben {{seconds}}.",
                )
            },
            events={
                # Told on its own only if no card's report stands before it.
                **told(rules.Alarm, lambda v, e: "Alle Hände auf den Stapel."),
                **told(rules.Slowest, _slowest),
                **told(rules.Feigned, lambda v, e: ""),
                **told(rules.Flinched, _flinched),
            },
            signals={rules.Alarm: ALARM},
            sights={
                **seen(rules.Alarm, lambda s, e: [Moment("alarm", None, ALARM)]),
                **seen(rules.Slowest, lambda s, e: [Moment("catch", e.seat, "Zu langsam!")]),
                **seen(rules.Flinched, lambda s, e: [Moment("catch", e.seat, "Reingefallen!")]),
            },
            questions={
                rules.SLAPPING: QuestionWords(
                    "hand",
                    "Schnell, die Hand auf den Stapel",
                    "zögert noch",
                    "zögern noch",
                    answered=("schlägst auf den Stapel", "schlägt auf den Stapel"),
                    label=_BUTTON,
                    advice=f"Wer zuletzt auf den Stapel schlägt, zieht {PENALTY} Karten.",
                )
            },
            refusals={
                rules.Why.NOTHING_TO_SLAP: _nothing_to_slap,
                rules.Why.SLAP_TOO_LATE: "Zu spät, die anderen waren schneller.[[ Deine Hand "
                "zeigt: karten]]",
                rules.Why.NOBODY_TO_FOOL: "Darauf fällt gerade niemand mehr herein.",
            },
            needs={rules.A_NINE: "Dort gibt es keine 9."},
            verbs={
                "hand": OwnVerb(
                    Move(rules.SLAP), f"nach „{ALARM}“ auf den Stapel schlagen", _BUTTON
                )
            },
            feint=_feint,
        ),
    )
}
