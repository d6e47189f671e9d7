"""Una in German."""

from una.editions.una import rules
from una.editions.una.lesson import LESSON
from una.german.cardwords import HANDS, CardWords
from una.german.questions import SEEKS_A_TRADE
from una.german.words import EditionWords, QuestionWords, Words

WORDS = EditionWords(
    "Una",
    "Einwerfen, auf die 9 schlagen, bluffen",
    Words(
        cards={
            "una": CardWords(
                "die Una-Karte", "una", HANDS, ("uno", "tauschen", "tausch"), "Una", "Tausch"
            )
        },
        effects={rules.may_swap: "Du darfst Deine Hand mit jemandem tauschen."},
        hints={
            rules.may_swap: "Zum Tauschen tippst Du: tausche mit NAME, sonst: tausche nicht. Hast "
            "Du danach nur eine Karte, denk ans Rufen (regel rufen)."
        },
        policies={
            rules.THROWN_TOGETHER: "Gleiche Karten legst Du [[mit lege zweimal rot 5 ]]auf einmal, "
            "[[ebenso mit dreimal und viermal//bis zu vier]]. Dabei addieren sich Strafen, die "
            "Richtung wechselt jedes Mal, alles andere geschieht einmal."
        },
        questions={
            rules.OFFERED_SWAP: QuestionWords(
                "tausche mit",
                "Du darfst Deine Hand tauschen",
                SEEKS_A_TRADE,
                label="Nicht tauschen",
            )
        },
    ),
    lesson=LESSON,
)
