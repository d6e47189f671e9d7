"""The excerpts about cards. Copies, points and effects all come from the rule set's data."""

from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from mudlib import Drawing, Message, Screen, Span, counted, fold, listing, styled
from una.engine import Effect, Face, Rules
from una.german.art import Shown, cards_drawn
from una.german.cardwords import MARKS, sort_key, words_for
from una.german.questions import cards

EFFECTS = {
    "skip": "Wer als Nächstes dran wäre, setzt aus.",
    "skip 2": "Die nächsten zwei setzen aus. Zu zweit oder zu dritt bist Du gleich wieder dran.",
    "turn_round": "Die Spielrichtung dreht sich um.",
    "reverse": (
        "Die Spielrichtung dreht sich um. Haben nur zwei noch Karten, bist Du gleich wieder dran."
    ),
    "again": "Du bist gleich noch einmal dran.",
    "owe": "Wer als Nächstes dran ist, muss {cards} ziehen.",
    "dare": "Ehrlich ist das nur, wenn Du die geltende Farbe nicht hast (regel anfechten).",
    "wish": "Du wünschst Dir eine Farbe.",
    "swap": "Du musst Deine Hand mit jemandem tauschen: tausche mit NAME.",
    "may_swap": "Du darfst Deine Hand mit jemandem tauschen: tausche mit NAME, oder tausche nicht. "
    "Hast Du danach nur eine Karte, denk ans Rufen (regel rufen).",
    "rotate": "Alle geben ihre Hand in Spielrichtung einen Platz weiter.",
    "aim": "Jemand Deiner Wahl (wähle NAME) zieht {cards}, verliert aber keinen Zug.",
    "slap": "Sind mindestens drei im Spiel, beginnt die Meldung mit „Hups!“. Dann müssen alle hand "
    "tippen, auch Du. Wer übrig bleibt, zieht 2 Karten; läuft die Zeit ab, trifft es alle, die "
    "noch fehlen. Solange wird weder gelegt noch gezogen. Zu zweit ist es eine gewöhnliche Karte. "
    "Vorsicht vor Täuschungen mit ich (regel bluffen).",
    "pool": "Alle Hände werden gemischt und ab dem nächsten Platz neu verteilt.",
    "swap_one": "Du nimmst jemandem blind eine Karte ab und gibst dafür eine Deiner bisherigen.",
    "refresh": "Deine Hand kommt unter die Ablage, und Du ziehst ebenso viele neue Karten.",
    "force_swap": "Du bestimmst zwei Leute, die ihre Hände tauschen; Du darfst dazugehören.",
    "owe_turned": "Vom Stapel wird aufgedeckt, bis eine Zahl kommt; um so viel wächst die Strafe. "
    "Eine 0 bringt keine Karte, kostet aber den Zug. Das Aufgedeckte kommt unter die Ablage.",
    "bounce": "Eine offene Strafe geht ganz an die Person zurück, die sie zuletzt erhöht hat. Das "
    "geht mit jeder Strafe nur einmal.",
    "faster": "Der Speed steigt um {amount}.",
    "flip": (
        "Beide Stapel werden als Ganzes gewendet, dazu alle Hände. Die Karte, die dabei nach "
        "oben kommt, wirkt nicht; ist sie schwarz, wünschst Du die Farbe. Das gilt auch als "
        "letzte Karte."
    ),
    "owe_until_colour": "Du wünschst Dir eine Farbe. Wer als Nächstes dran ist, zieht, bis diese "
    "Farbe kommt; schwarze Karten zählen dabei nicht.",
    "discard_colour": (
        "Alle Deine Karten dieser Farbe gehen ohne Wirkung mit. So kannst Du auch gewinnen."
    ),
    "backfire": "Zu zweit trifft das Dich selbst, und Du darfst weiterstapeln.",
    "roulette": "Wer als Nächstes dran ist, nennt eine Farbe, zieht, bis sie kommt, und verliert "
    "den Zug. Schwarze Karten zählen nicht. Danach gilt diese Farbe. Stapeln geht damit nicht.",
    "turn_own_power": "Deine Power-Karte wird gewendet.",
    "turn_all_power": "Alle Power-Karten werden gewendet.",
    "all_draw": "Alle anderen ziehen {cards}, verlieren aber keinen Zug.",
    "exchange": "Dein Team tauscht verdeckt je eine Karte, wenn beide noch Karten haben. Hast Du "
    "die Zahl auch ohne Zeichen, legst Du diese hier mit: lege rot 5 weitergabe.",
    "team_turn": "Dein Gegenüber ist dran und muss legen; geht das nicht, ziehst Du 2 Karten. Von "
    "dort geht es weiter. Wartet Dein Gegenüber, ist es eine gewöhnliche Farbwahl.",
    "hit_partner": "Das Gegenüber dieser Person zieht {cards}.",
    "vote": "Eine Verbindung endet. Alle stimmen geheim für jemand anderen (stimme NAME); wer "
    "schweigt, enthält sich. Jede Stimme kostet eine Karte, höchstens 5, aber keinen Zug. Auch "
    "nach der letzten Karte wird abgestimmt, nur nicht über den Sieger.",
    "link": "Du verbindest zwei Leute, gern auch Dich: Zieht eine Seite, zieht die andere ebenso "
    "viele Karten, ohne einen Zug zu verlieren. Es gibt immer nur eine Verbindung.",
    "side_pile": "Vom Stapel wird aufgedeckt, bis eine Farbe kommt. Reihum muss jeder eine Karte "
    "dieser Farbe oder eine schwarze dazulegen, ohne Wirkung. Wer nicht kann, nimmt alles auf (das "
    "zählt nicht als Ziehen), und danach geht es in dieser Farbe weiter. Auch hier wird gerufen, "
    "und eine leere Hand gewinnt. Als letzte Karte beginnt er keinen Stapel.",
}


@frozen
class CardGroup:
    """Faces that share an excerpt: one kind, or the numbers that behave alike."""

    keyword: str
    heading: str
    # With the number of copies of each.
    faces: dict[Face, int]

    @property
    def sample(self) -> Face:
        return next(iter(self.faces))


def card_groups(rules: Rules) -> list[CardGroup]:
    copies = Counter(face for card in rules.deck for face in card.faces)
    grouped: dict[object, dict[Face, int]] = {}
    for face in sorted(copies, key=lambda face: (sort_key(face)[1], sort_key(face))):
        kind = face.kind
        by_value = (
            kind.number is not None
            and kind.points == kind.number
            and (kind.mark or not kind.effects)
        )
        key = (kind.effects, kind.mark) if by_value else kind
        grouped.setdefault(key, {})[face] = copies[face]
    return [_group(faces) for faces in grouped.values()]


def _group(faces: dict[Face, int]) -> CardGroup:
    kind = next(iter(faces)).kind
    numbers = sorted({face.kind.number for face in faces if face.kind.number is not None})
    mark = f" {MARKS[kind.mark][0]}" if kind.mark else ""
    if len(numbers) < 2:
        keyword = f"{kind.shown_as or kind.name} {kind.mark}".strip()
        return CardGroup(keyword, words_for(kind).noun + mark, faces)
    unbroken = numbers == list(range(numbers[0], numbers[-1] + 1))
    span = f"{numbers[0]}-{numbers[-1]}" if unbroken else ", ".join(map(str, numbers))
    return CardGroup(kind.mark or (span if unbroken else "zahlen"), f"Zahlen {span}{mark}", faces)


def _effects(rules: Rules, effects: Sequence[Effect]) -> str:
    texts = [
        EFFECTS.get(f"{e.name} {e.amount}", EFFECTS[e.name]).format(
            cards=cards(e.amount), amount=e.amount
        )
        for e in effects
    ]
    if rules.bluffing.forbidden:
        forbidden = "Erlaubt ist das nur, wenn Du die geltende Farbe nicht hast."
        texts = [forbidden if text == EFFECTS["dare"] else text for text in texts]
    return " ".join(texts)


def copies_line(group: CardGroup) -> str:
    total, kind = sum(group.faces.values()), group.sample.kind
    by_value = len({face.kind.points for face in group.faces}) > 1
    points = "Punkte nach ihrer Zahl" if by_value else counted(kind.points, "1 Punkt", "Punkte")
    colours = {face.colour for face in group.faces}
    each = "jede " * by_value
    per_colour = total // len(group.faces) if by_value else total // len(colours)
    even = len(colours) > 1 and len(set(group.faces.values())) == 1 and not (kind.mark and by_value)
    spread = f" ({each}{per_colour}-mal je Farbe)" * even
    return f"{total}-mal im Spiel{spread}, {points}"


def card_text(rules: Rules, group: CardGroup) -> str:
    face, kind = group.sample, group.sample.kind
    parts = [_effects(rules, kind.effects) or "Ohne besondere Wirkung."]
    if kind.family and rules.stacking:
        parts.append("Wie man kontert, steht in regel stapeln.")
    if kind.transparent:
        parts.append("Die Karte oder der Wunsch darunter gilt weiter.")
    if len(kind.symbols) > 1:
        others = listing(sorted(symbol.capitalize() for symbol in kind.symbols))
        parts.append(f"Zählt beim Legen als {others}.")
    if face.second_colour is not None:
        parts.append("Geflext passt sie über ihre zweite Farbe; danach gilt ihre Hauptfarbe.")
    elif kind.alternative is not None:
        parts.append(f"Geflext gilt stattdessen: {_effects(rules, kind.alternative)}")
    return " ".join(parts)


def card_excerpt(
    rules: Rules, group: CardGroup, screen: Screen, *, art: bool = True
) -> list[Message]:
    heading, copies = group.heading, copies_line(group)
    if not art:
        return [styled(Span(heading, "bold"), f": {copies}."), f"  {card_text(rules, group)}"]
    drawn = cards_drawn([Shown(group.sample)], screen, beside=[heading, *copies.split(", ")])
    return [Drawing(drawn, [f"{heading}: {copies}."]), card_text(rules, group)]


def groups_named(groups: Sequence[CardGroup], keyword: str) -> list[CardGroup]:
    wanted = keyword.replace(" ", "")
    return [
        g
        for g in groups
        if wanted in (g.keyword.replace(" ", ""), fold(g.heading).replace(" ", ""))
    ]
