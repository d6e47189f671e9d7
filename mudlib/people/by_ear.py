"""The help for those who listen to the screen. It can be had before logging in."""

from mudlib.text.hints import Offer, hint

TOPICS = ("blind", "screenreader", "vorlesen", "vorlesemodus", "barrierefrei")
POINTER = hint("Du lässt Dir vorlesen?", Offer("Hilfe zum Vorlesen", "hilfe blind"))
HELP = (
    "So spielst Du nach Gehör. Die Einstellungen gehen nach dem Anmelden, auch für Gäste.",
    hint(
        "Sätze statt Bildern und Tabellen, und dazu wenige Worte.",
        Offer("Grafik aus", "grafik aus"),
    ),
    hint(
        "Mit wenigen Worten hörst Du von jedem Zug nur Name und Karte, und wenn Du dran bist, "
        "was passt. Das geht auch für sich allein.",
        Offer("Kurz an", "kurz an"),
        Offer("Kurz aus", "kurz aus"),
    ),
    hint("Ein Ton, wenn Du dran bist.", Offer("Glocke an", "glocke an")),
    hint("Am Tisch mehr Zeit, wo es schnell gehen muss.", Offer("Mehr Zeit", "tempo gemuetlich")),
    hint(
        "Nachfragen kannst Du jederzeit.",
        Offer("Meine Karten", "karten"),
        Offer("Spielstand", "stand"),
        Offer("Letzte Züge", "verlauf"),
    ),
)
