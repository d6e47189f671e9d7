"""The words for all that the engine itself declares. Every rule set starts from them."""

from una.engine.variants import COLOURED, NUMBERED
from una.german import cardwords, questions
from una.german.narrating import narration, refusals
from una.german.narrating.sights import SIGHTS
from una.german.regel import rules_cards, rules_play
from una.german.words import Words

SHARED = Words(
    cards=cardwords.CARDS,
    effects=rules_cards.EFFECTS,
    hints=rules_cards.HINTS,
    policies=rules_play.POLICIES,
    chapters=rules_play.CHAPTERS,
    clauses=rules_play.CLAUSES,
    synonyms=rules_play.SYNONYMS,
    events=narration.EVENTS,
    sights=SIGHTS,
    questions=questions.QUESTIONS,
    refusals=refusals.REFUSALS,
    needs={COLOURED: "Dort gibt es keine Farben.", NUMBERED: "Dort gibt es keine Zahlen."},
)
