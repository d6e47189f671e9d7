"""The verbs that make a move, at the card table and in the lesson."""

from mudlib import Decline, Offer, Refusal, forms
from mudlib.games.verbs.basic import MOVES
from mudlib.games.verbs.request import Request, at_table, with_u
from una import catalogue
from una.engine import Move, Refused, Why
from una.engine.moves import CALL, CHALLENGE, DRAW, LAY, PASS, THROW
from una.german.colours import COLOURS
from una.german.narrating import prompts
from una.german.narrating.refusals import explain
from una.german.parsing import moveparser
from una.german.parsing.names import CALLS, OF_CARDS

_OF_PENALTIES = (
    "strafe", "strafkarte", "strafkarten", "ziehkarte", "plus", "zwei", "drei", "vier", "fuenf",
    "sechs", "acht", "zehn", *(f"{sign}{count}" for sign in ("", "+") for count in range(1, 100)),
)  # fmt: skip
_FIRST_PERSON = ("lege", "ziehe", "passe", "werfe", "fechte", "wuensche", "tausche", "waehle")


def _simple(request: Request, verb: str) -> None:
    request.own_view()
    request.expect_only(*OF_CARDS, *CALLS, *_OF_PENALTIES, "e")
    request.move(Move(verb, call=verb == DRAW and any(word in CALLS for word in request.words)))


def _answer(request: Request, verb: str, *, shared: bool = False) -> None:
    """A `shared` verb means something else too, so it steps back when nothing is asked."""
    scene = request.own_view()
    question = scene.view.question
    if shared and (question is None or not question.options):
        raise Decline(explain(scene, Move(verb), Refused(Why.NO_QUESTION)))
    words = [word for word in request.words if word != "weiter"]
    request.move(moveparser.parse_answer(scene, verb, words))


@at_table(
    *with_u(*forms("lege", "spiele"), "ablegen"),
    usage="lege KARTE",
    help="eine Karte ablegen; die Karte allein genügt auch: rot 5",
    section=MOVES,
)
def lay(request: Request) -> None:
    if request.words[-1:] == ["hin"] and not request.is_seated:
        raise Decline
    request.move(moveparser.parse_play(request.own_view(), LAY, request.words))


@at_table(*with_u(*forms("ziehe")), help="eine Karte oder die ganze Strafe ziehen", section=MOVES)
def draw(request: Request) -> None:
    _simple(request, DRAW)


@at_table(*with_u(*forms("passe")), help="nach dem Ziehen nicht legen", section=MOVES)
def pass_turn(request: Request) -> None:
    _simple(request, PASS)


@at_table(
    *with_u(*forms("werfe", "einwerfe", "zwischenwerfe"), "wirf"),
    usage="werfe [KARTE]",
    help="die gleiche Karte außer der Reihe einwerfen",
    section=MOVES,
)
def throw(request: Request) -> None:
    request.move(moveparser.parse_play(request.own_view(), THROW, request.words))


@at_table(
    *with_u("anfechten", *forms("anfechte", "fechte"), "ficht", "anzweifeln"),
    help="eine Ziehkarte anzweifeln",
    section=MOVES,
)
def challenge(request: Request) -> None:
    _simple(request, CHALLENGE)


@at_table(*CALLS, help="die letzte Karte ankündigen; auch: rufe una", section=MOVES)
def call(request: Request) -> None:
    _simple(request, CALL)


@at_table(*forms("rufe"))
def call_aloud(request: Request) -> None:
    if " ".join(request.words).rstrip("!.") not in CALLS or not request.is_seated:
        raise Decline
    try:
        _simple(request, CALL)
    except Decline as declined:
        # Or the whole house would hear it.
        raise Refusal(declined.hint) from None


@at_table(
    *with_u(*forms("ertappe", "bestrafe")),
    usage="ertappe [NAME]",
    help="wenn jemand die letzte Karte nicht angekündigt hat; auch: bestrafe",
    section=MOVES,
)
def catch(request: Request) -> None:
    request.move(moveparser.parse_catch(request.own_view(), request.words))


@at_table(
    *with_u(*forms("wünsche")), usage="wünsche FARBE", help="eine Farbe wählen", section=MOVES
)
def wish(request: Request) -> None:
    _answer(request, "wuensche")


@at_table(
    *with_u(*forms("tausche")),
    usage="tausche mit NAME",
    help="die Karten tauschen; wo Du nicht musst, auch: tausche nicht",
    section=MOVES,
)
def swap(request: Request) -> None:
    _answer(request, "tausche")


@at_table(*with_u(*forms("wähle")), usage="wähle NAME", help="jemanden bestimmen", section=MOVES)
def choose(request: Request) -> None:
    _answer(request, "waehle")


@at_table(*with_u(*forms("stimme")), usage="stimme NAME", help="geheim abstimmen", section=MOVES)
def vote(request: Request) -> None:
    _answer(request, "stimme")


@at_table(
    *with_u("gib", *forms("gebe")), usage="gib KARTE", help="eine Karte hergeben", section=MOVES
)
def give(request: Request) -> None:
    if not request.is_seated:
        raise Decline
    _answer(request, "gib", shared=True)


@at_table(
    *with_u(*catalogue.OWN_VERBS),
    help="auf den Stapel schlagen, wo die Regeln das kennen; sonst Deine Karten",
    section=MOVES,
)
def own_move(request: Request) -> None:
    scene, typed = request.view(), request.command.verb
    request.expect_only(*OF_CARDS)
    word = typed if typed in catalogue.OWN_VERBS else typed[1:]
    if scene.seat is not None and (move := moveparser.own_move(scene, word)) is not None:
        request.move(move)
    else:
        request.player.tell(*prompts.show_cards(scene, request.player.screen))


@at_table(*forms("schlage"), usage="hand", help="auf den Stapel schlagen", section=MOVES)
def slap(request: Request) -> None:
    if not request.is_seated or (move := moveparser.own_move(request.own_view(), "hand")) is None:
        raise Decline
    request.expect_only(*OF_CARDS, "mit")
    request.move(move)


@at_table("ich")
def announce(request: Request) -> None:
    """An emote is in the third person, so `ich ziehe` is meant as a move, unless it is a feint."""
    words = request.words
    if not words or words[0] not in _FIRST_PERSON or not request.is_seated:
        raise Decline
    is_playing = request.sitting.plays(request.player.id)
    if not is_playing or moveparser.parse_feint(request.view(), request.command.text):
        raise Decline
    raise Refusal("Mit „ich“ davor ist das kein Zug.", Offer("So spielen", " ".join(words)))


@at_table(*filter(None, COLOURS), usage="lege KARTE", help="eine Karte ablegen", section=MOVES)
def bare(request: Request) -> None:
    """A card or an answer without a verb."""
    move = moveparser.parse_bare(request.own_view(), [request.command.verb, *request.words])
    if move is not None:
        request.move(move)
    elif request.words:
        raise Decline
    else:
        _answer(request._replace(words=[request.command.verb]), "wuensche", shared=True)
