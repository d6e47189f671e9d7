"""Saying, emoting, telling and ignoring."""

from functools import partial

from mudlib.commands.registry import misused, person_among, required_text, standard
from mudlib.text.charsets import fold
from mudlib.text.german import listing
from mudlib.world.players import Player
from mudlib.world.verbs import Command, Decline, Refusal, forms

MOST_IGNORED = 100


def _speaker(command: Command) -> Player:
    if command.player.muted:
        raise Refusal("Ein Admin hat Dich stummgeschaltet. Spielen kannst Du weiterhin.")
    return command.player


@standard(*forms("sage"), "'", usage="sag TEXT", help="etwas zu allen im Raum sagen")
def say(command: Command) -> None:
    speaker, text = _speaker(command), required_text(command)
    heard = f"{speaker.name} sagt: {text}"
    for listener in speaker.room.players:
        if listener is speaker:
            listener.tell(f"Du sagst: {text}")
        elif listener.hears(speaker):
            listener.tell(heard)


@standard("ich", "emote", ":", usage="ich TEXT", help="etwas tun, etwa: ich grinst.")
def emote(command: Command) -> None:
    actor, text = _speaker(command), required_text(command)
    engaged = actor.engaged_with
    if engaged is not None:
        actor.world.guard(engaged, partial(engaged.on_emote, actor, text))
    for listener in actor.room.players:
        # In a game an emote can be a move, so fellow players always see it.
        if listener.hears(actor) or (engaged is not None and listener.engaged_with is engaged):
            listener.tell(f"{actor.name} {text}")


@standard(*forms("teile"), usage="teile NAME mit TEXT", help="jemandem etwas mitteilen, egal wo")
def tell(command: Command) -> None:
    parts = command.text.split(None, 2)
    if len(parts) < 3 or fold(parts[1]).rstrip(":") != "mit" or fold(parts[0]) == "aus":
        raise Decline(str(misused(command)))
    speaker, world = _speaker(command), command.player.world
    listener = world.player_named(parts[0]) or person_among(world.players.values(), fold(parts[0]))
    if listener is None:
        raise Refusal("Niemand mit diesem Namen ist da. Mit wer siehst Du alle.")
    speaker.tell(f"Du teilst {listener.name} mit: {parts[2]}")
    if listener.hears(speaker):
        listener.tell(f"{speaker.name} teilt Dir mit: {parts[2]}")


@standard(
    *forms("ignoriere"), usage="ignoriere NAME", help="jemanden nicht mehr hören, oder wieder"
)
def ignore(command: Command) -> None:
    player, words = command.player, command.words
    accounts = player.world.accounts
    ignored = {a.id: a.name for a in map(accounts.by_id, player.preferences.ignored) if a}
    if not words:
        player.tell(f"Du ignorierst {listing(ignored.values()) or 'niemanden'}.")
        return
    other = accounts.named(words[0])
    if other is None or other.id == player.id:
        raise Refusal("Nenne den ganzen Namen einer anderen Person. Mit wer siehst Du alle.")
    if other.id in ignored or words[1:] in (["aus"], ["nicht"]):
        player.prefer(ignored=tuple(ignored.keys() - {other.id}))
        player.tell(f"Du hörst {other.name} wieder.")
    elif len(ignored) >= MOST_IGNORED:
        raise Refusal(f"Mehr als {MOST_IGNORED} Leute kannst Du nicht ignorieren.")
    else:
        player.prefer(ignored=(*ignored, other.id))
        player.tell(f"Du ignorierst jetzt {other.name}. Derselbe Befehl hebt das wieder auf.")
