"""Whispering, asking, expecting someone and being away."""

from mudlib.commands.registry import bounded_text, misused, person_among
from mudlib.people.expecting import Expecting
from mudlib.store.accounts import Account
from mudlib.text.charsets import fold
from mudlib.text.german import asking, listing
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Typed
from mudlib.world.away import tell_if_away
from mudlib.world.model import Player
from mudlib.world.speech import require_voice, speak
from mudlib.world.verb_sets import talk
from mudlib.world.verbs import Command, Refusal, forms

MOST_EXPECTED = 100
LONGEST_ABSENCE_NOTE = 80


def _addressed(command: Command) -> tuple[Player, str]:
    """Someone else in the room, and the words for them."""
    player, parts = command.player, command.text.split(None, 1)
    if len(parts) == 2 and fold(parts[0]) == "zu":
        parts = parts[1].split(None, 1)
    if len(parts) < 2:
        raise misused(command)
    others = (other for other in player.room.players if other is not player)
    if (listener := person_among(others, fold(parts[0]).rstrip(":,"))) is None:
        afar = Offer("Mitteilen", "tm NAME TEXT")
        raise Refusal("So heißt in diesem Raum sonst niemand.", afar, lead="In die Ferne")
    return listener, parts[1]


@talk(
    "flüstere", "flüster", "flüstern", "flüstre",
    usage="flüstere NAME TEXT", help="jemandem im Raum etwas ins Ohr sagen",
)  # fmt: skip
def whisper(command: Command) -> None:
    speaker, (listener, text) = command.player, _addressed(command)
    require_voice(speaker)
    # `flüstere anna zu hallo`. After `anna:` or `zu anna`, a `zu` belongs to the text.
    first, second, *rest = command.words
    if rest and second in ("zu", "zu:") and not first.endswith((":", ",")):
        text = text.split(None, 1)[1]
    heard = f"{speaker.name} flüstert Dir zu: {text}"
    speak(speaker, [listener], heard, f"Du flüsterst {listener.name} zu: {text}", kind="whisper")
    bystanders = (other for other in speaker.room.players if other is not listener)
    speak(speaker, bystanders, f"{speaker.name} flüstert {listener.name} etwas zu.")
    tell_if_away(speaker, listener)


@talk(*forms("frage"), usage="frage NAME TEXT", help="jemanden im Raum laut etwas fragen")
def ask(command: Command) -> None:
    speaker, (asked, text) = command.player, _addressed(command)
    require_voice(speaker)
    question = asking(text)

    def heard(listener: Player) -> str:
        return f"{speaker.name} fragt {'Dich' if listener is asked else asked.name}{question}"

    speak(speaker, speaker.room.players, heard, f"Du fragst {asked.name}{question}", kind="say")
    tell_if_away(speaker, asked)


@talk("weg", usage="weg [TEXT]", help="anderen zeigen, dass Du gerade nicht liest, oder wieder")
def be_away(command: Command) -> None:
    player, text = command.player, bounded_text(command.text, LONGEST_ABSENCE_NOTE)
    if player.away is not None and command.words in ([], ["aus"]):
        player.away = None
        player.tell("Du bist wieder da.")
        return
    if command.words == ["aus"]:
        raise Refusal("Du bist gar nicht als abwesend eingetragen.")
    if text:
        require_voice(player)
    player.away = text
    said = Typed(f"Du bist als abwesend eingetragen{f' ({text})' if text else ''}.")
    player.tell(hint(said, Offer("Wieder da", "weg"), lead="Wenn Du zurück bist"))


def _account(player: Player, word: str) -> Account:
    accounts = player.world.accounts
    other = accounts.named(word) or accounts.named(f"gast-{word}")
    if other is None:
        raise Refusal(Typed(f"„{word[:24]}“ kennt hier niemand. Schreibe den Namen ganz aus."))
    if other.id == player.id:
        raise Refusal("Auf Dich selbst musst Du nicht warten.")
    return other


@talk(
    *forms("erwarte"),
    usage="erwarte [NAME]",
    help="Bescheid bekommen, wenn jemand kommt; noch einmal: nicht mehr",
)
def expect(command: Command) -> None:
    player, world = command.player, command.player.world
    known = map(world.accounts.by_id, player.preferences.expected)
    expected = {account.id: account.name for account in known if account}
    words = [word for word in fold(command.text).replace(",", " ").split() if word != "und"]
    if not words:
        names = [f"{name} (da)" if world.player(key) else name for key, name in expected.items()]
        player.tell(f"Du erwartest {listing(names) or 'niemanden'}.")
        return
    too_many = Refusal(f"Mehr als {MOST_EXPECTED} Leute kannst Du nicht erwarten.")
    if len(words) > MOST_EXPECTED:
        raise too_many
    stop = len(words) > 1 and words[-1] in ("aus", "nicht")
    named = {other.id: other for other in (_account(player, w) for w in words[: len(words) - stop])}
    answers = []
    for other in named.values():
        if expected.pop(other.id, None) or stop:
            answers.append(f"Du erwartest {other.name} nicht mehr.")
        else:
            expected[other.id] = other.name
            here = " und ist gerade da" if world.player(other.id) else ""
            answers.append(f"{other.name} wird von Dir erwartet{here}.")
    if len(expected) > MOST_EXPECTED:
        raise too_many
    player.prefer(expected=tuple(expected))
    world.part(Expecting).note(player)
    player.tell(*answers)
