"""What `regel` says about the table itself."""

from collections.abc import Mapping

from mudlib import Message, prose
from mudlib.games.lists.boards import MINUS_RANKING
from mudlib.games.patience import (
    LONGEST_PAUSE,
    SEAT_WAITS,
    STAND_IN_AFTER,
    TIMEOUTS_IN_A_ROW,
    TURN_CHOICES,
)
from una.engine import Rules
from una.german.regel import rules_chance, rules_play
from una.german.vocabulary import TIMES, seconds
from una.german.words import Clause, words_of

LEAVING = (
    "[[Mit aufgeben//Wenn Du aufgibst,]] verlierst Du die Runde: Deine Karten zählen für den "
    "Sieger, und die anderen spielen weiter.[[ Würdiger ist weitergeben NAME oder weitergeben bot. "
    "Eine Niederlage bleibt dann Deine; ein Sieg gehört dem, der übernimmt.]]"
)
STAND_IN = (
    f"Wartet das Spiel {seconds(STAND_IN_AFTER)} auf jemanden ohne Verbindung, oder läuft Deine "
    f"Zeit {TIMES[TIMEOUTS_IN_A_ROW]}in Folge ab, spielt eine Vertretung weiter. Das Ergebnis "
    "bleibt Deines, und sobald Du zurückkommst oder ziehst, spielst Du wieder selbst. Zwischen "
    f"den Runden wartet Dein Platz {seconds(SEAT_WAITS)}."
)


def _evening(rules: Rules) -> str:
    sitting_out = (
        " Eine Partie gewinnt nur, wer die meisten ihrer Runden mitgespielt hat."
        if rules.scoring.minus
        else ""
    )
    return (
        "Deine Siege und Punkte bleiben Dir, auch wenn Du zwischendurch aufstehst. Wer dazukommt, "
        "bestimmt nach der ersten Runde mit, und kommt in eine Partie nur auf Einladung. "
        f"Eine Pause[[ (pause)]] von bis zu {seconds(LONGEST_PAUSE)} braucht alle Verbundenen, ein "
        "Abbruch[[ (abbrechen)]] alle, die mitspielen: Wer weg ist, hat nicht zugestimmt."
        f"{sitting_out}"
    )


def kicking(timers: Mapping[str, float]) -> str:
    return (
        f"Wer das Spiel {seconds(timers['kick'])} aufhält, kann hinausgeworfen werden[[ (kicke "
        "NAME)]] und verliert die Runde. Würde das die Runde entscheiden, oder fehlt nur die "
        "Verbindung, übernimmt stattdessen die Vertretung."
    )


def timing(rules: Rules, timers: Mapping[str, float]) -> str:
    return (
        f"Für einen Zug hast Du {seconds(timers['turn'])}. "
        f"{words_of(rules).clauses[Clause.WHEN_TIME_IS_UP]}; eine Wahl wird für Dich getroffen."
        f"{rules_play.race_times(rules, timers)} [[Mit zeit//Unter Tempo]] stellt Ihr "
        f"{TURN_CHOICES[0]} bis {TURN_CHOICES[-1]} Sekunden pro Zug ein, und [[tempo "
        "gemuetlich//„Gemütlich“]] verlängert alles und bremst die Bots. Kürzer wird die Zeit "
        "nur, wenn alle es wollen; im Hinterzimmer entscheidet der Gastgeber."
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
        f"Aussteiger verloren, bringt dem Sieger aber nichts. {order} Daneben gibt "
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
        "vertretung": ("Vertretung", STAND_IN),
        "abend": ("Der Abend", _evening(rules)),
        "aufgeben": ("Aufgeben", LEAVING),
        "rauskicken": ("Rauskicken", kicking(timers)),
        "mischen": ("Mischen", rules_chance.SHUFFLING),
        "nachspielen": ("Nachspielen", rules_chance.REPLAYING),
    }
    return {keyword: (heading, prose(text)) for keyword, (heading, text) in marked.items()}
