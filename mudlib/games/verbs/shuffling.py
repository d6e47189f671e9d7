"""The verbs of a game with a sealed shuffle."""

from datetime import UTC, datetime

from mudlib.games.evening import sealing
from mudlib.games.evening.happenings import Act
from mudlib.games.records.document import shares_in
from mudlib.games.records.notes import seal_lines
from mudlib.games.records.seal import Share
from mudlib.games.verbs.request import Request, at_table, with_u
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Message
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import Player
from mudlib.world.speech import require_voice
from mudlib.world.verbs import expect_no_more, forms

LONGEST_WORD = 40
_BESIDE = ("", "die", "den", "der", "vom", "karten", "stapel", "ab", "bitte", "mal", "neu")


def _give(request: Request, act: Act, word: str) -> None:
    player = request.player
    share = Share(player.id, player.name, word, signed=act is Act.SHUFFLED_WITH)
    request.ask(sealing.shuffle(request.sitting, act, share))


def _moment(request: Request) -> str:
    """Without a word, the share is when they did it."""
    now = datetime.fromtimestamp(request.player.world.now(), UTC).astimezone()
    return f"{now:%H:%M:%S},{now.microsecond // 1000:03}"


def _said(request: Request) -> list[str]:
    return [word for word in request.words if word.strip(",.!") not in _BESIDE]


@at_table(*with_u(*forms("mische")), usage="mische [WORT]", help="vor der Runde mitmischen")
def shuffle(request: Request) -> None:
    if not _said(request):
        _give(request, Act.SHUFFLED, f"gemischt um {_moment(request)}")
        return
    require_voice(request.player)
    typed = request.command.text.split()
    word = " ".join(typed[: len(request.words)])
    if len(word) > LONGEST_WORD:
        raise Refusal(f"Zum Mischen genügen {LONGEST_WORD} Zeichen; das sind zu viele.")
    _give(request, Act.SHUFFLED_WITH, word)


@at_table(*with_u("abheben", *forms("abhebe", "hebe")), help="vor der Runde vom Stapel abheben")
def cut(request: Request) -> None:
    if "auf" in request.words:
        raise Decline("", Offer("Aufheben", "nimm DING"), lead="Etwas aufheben kannst Du mit")
    expect_no_more(_said(request), "abheben")
    _give(request, Act.CUT, f"abgehoben um {_moment(request)}")


def _shown(share: Share, reader: Player) -> str:
    author = reader.world.player(share.person)
    if not share.signed:
        return f"{share.word} ({'Zufall aus dem Browser von ' * share.unasked}{share.name})"
    return share.text if author is None or reader.hears(author) else f"{share.name}: …"


@at_table(*with_u("siegel"), help="das Siegel, mit dem sich das Mischen prüfen lässt")
def show_seal(request: Request) -> None:
    expect_no_more(request.words, "siegel")
    player, host = request.player, request.host
    lines: list[Message]
    if (play := host.sitting.running) is None:
        host.check(sealing.any_seal(host.sitting), player)
        host.seal_up()
        seal = host.sitting.next_seal()
        shares = [_shown(share, player) for share in seal.shares]
        lines = seal_lines(seal.shown, shares, "Siegel der nächsten Runde:")
    elif (trail := play.round.trail) is None:
        raise Refusal("Diese Runde wurde noch ohne Siegel ausgeteilt. Die nächste hat eines.")
    else:
        record = player.world.records.get(number := play.round.number)
        shares = shares_in(record) if record else []
        lines = seal_lines(trail.seal, shares, f"Siegel der Runde {number}:")
    why = hint("", Offer("Erklärung", "regel mischen"), lead="Wozu das gut ist, sagt")
    player.page(*lines, why)
