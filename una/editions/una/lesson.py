"""The first lesson: prepared positions of Una, and what the teacher says."""

from una.engine import Move, Position
from una.engine.moves import ANSWER as WISH
from una.engine.moves import CALL, CATCH, DRAW, LAY, THROW
from una.german.lesson import Beat, Chapter, Lesson
from una.houserules.slap.rules import SLAP


def _lay(seat: int, card: str) -> tuple[int, Move]:
    return seat, Move(LAY, card)


def _position(top: str, *hands: str, draw: str = "gruen 8, gruen 2, gelb 8") -> Position:
    return Position(tuple(tuple(hand.split(", ")) for hand in hands), top, tuple(draw.split(", ")))


CHAPTERS = (
    Chapter(
        "Legen und ziehen",
        _position(
            "rot 2",
            "rot 5, blau 7, gruen 1, gruen 4",
            "gelb 5, blau 1, rot 1",
            "gelb 7, rot 3, rot 4",
        ),
        (
            Beat(
                "Wer zuerst keine Karten mehr hat, gewinnt. Eine Karte passt, wenn sie dieselbe "
                "Farbe oder dieselbe Zahl hat wie die oberste. Hier passt Deine rote 5.",
                "lege rot 5",
                Move(LAY, "rot 5"),
            ),
            Beat(
                "Gelb hast Du nicht, aber eine 7."
                "[[\nÜbrigens genügt auch die Kurzform: lege bl7.]]",
                "lege blau 7",
                Move(LAY, "blau 7"),
                (_lay(1, "gelb 5"), _lay(2, "gelb 7")),
            ),
            Beat(
                "Jetzt passt nichts. Dann ziehst Du eine Karte, und Dein Zug ist vorbei.",
                "ziehe",
                Move(DRAW),
                ((1, Move(DRAW)), (2, Move(DRAW))),
            ),
        ),
    ),
    Chapter(
        "Wünschen und einwerfen",
        _position(
            "rot 2",
            "farbwahl, blau 3, blau 6, gelb 1, gelb 4",
            "blau 3, rot 1, rot 3",
            "gruen 7, rot 4, rot 6",
        ),
        (
            Beat("Schwarze Karten passen immer.", "lege farbwahl", Move(LAY, "farbwahl")),
            Beat(
                "Danach wünschst Du Dir die Farbe, mit der es weitergeht. Sonst hast Du die Wahl, "
                "hier nimmst Du Blau.",
                "wünsche blau",
                Move(WISH, word="blau"),
            ),
            Beat(
                "Du bist nicht dran, aber Du hast genau die Karte, die oben liegt. Die darfst Du "
                "einwerfen, solange niemand schneller ist.",
                "werfe",
                Move(THROW, "blau 3"),
                (_lay(1, "blau 3"),),
            ),
        ),
    ),
    Chapter(
        "Die 9",
        _position(
            "rot 2",
            "rot 5, rot 4, blau 2, gelb 1",
            "rot 9, gelb 2, gruen 3",
            "rot 6, blau 4, gruen 5",
        ),
        (
            Beat("Fang ganz harmlos an.", "lege rot 5", Move(LAY, "rot 5")),
            Beat(
                "Nach einer 9 schlagen alle auf den Stapel, und wer zuletzt kommt, zieht zwei "
                "Karten. Die echte 9 erkennst Du am „Hups!“ davor. Schnell!",
                "hand",
                Move(SLAP),
                (_lay(1, "rot 9"), (1, Move(SLAP))),
            ),
            Beat(
                "Vorsicht, da fehlt das „Hups!“. Carl hat die 9 nur vorgetäuscht, und wer jetzt "
                "auf den Stapel schlägt, zieht zwei Karten. Spiel ruhig weiter.[[\nSo ein Bluff "
                "geht mit dem Befehl ich.]]",
                "lege rot 4",
                Move(LAY, "rot 4"),
                (_lay(2, "rot 6"),),
                emote="Bot-Carl legt eine rote 9 ab.",
                feigned=(2, "rot 9"),
                trap=Move(SLAP),
                trap_text="Reingefallen! Im echten Spiel wären das zwei Karten.",
            ),
        ),
    ),
    Chapter(
        "Rufen und ertappen",
        _position("rot 2", "rot 5, rot 8", "rot 1, blau 6", "rot 3, gelb 4, gruen 6"),
        (
            Beat("Gleich hast Du nur noch eine Karte.", "lege rot 5", Move(LAY, "rot 5")),
            Beat(
                "Das musst Du ansagen, bevor jemand anderes legt.[[\nSpäter geht es auch in einer "
                "Zeile: lege rot 5 una.// Dafür ist der Knopf „Una!“ da.]]",
                "una",
                Move(CALL),
            ),
            Beat(
                "Berta hat nur noch eine Karte und nichts gesagt. Das kostet sie zwei Karten, wenn "
                "Du es merkst.",
                "ertappe berta",
                Move(CATCH, target=1),
                (_lay(1, "rot 1"), _lay(2, "rot 3")),
            ),
            Beat("Und jetzt mach den Sack zu.", "lege rot 8", Move(LAY, "rot 8")),
        ),
    ),
)

FAREWELL = (
    "Gewonnen! Das war die Lektion. Jetzt bist Du bereit für eine echte Runde.[[\nDafür suchst "
    "Du Dir einen Tisch (tische zeigt den Weg) und tippst dort zocke, dann bot, dann austeilen. "
    "Unterwegs hilft Dir tipp, und alle übrigen Karten erklärt regel.]]"
)


LESSON = Lesson(
    "una",
    ("Bot-Berta", "Bot-Carl"),
    CHAPTERS,
    "Una lernen in fünf Minuten",
    "Berta und Carl bringen Dir Una bei. Hier wartet das Spiel auf Dich.[[ Schluss: aufgeben]]",
    FAREWELL,
)
