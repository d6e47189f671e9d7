"""What a figure answers to which words."""

import re
from collections.abc import Mapping

from mudlib import Complain, Refusal, capital, fold
from mudlib.things.texts import check_printable

MOST_ANSWERS, MOST_ON_OFFER = 100, 8
# Stands for the words of a question that nothing else fits.
ANYTHING = "*"


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))


def _normal(cues: str) -> str:
    normal = (ANYTHING if cue.strip() == ANYTHING else _words(cue) for cue in cues.split(","))
    return ", ".join(filter(None, normal))


def checked(answers: object, complain: Complain) -> dict[str, str]:
    if not isinstance(answers, dict) or len(answers) > MOST_ANSWERS:
        example = 'etwa { "bier, pils" = "Kommt sofort!" }'
        complain("answers", f"Hier gehören bis zu {MOST_ANSWERS} Antworten hin, {example}.")
        return {}
    good: dict[str, str] = {}
    for cues, answer in answers.items():
        if not _normal(cues) or not isinstance(answer, str) or not answer.strip():
            complain("answers", f"Bei „{cues}“ fehlt vorn das Stichwort oder hinten der Text.")
        elif _normal(cues) in good:
            complain("answers", f"„{cues}“ steht doppelt da.")
        else:
            good[_normal(cues)] = " ".join(answer.split())
    check_printable("".join(good.values()), "answers", complain)
    return good


def typed(text: str, current: object) -> dict[str, str | None]:
    """`bier, pils: Kommt sofort!` adds or replaces an answer; without a text it goes."""
    cues, colon, answer = text.partition(":")
    if not colon or not _normal(cues):
        raise Refusal("Schreibe die Stichworte, einen Doppelpunkt und die Antwort: bier: Prost!")
    return {_normal(cues): answer.strip() or None}


def shown(answers: Mapping[str, str]) -> str:
    return " | ".join(f"{cues}: {answer}" for cues, answer in answers.items() if answer) or "keine"


def fitting(answers: Mapping[str, str], text: str) -> str | None:
    """The answer with the longest cue that stands in the text as whole words."""
    said = f" {_words(text)} "
    found = {c: a for cues, a in answers.items() for c in cues.split(", ") if f" {c} " in said}
    return found[max(found, key=len)] if found else None


def fallback(answers: Mapping[str, str]) -> str | None:
    return next((a for cues, a in answers.items() if ANYTHING in cues.split(", ")), None)


def on_offer(answers: Mapping[str, str]) -> list[str]:
    """The cues that the fallback names, which keeps the others secret; else each answer's first."""
    named = [word for word in re.findall(r"\w+", fallback(answers) or "") if fitting(answers, word)]
    firsts = [capital(cues.split(", ")[0]) for cues in answers if not cues.startswith(ANYTHING)]
    return list(dict.fromkeys(named or firsts))[:MOST_ON_OFFER]
