"""The duty to lay in German."""

from una.german.words import Clause, Group, HouseWords, Words
from una.houserules.mustlay import rules

WORDS = {
    rules.MUST_LAY: HouseWords(
        "Legepflicht",
        "wer legen kann, darf nicht ziehen",
        "Wer legen kann, darf nicht ziehen. Das gilt auch für eine Karte, die eine Strafe abwehrt.",
        Words(
            clauses={
                Clause.WHEN_TO_DRAW: "Ziehen darfst Du nur, wenn Du nichts legen kannst.",
                Clause.WHEN_TIME_IS_UP: "Danach wird eine passende Karte für Dich gelegt, und nur "
                "ohne eine solche ziehst Du",
            },
            refusals={rules.Why.COULD_LAY: "Hier gilt Legepflicht, und Du kannst legen. {instead}"},
        ),
        group=Group.DRAWING,
    )
}
