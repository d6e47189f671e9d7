"""Saying, emoting, telling, shouting and ignoring."""

from mudlib.commands.registry import (
    bounded_text,
    misused,
    person_among,
    required_text,
    standard,
    talk,
)
from mudlib.people.times import ago
from mudlib.text.charsets import fold
from mudlib.text.german import listing
from mudlib.text.hints import Offer, aside, hint
from mudlib.text.messages import Typed
from mudlib.world.away import tell_if_away
from mudlib.world.events import Said
from mudlib.world.model import Player
from mudlib.world.regulars import regular_named, regulars_of
from mudlib.world.speech import Talk, act, interrupts, require_voice, shout, speak
from mudlib.world.verbs import Command, Decline, Refusal, forms

MOST_IGNORED = 100
LONGEST_SHOUT = 400
# What comes from afar into a round must leave the turn's prompt on the screen.
LONGEST_INTERRUPTION = 160


@standard(*forms("sage"), "'", usage="sag TEXT", help="etwas zu allen im Raum sagen")
def say(command: Command) -> None:
    speaker, text = command.player, required_text(command)
    require_voice(speaker)
    heard = Typed(f"{speaker.name} sagt: {text}")
    speak(speaker, speaker.room.players, heard, f"Du sagst: {text}", kind="say")
    speaker.room.announce(Said(speaker, text))


@standard("ich", "emote", ":", usage="ich TEXT", help="etwas tun, etwa: ich grinst.")
def emote(command: Command) -> None:
    actor, text = command.player, required_text(command)
    line = Typed(f"{actor.name} {text}")
    act(actor, text, line, line)


@standard(*forms("teile"), usage="teile NAME mit TEXT", help="jemandem etwas mitteilen, egal wo")
def tell(command: Command) -> None:
    parts = command.text.split(None, 2)
    if len(parts) < 3 or fold(parts[1]).rstrip(":") != "mit" or fold(parts[0]) == "aus":
        raise Decline(str(misused(command)))
    _tell_by_name(command.player, parts[0], parts[2])


@talk("tm", usage="tm NAME TEXT", help="kurz für: teile NAME mit TEXT")
def tell_briefly(command: Command) -> None:
    parts = command.text.split(None, 1)
    if len(parts) < 2:
        raise misused(command)
    _tell_by_name(command.player, *parts)


@talk(
    *forms("erwidere"), "erwidern", "antworte",
    usage="erwidere TEXT", help="auf die letzte Mitteilung antworten",
)  # fmt: skip
def reply(command: Command) -> None:
    speaker, world, text = command.player, command.player.world, required_text(command)
    teller = world.part(Talk).last_teller.get(speaker.id)
    if teller is None or teller in speaker.preferences.ignored:
        raise Refusal(
            "Dir hat noch niemand etwas mitgeteilt.",
            Offer("Nachricht schicken", "tm NAME TEXT"),
            lead="Fang selbst an",
        )
    if (listener := world.player(teller)) is None:
        raise Refusal("Wer Dir zuletzt etwas mitgeteilt hat, ist nicht mehr da.")
    _tell(speaker, listener, text)


def _unknown(why: str) -> str:
    return aside(why, "Mit wer siehst Du alle.", Offer("Wer ist da?", "wer"))


def _tell_by_name(speaker: Player, name: str, text: str) -> None:
    world, word = speaker.world, fold(name).rstrip(":,")
    listener = world.player_named(word)
    # A whole name never means somebody else whose name starts with it.
    if listener is None and (absent := world.accounts.named(word)) and not absent.guest:
        raise Refusal(
            f"{absent.name} ist gerade nicht da.",
            Offer("Brief schreiben", f"post {absent.name} TEXT"),
            lead="Schreib einen Brief",
        )
    listener = listener or person_among(world.players.values(), word)
    if listener is None:
        raise Refusal(_unknown("Niemand mit diesem Namen ist da."))
    _tell(speaker, listener, text)


def _tell(speaker: Player, listener: Player, text: str) -> None:
    require_voice(speaker)
    memory, name = speaker.world.part(Talk), listener.name
    if interrupts(speaker, listener):
        why = f"{name} ist {'beschäftigt' if listener.room.admits(speaker) else 'anderswo'}"
        if len(text) > LONGEST_INTERRUPTION:
            raise Refusal(f"{why}: Jetzt gehen nur {LONGEST_INTERRUPTION} Zeichen.")
        if not memory.may_interrupt(speaker, listener):
            raise Refusal(f"{why}. Warte eine Minute mit der nächsten Mitteilung.")
    heard, own = f"{speaker.name} teilt Dir mit: {text}", f"Du teilst {name} mit: {text}"
    if speak(speaker, [listener], heard, own, kind="tell"):
        memory.last_teller[listener.id] = speaker.id
    tell_if_away(speaker, listener)


@standard(*forms("rufe"), usage="rufe TEXT", help="an alle im Haus; auch: rufe, rufe aus, rufe an")
def call_out(command: Command) -> None:
    player, words = command.player, command.words
    if not words:
        _show_shouts(player)
    elif words in (["an"], ["ein"]):
        player.prefer(shouts=True)
        player.tell("Rufe sind an: Du hörst sie, solange Du in keiner Runde bist.")
    elif words == ["aus"]:
        player.prefer(shouts=False)
        player.tell(
            hint(
                "Rufe sind aus.",
                Offer("Wieder hören", "rufe an"),
                lead="Nachlesen kannst Du sie mit rufe, wieder hören mit",
            )
        )
    else:
        text = bounded_text(command.text, LONGEST_SHOUT)
        shout(player, f"{player.name} ruft durchs Haus: {text}", f"Du rufst durchs Haus: {text}")


def _show_shouts(player: Player) -> None:
    now = player.world.monotonic()
    history = player.world.part(Talk).history(player)
    lines: list[str] = [Typed(f"({ago(now - entry.when)}) {entry.line}") for entry in history]
    own = Offer("Rufen", "rufe TEXT")
    player.page(*lines or [hint("Zuletzt hat niemand gerufen.", own, lead="So rufst Du selbst")])


@talk(*forms("ignoriere"), usage="ignoriere NAME", help="jemanden nicht mehr hören, oder wieder")
def ignore(command: Command) -> None:
    player, words = command.player, command.words
    accounts = player.world.accounts
    kinds, ids = player.world.types.values(), player.preferences.ignored
    ignored = {
        a.id: a.name for a in (*map(accounts.by_id, ids), *regulars_of(kinds)) if a and a.id in ids
    }
    if not words:
        player.tell(f"Du ignorierst {listing(ignored.values()) or 'niemanden'}.")
        return
    if words[1:] not in ([], ["aus"], ["nicht"]):
        raise Refusal("Nenne nur einen Namen auf einmal.")
    name = words[0]
    other = accounts.named(name) or accounts.named(f"gast-{name}") or regular_named(kinds, name)
    if other is None or other.id == player.id:
        raise Refusal(_unknown("Nenne den ganzen Namen einer anderen Person."))
    # Those who have gone for good drop off the list, which must not bring their letters back.
    for gone in set(ids) - ignored.keys():
        player.world.letters.delete_from(gone, player.id)
    if other.id in ignored or words[1:]:
        player.prefer(ignored=tuple(ignored.keys() - {other.id}))
        player.tell(f"Du hörst {other.name} wieder.")
    elif len(ignored) >= MOST_IGNORED:
        raise Refusal(f"Mehr als {MOST_IGNORED} Leute kannst Du nicht ignorieren.")
    else:
        player.prefer(ignored=(*ignored, other.id))
        player.tell(
            aside(f"Du ignorierst jetzt {other.name}.", "Derselbe Befehl hebt das wieder auf.")
        )
