"""Party in German."""

from mudlib import capital, counted, listing
from una.editions.party import rules
from una.german.cardwords import CardWords
from una.german.colours import colour_noun
from una.german.scene import Scene
from una.german.shapes import Exhibit, Moment, Passing, Token
from una.german.vocabulary import cards
from una.german.voice import Voice
from una.german.words import PROVISIONAL, EditionWords, QuestionWords, Words, seen, told


def _counted(v: Voice, e: rules.Counted) -> str:
    return "Die Stimmen sind ausgezählt." if e.votes else "Alle enthalten sich."


def _voted_for(v: Voice, e: rules.VotedFor) -> str:
    return f"{capital(counted(e.votes, 'eine Stimme', 'Stimmen'))} für {v.acc(e.seat)}."


def _linked(v: Voice, e: rules.Linked) -> str:
    return f"{v.together((e.seat, e.other), 'seid', 'sind')} jetzt verbunden."


def _unlinked(v: Voice, e: rules.Unlinked) -> str:
    return f"{v.together((e.seat, e.other), 'seid', 'sind')} nicht mehr verbunden."


def _side_opened(v: Voice, e: rules.SideOpened) -> str:
    turned = v.listed(e.cards, sort=False)
    return f"Der Nebenstapel beginnt mit: {turned}. Er verlangt {colour_noun(e.colour)}."


def _side_laid(v: Voice, e: rules.SideLaid) -> str:
    return f"{v.does(e.seat, 'legst', 'legt')} {v.one_card(e.cards)} auf den Nebenstapel."


def _side_taken(v: Voice, e: rules.SideTaken) -> str:
    return (
        f"{v.does(e.seat, 'kannst', 'kann')} nicht und {v.pick(e.seat, 'nimmst', 'nimmt')} den "
        f"Nebenstapel: {cards(e.count)}. Weiter geht es mit {colour_noun(e.colour)}."
    )


def _link_note(scene: Scene, seat: int) -> list[str]:
    return [Token("verbunden", "chain")] if seat in scene.view.extras["link"] else []


def _table_notes(scene: Scene) -> list[str]:
    extras = scene.view.extras
    notes: list[str] = []
    if extras["link"]:
        linked = listing(scene.names[seat] for seat in extras["link"])
        notes.append(Token(f"Verbunden sind {linked}.", "spoken"))
    if held := extras["side_pile"]:
        words = f"Der Nebenstapel hat {cards(held)}."
        notes.append(Token(words, "pile", "Nebenstapel", scene.view.colour, held))
    return notes


WORDS = EditionWords(
    "Party",
    "Abstimmungen und Nebenstapel für viele",
    Words(
        cards={
            "abstimmung": CardWords("die Abstimmung", "wahl", "[x] o;[ ] o;[ ] o", (), "✗", "Wahl"),
            "nebenstapel": CardWords(
                "der Nebenstapel", "neben", ".-. .-.;|#| |?|;'-' '-'", (), "▯▯", "Stapel"
            ),
            "verbindung": CardWords(
                "die Verbindung", "kette", "o   o;|=8=|;^   ^", (), "∞", "Kette"
            ),
        },
        effects={
            rules.vote: "Eine Verbindung endet. Alle stimmen geheim für jemand anderen; wer "
            "schweigt, enthält sich. Jede Stimme kostet eine Karte, höchstens "
            f"{rules.MOST_CARDS_BY_VOTE}, aber keinen Zug. Auch nach der letzten Karte wird "
            "abgestimmt, nur nicht über den Sieger.",
            rules.link: "Du verbindest zwei Leute, gern auch Dich: Zieht eine Seite, zieht die "
            "andere ebenso viele Karten, ohne einen Zug zu verlieren. Es gibt immer nur eine "
            "Verbindung.",
            rules.side_pile: "Vom Stapel wird aufgedeckt, bis eine Farbe kommt. Reihum muss jeder "
            "eine Karte dieser Farbe oder eine schwarze dazulegen, ohne Wirkung. Wer nicht kann, "
            "nimmt alles auf (das zählt nicht als Ziehen), und danach geht es in dieser Farbe "
            "weiter. Auch hier wird gerufen, und eine leere Hand gewinnt. Als letzte Karte beginnt "
            "er keinen Stapel.",
        },
        hints={
            rules.vote: "Zum Abstimmen tippst Du: stimme NAME.",
            rules.link: "Zum Verbinden tippst Du: wähle NAME.",
        },
        deck_remarks=(PROVISIONAL,),
        events={
            **told(rules.Counted, _counted),
            **told(rules.VotedFor, _voted_for),
            **told(rules.Linked, _linked),
            **told(rules.Unlinked, _unlinked),
            **told(rules.SideOpened, _side_opened),
            **told(rules.SideLaid, _side_laid),
            **told(rules.SideTaken, _side_taken),
        },
        sights={
            **seen(
                rules.Counted,
                lambda s, e: [Exhibit("Die Stimmen" if e.votes else "Alle enthalten sich.")],
            ),
            **seen(rules.VotedFor, lambda s, e: [Exhibit(tally=((e.seat, e.votes),))]),
            **seen(rules.Linked, lambda s, e: [Moment("word", None, "Verbunden!")]),
            **seen(rules.SideOpened, lambda s, e: [Moment("word", None, "Nebenstapel!")]),
            **seen(rules.SideLaid, lambda s, e: [Passing(e.seat, None)]),
            **seen(rules.SideTaken, lambda s, e: [Moment("hit", e.seat, f"+{e.count}")]),
        },
        causes={rules.LINKED: "wegen der Verbindung"},
        questions={
            rules.VOTE: QuestionWords(
                "stimme",
                "Abstimmung! Wähle geheim, wer ziehen soll",
                "stimmt noch ab",
                "stimmen ab",
            ),
            rules.LINK: QuestionWords(
                "waehle",
                "Wen verbindest Du? Bestimme die {nth} Person",
                "bestimmt, wer verbunden wird",
            ),
            rules.SIDE_PILE: QuestionWords(
                "lege",
                lambda scene: (
                    f"Nebenstapel! Lege {colour_noun(scene.view.colour)} oder Schwarz dazu"
                ),
                "ist am Nebenstapel dran",
            ),
        },
        seat_notes=(_link_note,),
        table_notes=(_table_notes,),
        by_name={"link": lambda seats, names: [names[seat] for seat in seats]},
    ),
)
