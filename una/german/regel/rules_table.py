"""What `regel` says about the table itself."""

from collections.abc import Mapping

from mudlib import Message, prose
from mudlib.games.lists.boards import MINUS_RANKING
from una.engine import Rules
from una.engine.waiting import TIMEOUTS_ALLOWED
from una.german.regel import rules_chance, rules_play
from una.german.vocabulary import TIMES, seconds
from una.table_times import (
    COUNTED_PATIENCE,
    IDLE_ROUND,
    LONGEST_PAUSE,
    MATCH_WAITS,
    RESTART_GRACE,
    SEAT_WAITS,
    TURN_CHOICES,
)

LEAVING = (
    "[[Mit aufgeben//Wenn Du aufgibst,]] steigst Du aus. Deine Karten kommen unter die Ablage, ihr "
    "Wert zählt als verlorene Runde und für den Sieger; die anderen spielen weiter.[[ Würdiger ist "
    "weitergeben NAME: Wer im Raum ist und nirgends spielt, übernimmt mit zocke Platz, Hand und "
    "Ergebnis. Auch weitergeben bot geht. Verliert ein Bot oder Gast mit Deinen Karten eine Runde, "
    "die zählt, ist es Deine Niederlage.]] Bricht Deine Verbindung ab, wartet Dein Platz bis zum "
    f"Ende der Runde, zwischen den Runden {seconds(SEAT_WAITS)} und in einer Partie "
    f"{seconds(MATCH_WAITS)}."
)


def _evening(rules: Rules) -> str:
    sitting_out = (
        " Eine Partie kann nur gewinnen, wer die meisten ihrer Runden mitgespielt hat."
        if rules.scoring.minus
        else ""
    )
    return (
        "Zwischen den Runden behalten alle ihre Plätze, und wer während einer Runde [[zocke "
        "tippt//Platz nimmt]], ist bei der nächsten dabei. Deine Siege und Punkte bleiben Dir, bis "
        "der Tisch leer ist, auch wenn Du zwischendurch aufstehst. Wer neu dazukommt, darf erst "
        "nach der ersten Runde austeilen, Bots holen und Regeln ändern, und kommt in eine laufende "
        f"Partie nur auf Einladung. [[Mit afk setzt Du bis zu {seconds(MATCH_WAITS)} aus//Du "
        f"kannst bis zu {seconds(MATCH_WAITS)} aussetzen]]; so lange wartet eine Partie auch auf "
        "ihren letzten Gegner. Wenn alle Verbundenen es [[tippen, hält pause//wollen, hält eine "
        f"Pause]] Uhren und Bots für höchstens {seconds(LONGEST_PAUSE)} an, bis jemand [[weiter "
        "tippt oder spielt, und abbrechen//weitermacht, und ein Abbruch]] beendet die Runde ohne "
        "Wertung oder zwischen den Runden die Partie. Auch neue Regeln brauchen in einer Partie "
        f"das Wort aller.[[ Wer dagegen ist, tippt weiter.]]{sitting_out}"
    )


def kicking(timers: Mapping[str, float]) -> str:
    return (
        "[[Mit kicke NAME wirfst Du jemanden von Deinem Tisch,//Du kannst jemanden von Deinem "
        "Tisch werfen,]] der den Betrieb aufhält. In der Runde geht das, wenn das Spiel auf diese "
        f"Person wartet oder ihre Verbindung weg ist und sie dabei {seconds(timers['kick'])} lang "
        "nichts [[getippt//getan]] hat. Zwischen den Runden genügt es, dass sie so lange untätig "
        "ist. Gekickt zu werden zählt wie aufgeben; nur wer seit dem Austeilen gar nichts "
        "[[getippt//getan]] hat, wird nicht gewertet."
    )


def timing(rules: Rules, timers: Mapping[str, float]) -> str:
    kick = timers["kick"]
    return (
        f"Für einen Zug hast Du {seconds(timers['turn'])}. Danach zahlst Du eine offene Strafe "
        "oder ziehst und passt; eine Wahl wird für Dich getroffen. Passiert das "
        f"{TIMES[TIMEOUTS_ALLOWED]}in Folge, bist Du raus.{rules_play.race_times(rules, timers)} "
        f"[[Mit zeit//Unter Tempo]] stellt Ihr {TURN_CHOICES[0]} bis {TURN_CHOICES[-1]} Sekunden "
        "pro Zug ein, und [[tempo gemuetlich//„Gemütlich“]] verlängert Züge und Zeitfenster und "
        "bremst die Bots. Die Uhren stehen, solange niemand aus der Runde verbunden ist, und "
        f"{seconds(RESTART_GRACE)} nach einem Neustart. Will dann jemand anderes an den Tisch, "
        f"endet eine Übungsrunde nach {seconds(kick)} ohne Wertung, eine Runde, die zählt, nach "
        f"{seconds(kick * COUNTED_PATIENCE)}. Nach {seconds(IDLE_ROUND)} ohne Zug endet jede."
    )


def leaderboard(rules: Rules, daily_cap: int) -> str:
    order = f"Pro Tag bringt Dir dieselbe Person höchstens {daily_cap} Punkte ein."
    if rules.scoring.minus:
        order = (
            "Vorn steht, wer pro Runde die wenigsten Minuspunkte hat. Wer noch keine "
            f"{MINUS_RANKING.rounds} Runden oder keine {MINUS_RANKING.opponents} verschiedenen "
            "Gegner hatte, steht hinter den anderen."
        )
    return (
        "Jede Variante hat ihre ewige Bestenliste[[: beste]]. Eine Runde zählt dafür, wenn beim "
        "Austeilen nur Leute mit Konto am Tisch sitzen und keine fremde Hausregel gilt. Die "
        "übrigen kommen auf die Übungsliste[[ (beste uebung)]], vorbereitete Stellungen auf keine. "
        "Endet eine Runde durch Aufgeben, bevor alle zweimal dran waren, ist sie für die "
        f"Aussteiger verloren, bringt dem Sieger auf der Liste aber nichts. {order} Daneben gibt "
        "es [[beste woche, beste monat und beste jahr, und beste staerke ordnet//Listen für Woche, "
        "Monat und Jahr, und eine ordnet]] nach Spielstärke statt nach Fleiß."
    )


def sections(
    rules: Rules, timers: Mapping[str, float], daily_cap: int
) -> dict[str, tuple[str, Message]]:
    """By keyword, each heading and text."""
    marked = {
        "bestenliste": ("Bestenliste", leaderboard(rules, daily_cap)),
        "zeit": ("Zeit", timing(rules, timers)),
        "abend": ("Der Abend", _evening(rules)),
        "aufgeben": ("Aufgeben", LEAVING),
        "rauskicken": ("Rauskicken", kicking(timers)),
        "mischen": ("Mischen", rules_chance.SHUFFLING),
        "nachspielen": ("Nachspielen", rules_chance.REPLAYING),
    }
    return {keyword: (heading, prose(text)) for keyword, (heading, text) in marked.items()}
