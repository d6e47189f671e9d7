"""The verbs that set a round up: dealing, bots, the clock and partners."""

from collections.abc import Sequence

from mudlib.games.evening import choices, rounds, seats, votes
from mudlib.games.evening.customs import TEMPOS
from mudlib.games.game import DEFAULT_LEVEL, TURN, AnyGame
from mudlib.games.host import Host
from mudlib.games.hosting import tables_among
from mudlib.games.patience import TURN_CHOICES, in_words
from mudlib.games.verbs.request import Request, at_table, one_named, with_u
from mudlib.games.views import summary, wording
from mudlib.games.views.offers import offers_for
from mudlib.text.hints import Offer, aside, hint, joined
from mudlib.world.faults import Decline, Refusal
from mudlib.world.verbs import Command, forms

_TURN_RANGE = f"{TURN_CHOICES[0]} bis {TURN_CHOICES[-1]}"
_DEAL_USAGE, _DEAL_HELP = "austeilen [ZAHL] [mit bots]", "eine Runde beginnen"
_BESIDE_A_DEAL = ("", "aus", "karten", "die", "bitte", "jetzt", "mit")
_START_WORDS = (*forms("starte", "beginne"), "los", "bereit", "anfangen", "nochmal", "revanche")


def point_the_way(host: Host, command: Command) -> None:
    """For a line that no verb took. A stray `ja` must not end a match, so it only gets a hint."""
    player, sitting = command.player, host.sitting
    if command.words:
        raise Decline
    if command.verb in _START_WORDS and sitting.running is None:
        raise Decline(summary.next_step(host.snapshot, player))
    if command.verb not in ("ja", "ok", "nein") or not sitting.evening.votes:
        raise Decline
    if command.verb != "nein" or sitting.evening.paused:
        raise Refusal(joined(offers_for(host.snapshot, player).notices))
    host.ask(votes.go_on(sitting, player.id), player)


def bot_level(game: AnyGame, words: Sequence[str]) -> str:
    if len(words) > 1 or (words and words[0] not in game.levels):
        levels = (Offer(level.capitalize(), f"bot {level}") for level in game.levels)
        raise Refusal("Diese Stufe gibt es nicht.", *levels)
    return words[0] if words else DEFAULT_LEVEL


@at_table(*with_u("austeilen", *forms("austeile")), usage=_DEAL_USAGE, help=_DEAL_HELP)
def deal(request: Request) -> None:
    sitting, person = request.sitting, request.player.id
    words = [word for word in (w.strip(",.!") for w in request.words) if word not in _BESIDE_A_DEAL]
    rest = [word for word in words if word not in ("bot", "bots")]
    change = rounds.deal if rest == words else seats.deal_with_bots
    request.host.check(change(sitting, person, {}), request.player)
    request.ask(change(sitting, person, sitting.next_game.wishes(rest)))


@at_table(*with_u(*forms("teile")), usage=_DEAL_USAGE, help=_DEAL_HELP)
def deal_split(request: Request) -> None:
    words = [word.rstrip("!.") for word in request.words[:3]]
    if "aus" not in words or (words[1:2] == ["mit"] and words[0] != "aus"):
        raise Decline
    deal(request)


@at_table(
    *with_u("bot"),
    usage="bot [STUFE]",
    help="einen Computergegner holen (zufall, normal, stark); fort: bot weg NAME oder alle",
)
def bot(request: Request) -> None:
    player, words = request.player, request.words
    if "weg" in words:
        _dismiss(request, [word for word in words if word != "weg"])
        return
    level = bot_level(request.sitting.next_game, words)
    if not request.is_seated:
        if player.engaged_with is not None or len(tables_among(player.room.things)) > 1:
            joining = Offer("Platz nehmen", "zocke")
            raise Decline("Nimm erst an einem der Tische Platz.", joining, lead="Das geht mit")
        request.table.sit_down(player)
    request.ask(seats.fetch_bots(request.sitting, player.id, level))


def _dismiss(request: Request, words: Sequence[str]) -> None:
    bots = [seat for seat in request.sitting.evening.seats if seat.bot]
    if request.is_seated:
        if not bots:
            raise Refusal(
                aside("Hier sitzt kein Bot.", "Mit bot holst Du einen.", Offer("Bot holen", "bot"))
            )
        if "alle" not in words:
            bots = [one_named(words, bots, "bot weg NAME") if words else bots[-1]]
    request.ask(seats.dismiss_bots(request.sitting, request.player.id, bots))


@at_table(*with_u("tempo"), usage="tempo [NAME]", help="normal, oder gemütlich für mehr Zeit")
def choose_tempo(request: Request) -> None:
    words, sitting = request.words, request.sitting
    offers = [Offer(name.capitalize(), f"tempo {tempo}") for tempo, name in TEMPOS.items()]
    if not words:
        now = aside(f"Das Tempo ist {TEMPOS[sitting.tempo]}.", "Wählen: tempo NAME", *offers)
        request.player.tell(now, *(f"  {wording.tempo_line(sitting, tempo)}." for tempo in TEMPOS))
    elif len(words) == 1 and words[0] in TEMPOS:
        request.ask(choices.choose_clock(sitting, request.player.id, {"tempo": words[0]}))
    else:
        raise Refusal("Dieses Tempo gibt es nicht.", *offers, lead="Möglich")


@at_table(*with_u("zeit"), usage="zeit [SEKUNDEN]", help=f"die Zeit für einen Zug, {_TURN_RANGE}")
def choose_time(request: Request) -> None:
    words = [word for word in request.words if word not in ("s", "sekunden")]
    sitting, other = request.sitting, Offer("Ändern", "zeit SEKUNDEN")
    if not words:
        now = f"Ein Zug darf {in_words(sitting.seconds[TURN])} dauern."
        request.player.tell(hint(now, other, lead="Ändern"))
    elif " ".join(words) in map(str, TURN_CHOICES):
        request.ask(choices.choose_clock(sitting, request.player.id, {"turn": int(words[0])}))
    else:
        raise Refusal(
            f"Möglich sind {_TURN_RANGE} Sekunden.", Offer("90 Sekunden", "zeit 90"), lead="Etwa"
        )


@at_table(
    *with_u("partner", "partnerin"),
    usage="partner [NAME]",
    help="wo in Paaren gespielt wird: mit wem",
)
def choose_partner(request: Request) -> None:
    player, sitting = request.player, request.sitting
    if not sitting.next_game.has_teams:
        raise Refusal(f"In {sitting.next_game.title} spielt jeder für sich.")
    if not request.words:
        player.tell(
            wording.pairs_line(sitting) or "Die Paare stehen fest, sobald genug Leute sitzen."
        )
        return
    request.require_seat()
    others = [seat for seat in sitting.next_players() if seat.id != player.id]
    partner = one_named(request.words, others, "partner NAME")
    request.ask(choices.choose_partner(sitting, player.id, partner))
