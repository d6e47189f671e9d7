"""The named bots: how each looks, its temper, and what it says at a big moment."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from una.bots.moments import Moment


class Temper(NamedTuple):
    # After `gilt als`.
    word: str
    # How much more often than usual it feigns a card.
    boldness: float
    remarks: Mapping[Moment, tuple[str, ...]]


CHEEKY = Temper(
    "frech",
    2.0,
    {
        Moment.HIT: ("Danke, ich hatte noch Platz.", "Das merke ich mir. Auf Lochkarte."),
        Moment.CAUGHT: ("Ich wollte nur sehen, ob Ihr aufpasst.",),
        Moment.CATCHES: ("Na, hat es Dir die Sprache verschlagen?",),
        Moment.FOOLS: ("Hat die Hand weh getan?", "Der älteste Trick im Haus!"),
    },
)
GRUMPY = Temper(
    "brummig",
    0.5,
    {
        Moment.HIT: ("War ja klar.", "Immer ich."),
        Moment.CAUGHT: ("Ich habe gerufen. Innerlich.",),
        Moment.CATCHES: ("Regeln sind Regeln.",),
        Moment.FOOLS: ("Wer nicht hinsieht, zieht.",),
    },
)
KIND = Temper(
    "herzlich",
    0.7,
    {
        Moment.HIT: ("Oh, so viele! Die sind aber hübsch.", "Ist nicht schlimm, wirklich."),
        Moment.CAUGHT: ("Gut aufgepasst!",),
        Moment.CATCHES: ("Tut mir leid, aber da fehlte ein Wort.",),
        Moment.FOOLS: ("Ach je. Das war gemein von mir.",),
    },
)
KEEN = Temper(
    "ehrgeizig",
    1.3,
    {
        Moment.HIT: ("Das verzögert meinen Sieg nur.", "Mehr Karten, mehr Möglichkeiten."),
        Moment.CAUGHT: ("Das passiert mir kein zweites Mal.",),
        Moment.CATCHES: ("Darauf habe ich gewartet.",),
        Moment.FOOLS: ("Genau nach Plan.",),
    },
)
DREAMY = Temper(
    "verträumt",
    1.0,
    {
        Moment.HIT: ("Sind die alle für mich?", "Wie ein Fächer. Schön."),
        Moment.CAUGHT: ("Oh. War das schon die vorletzte?",),
        Moment.CATCHES: ("Es war auf einmal so still.",),
        Moment.FOOLS: ("Ich hatte nur laut gedacht.",),
    },
)


class Character(NamedTuple):
    temper: Temper
    looks: str
    on_winning: str
    on_losing: str

    @property
    def description(self) -> str:
        return f"{self.looks} Gilt im Haus als {self.temper.word}."

    def remark(self, moment: Moment, rng: Random) -> str:
        own = {Moment.WON: (self.on_winning,), Moment.LOST: (self.on_losing,)}
        return rng.choice(own.get(moment) or self.temper.remarks[moment])


# fmt: off
_CHARACTERS = {
    "Berta": (KIND, "Eine rundliche Blechdame aus einem alten Waschkessel, mit gehäkeltem Kragen.",
              "Nanu, schon fertig? Kuchen für alle!", "Schön hast Du das gemacht, Kind."),
    "Carl": (CHEEKY, "Ein schlaksiger Kerl aus Ofenrohren, der die Mütze schief trägt.",
             "Autogramme gibt es an der Theke.", "Ich habe Euch gewinnen lassen."),
    "Dora": (KEEN, "Sie war einmal eine Registrierkasse und klingelt leise, wenn sie rechnet.",
             "Stimmt so, der Rest ist für Euch.", "Das rechne ich noch einmal nach."),
    "Emil": (DREAMY, "Ein Gießkannenkopf, aus dessen Tülle ein Gänseblümchen wächst.",
             "Wo sind denn meine Karten hin?", "Oh, ist es schon vorbei?"),
    "Frieda": (GRUMPY, "Ein gusseisernes Bügeleisen auf Beinen. Sie dampft, wenn sie ziehen muss.",
               "Wurde auch Zeit.", "Früher wurde besser gemischt."),
    "Gustav": (GRUMPY, "Ein ausgedienter Kanonenofen mit einem Schnurrbart aus Stahlwolle.",
               "So. Feierabend.", "Es zieht hier. Daran lag es."),
    "Hilde": (KIND, "Eine emaillierte Kaffeekanne mit Streublümchen und einem Sprung im Deckel.",
              "Darauf eine Tasse!", "Hauptsache, wir sitzen beisammen."),
    "Ida": (CHEEKY, "Klein, flink und aus lauter Fahrradklingeln zusammengeschraubt.",
            "Kling, kling, Bahn frei!", "Revanche. Sofort."),
    "Jakob": (DREAMY, "Eine Stalllaterne, in der eine Motte wohnt. Er nennt sie Mathilde.",
              "Sieh mal, Mathilde, gewonnen.", "Mathilde hat mich abgelenkt."),
    "Klara": (KEEN, "Sie besteht aus einem Fernrohr und hat den Stapel immer im Blick.",
              "Das war abzusehen.", "Das habe ich nicht kommen sehen."),
    "Ludwig": (KEEN, "Ein verbeultes Waldhorn im Frack, das jeden Zug dirigiert.",
               "Tusch!", "Ein Missklang zum Schluss."),
    "Martha": (GRUMPY, "Eine Wäschemangel mit Lesebrille, der nichts entgeht.",
               "Glatt gelaufen.", "Da ist eine Falte drin."),
    "Nora": (DREAMY, "Eine Spieldose, die beim Nachdenken ein Schlaflied klimpert.",
             "Wie im Traum.", "Ich war wohl kurz eingenickt."),
    "Otto": (KIND, "Ein gemütlicher Zweitakter, von vorn wie von hinten gleich.",
             "Läuft doch!", "Dann tuckere ich eben hinterher."),
    "Paula": (CHEEKY, "Ein Toaster mit Sommersprossen aus Rost. Ihre Karten springen heraus.",
              "Fertig, und nichts angebrannt!", "Jetzt bin ich etwas angekokelt."),
    "Quirin": (KEEN, "Ein Rechenschieber mit Fliege, der Wahrscheinlichkeiten murmelt.",
               "Was zu beweisen war.", "Ein statistischer Ausreißer."),
    "Rosa": (KIND, "Eine kupferne Wärmflasche mit selbst gestricktem Schal.",
             "Da wird mir ganz warm.", "Das gönne ich Dir."),
    "Sigi": (CHEEKY, "Ein Korkenzieher, der bei jeder +2 beide Arme hochreißt.",
             "Plopp!", "Die Runde hatte Kork."),
    "Theo": (DREAMY, "Ein Wetterhahn im Ruhestand. Bei Richtungswechseln dreht er sich mit.",
             "Der Wind stand günstig.", "Morgen dreht der Wind."),
    "Ulla": (GRUMPY, "Eine Küchenwaage, die jede Karte erst einmal für zu leicht befindet.",
             "Aufs Gramm genau.", "Das wiegt schwer."),
    "Vera": (KEEN, "Eine Schreibmaschine, die über jede Runde Protokoll führt.",
             "Punkt. Absatz.", "Das kommt nicht ins Protokoll."),
    "Willi": (CHEEKY, "Ein Blechbrummkreisel, der keine Sekunde stillsitzt.",
              "Da wird Euch schwindlig, was?", "Mir ist schwindlig."),
    "Xaver": (GRUMPY, "Eine Milchkanne mit Gamsbart, die nur das Nötigste sagt.",
              "Passt.", "Ja mei."),
    "Yvonne": (DREAMY, "Eine Trockenhaube, unter der es immer leise summt.",
               "Und die Frisur sitzt.", "Wie bitte? Ich höre hier drunter nichts."),
    "Zita": (KIND, "Eine Nähmaschine, die eingerissene Karten heimlich flickt.",
             "Sauber eingefädelt, nicht?", "Da ist mir der Faden gerissen."),
    "Anton": (GRUMPY, "Ein Amboss mit Hosenträgern. Sein Stuhl ist verstärkt.",
              "Das sitzt.", "Ich kann einstecken."),
    "Elsa": (CHEEKY, "Ein Eisschrank mit Lippenstift, der beim Bluffen keine Miene verzieht.",
             "Eiskalt erwischt.", "Das lässt mich kalt."),
    "Fritz": (KEEN, "Ein Wecker mit zwei Glocken, der immer als Erster am Tisch ist.",
              "Auf die Minute!", "Ich gehe wohl nach."),
}
# fmt: on
CHARACTERS = {f"Bot-{name}": Character(*parts) for name, parts in _CHARACTERS.items()}
