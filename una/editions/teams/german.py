"""Teams in German."""

from una.editions.teams import rules
from una.german.cardwords import CardWords, Mark
from una.german.scene import Scene
from una.german.shapes import Moment, Token
from una.german.vocabulary import cards
from una.german.voice import Voice
from una.german.words import Chapter, EditionWords, QuestionWords, Words, seen, told

_TEAMS = (
    "Wer sich gegenübersitzt, bildet ein Team; [[mit partner NAME suchst Du Dir vor der Runde "
    "jemanden aus//vor der Runde kannst Du Dir jemanden aussuchen]]. Zu Beginn tauscht jedes Team "
    "verdeckt eine Karte[[: gib KARTE]]. Ihr gewinnt erst, wenn beide Hände leer sind, und beide "
    "bekommen die Punkte aller anderen Hände. Wer leer ist, bekommt vom Gegenüber die Hälfte der "
    "Hand, abgerundet und Karte für Karte ausgesucht. Liegt dort nur eine Karte, wartest Du ohne "
    "eigene Züge, bis Dein Gegenüber zieht und teilt oder Du selbst ziehen musst: Aussetzen, +2 "
    "und Team +4 treffen auch Wartende. Du darfst für Dein Gegenüber UNO rufen, es aber nicht "
    "bestrafen. Geht jemand ohne Nachfolge, ist das ganze Team raus."
)


def _summoned(v: Voice, e: rules.Summoned) -> str:
    return f"{'' if v.brief else 'Teamzug: '}{v.does(e.partner, 'musst', 'muss')} legen."


def _waits(v: Voice, e: rules.Waits) -> str:
    waits = v.pick(e.seat, "wartest auf Dein", "wartet auf das")
    return f"{v.does(e.seat, 'hast', 'hat')} keine Karte mehr und {waits} Team."


def _halving(v: Voice, e: rules.Halving) -> str:
    return (
        f"{v.does(e.partner, 'hast', 'hat')} keine Karte und "
        f"{v.pick(e.partner, 'bekommst', 'bekommt')} {cards(e.count)} von {v.dat(e.seat)}."
    )


def _mate(scene: Scene, seat: int | None) -> int:
    assert seat is not None
    return next(other for other in scene.rules.team(seat, len(scene.names)) if other != seat)


def _own_mate(scene: Scene) -> int:
    return _mate(scene, scene.seat)


def _hand_over(scene: Scene) -> str:
    view = scene.view
    assert view.question is not None
    mate, due = _mate(scene, view.question.seat), view.question.amount
    if view.counts[mate]:
        return f"Gib {scene.names[mate]} noch {cards(due)}"
    return f"Gib {scene.names[mate]} {cards(due)}{', eine nach der anderen' if due > 1 else ''}"


def _team(scene: Scene, seat: int) -> list[str]:
    team = Token(f"Team {scene.view.extras['teams'][seat]}", "spoken")
    return [team, "wartet"] if scene.view.counts[seat] == 0 else [team]


WORDS = EditionWords(
    "Teams",
    "zu zweit gewinnen",
    Words(
        cards={
            "teamzug": CardWords("der Teamzug", "teamzug", "o   o;|-->|;^   ^", (), "↷", "Teamzug"),
            "team +4": CardWords(
                "die Team +4", "team+4", "o   o;+4 +2;^   ^", ("+4",), "+4", "Team"
            ),
        },
        marks={"weitergabe": Mark("mit Weitergabe", "weiter")},
        effects={
            rules.exchange: "Dein Team tauscht verdeckt je eine Karte, wenn beide noch Karten "
            "haben.",
            rules.team_turn: "Dein Gegenüber ist dran und muss legen; geht das nicht, ziehst Du "
            f"{cards(rules.LET_DOWN_PENALTY)}. Von dort geht es weiter. Wartet Dein Gegenüber, ist "
            "es eine gewöhnliche Farbwahl.",
            rules.hit_partner: "Wer der getroffenen Person gegenübersitzt, zieht {cards}.",
        },
        hints={
            rules.exchange: "Hast Du die Zahl auch ohne Zeichen, legst Du diese hier mit: lege rot "
            "5 weitergabe."
        },
        chapters={"teams": Chapter("Die Teams", _TEAMS)},
        synonyms={"partner": "teams"},
        events={
            **told(rules.Summoned, _summoned),
            **told(rules.LetDown, lambda v, e: f"{v.does(e.seat, 'kannst', 'kann')} nicht legen."),
            **told(rules.Waits, _waits),
            **told(rules.Halving, _halving),
        },
        sights=seen(rules.Summoned, lambda s, e: [Moment("word", e.partner, "Teamzug!")]),
        questions={
            rules.EXCHANGE: QuestionWords(
                "gib",
                "Wähle verdeckt eine Karte für den Tausch im Team",
                "wählt noch eine Karte zum Tauschen",
                "wählen Karten zum Tauschen",
                taker=_own_mate,
            ),
            rules.HAND_OVER: QuestionWords(
                "gib", _hand_over, "sucht Karten für das Team aus", taker=_own_mate
            ),
        },
        refusals={
            rules.Why.MUST_LAY: "Nach einem Teamzug musst Du legen, wenn Du kannst. {instead}"
        },
        seat_notes=(_team,),
        by_name={"teams": lambda teams, names: dict(zip(names, teams, strict=True))},
    ),
)
