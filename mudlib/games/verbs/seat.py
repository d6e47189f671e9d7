"""The verbs about one's seat and the others': sitting out, pausing, handing over, kicking."""

from mudlib.games.evening import hands, seats, votes
from mudlib.games.furniture import premises_of
from mudlib.games.game import DEFAULT_LEVEL
from mudlib.games.verbs.lobby import bot_level
from mudlib.games.verbs.request import Request, at_table, one_named, with_u
from mudlib.games.views.offers import seat_for
from mudlib.text.charsets import fold
from mudlib.text.hints import Offer, hint
from mudlib.world.faults import Decline, Refusal
from mudlib.world.speech import shout
from mudlib.world.verbs import forms

_CANCEL_HELP = "die Runde oder die Partie beenden, wenn alle es tippen"


@at_table(*with_u("afk"), help="ab dem nächsten Austeilen aussetzen; zurück: zocke")
def sit_out(request: Request) -> None:
    request.require_alone()
    request.ask(seats.sit_out(request.sitting, request.player.id))


@at_table(*with_u("pause"), help="Uhren und Bots anhalten, wenn alle es tippen")
def pause(request: Request) -> None:
    request.require_alone()
    request.ask(votes.pause(request.sitting, request.player.id))


@at_table(*with_u("weiter"), help="die Pause beenden, oder eine Bitte ablehnen")
def go_on(request: Request) -> None:
    request.require_alone()
    if not request.is_seated and request.command.verb in request.player.room.ways:
        raise Decline
    try:
        request.host.check(votes.go_on(request.sitting, request.player.id), request.player)
    except Refusal as refusal:
        # It may be meant for something else, such as a replay.
        raise Decline(refusal.why) from None
    request.ask(votes.go_on(request.sitting, request.player.id))


@at_table(*with_u("abbrechen"), help=_CANCEL_HELP)
def cancel(request: Request) -> None:
    request.require_alone()
    request.ask(votes.cancel(request.sitting, request.player.id))


@at_table("brich", "breche", usage="abbrechen", help=_CANCEL_HELP)
def cancel_split(request: Request) -> None:
    if not request.is_particle("ab"):
        raise Decline
    request.ask(votes.cancel(request.sitting, request.player.id))


@at_table(
    *with_u("weitergeben", *forms("weitergebe")),
    usage="weitergeben NAME",
    help="Deinen Platz mitten in der Runde übergeben; auch: weitergeben bot",
)
def hand_over(request: Request) -> None:
    player, sitting = request.player, request.sitting
    words = [
        word for word in request.words if word not in ("an", "weiter", "karten", "die", "einen")
    ]
    if not sitting.plays(player.id) or words[:1] == ["bot"]:
        level = bot_level(sitting.game, words[1:]) if words[:1] == ["bot"] else DEFAULT_LEVEL
        request.ask(hands.hand_to_bot(sitting, player.id, level))
        return
    others = {other.id: other for other in player.room.players if other is not player}
    heir = one_named(words, [*map(seat_for, others.values())], "weitergeben NAME")
    is_free = others[heir.id].engaged_with is None or sitting.seat_of(heir.id) is not None
    if not is_free or sitting.plays(heir.id):
        raise Refusal(f"{heir.name} spielt schon. Such jemanden aus, der nur zusieht.")
    request.ask(hands.offer(sitting, player.id, heir))


@at_table(*with_u("gib", *forms("gebe")))
def hand_over_split(request: Request) -> None:
    if "weiter" not in request.words or not request.sitting.plays(request.player.id):
        raise Decline
    hand_over(request)


@at_table(*with_u(*forms("kicke", "rauskicke")), usage="kicke NAME", help="Untätige hinauswerfen")
def kick(request: Request) -> None:
    player, sitting = request.player, request.sitting
    request.require_seat()
    if request.words in (["mich"], [fold(player.name)]):
        raise Refusal("", Offer("Aufgeben", "aufgeben"), lead="Du selbst gehst mit")
    others = [seat for seat in sitting.evening.seats if seat.id != player.id]
    request.ask(hands.kick(sitting, player.id, one_named(request.words, others, "kicke NAME")))


@at_table(*forms("suche"), help="alle, die gerade nicht spielen, an diesen Tisch rufen")
def seek(request: Request) -> None:
    player, table, sitting = request.player, request.table, request.sitting
    request.require_seat()
    if request.words not in ([], ["mitspieler"], ["leute"]):
        raise Decline
    room, title = player.room, sitting.next_game.full_title
    if not premises_of(table).may_seek:
        opening = Offer("Für alle öffnen", "oeffentlich")
        raise Refusal("Hier kommt nur herein, wer eingeladen ist.", opening, lead="Für alle öffnen")
    if len(sitting.people) >= sitting.next_game.seats[-1]:
        raise Refusal("Der Tisch ist schon voll.")
    call = f"{player.name} sucht Leute für {title} {table.name.at} ({room.name})."
    reached = shout(
        player,
        hint(call, Offer("Tische", "tische"), lead="Den Weg zeigt"),
        f"Du suchst Leute für {title}.",
        to=lambda other: other.engaged_with is None and room.admits(other),
    )
    if not reached:
        player.tell("Gerade ist niemand da, der das hört.")
