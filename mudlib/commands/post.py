"""Letters, which wait until their recipient reads them."""

from collections.abc import Sequence

from mudlib.commands.registry import bounded_text, misused, talk
from mudlib.people.letterbox import letters_of, mark_shown
from mudlib.people.times import HOUR, ago
from mudlib.sheets.features import show_sheet
from mudlib.store.letters import KEPT_READ, Letter
from mudlib.text.hints import Offer, aside, hint
from mudlib.text.messages import Typed
from mudlib.world.model import Player
from mudlib.world.preferences import Preferences
from mudlib.world.speech import require_voice, speak
from mudlib.world.user import NOTICE
from mudlib.world.verbs import Command, Refusal

LONGEST_LETTER = 1000
UNREAD_PER_BOX, UNREAD_PER_AUTHOR = 50, 10
# Anyone can be a new guest at once, so guests must leave room for friends.
UNREAD_BEFORE_GUESTS_WAIT = 20


@talk(
    "post",
    usage="post [NAME TEXT]",
    help="neue Briefe lesen oder einen schreiben; auch: post alt, post löschen",
)
def post(command: Command) -> None:
    player, words = command.player, command.words
    if len(parts := command.text.split(None, 1)) == 2:
        _write(player, *parts)
    elif words not in ([], ["alt"], ["loeschen"]):
        raise misused(command)
    elif player.guest:
        raise Refusal(
            aside(
                "Gäste bekommen keine Post.",
                "Mit neu legst Du ein Konto an.",
                Offer("Konto anlegen", "neu"),
            )
        )
    elif not words:
        _read_new(player)
    elif words == ["alt"]:
        read = [letter for letter in letters_of(player.world, player.id) if not letter.unread]
        player.page(*_worded(read[-KEPT_READ:], player) or ["Du hast keine alten Briefe."])
    else:
        player.world.letters.delete_read(player.id)
        player.tell("Deine gelesenen Briefe sind gelöscht.")


def _worded(letters: Sequence[Letter], reader: Player) -> list[str]:
    now = reader.world.now()
    return [Typed(f"Brief von {one.name}, {ago(now - one.written)}: {one.text}") for one in letters]


def _read_new(player: Player) -> None:
    box = letters_of(player.world, player.id)
    show_sheet(player, "post")
    if new := [letter for letter in box if letter.unread]:
        player.session.page(_worded(new, player), lambda n: mark_shown(player.world, new[:n]))
    elif box:
        old = Offer("Alte Briefe", "post alt")
        player.tell(hint("Du hast keine neue Post.", old, lead="Gelesene Briefe zeigt"))
    else:
        write = Offer("Brief schreiben", "post NAME TEXT")
        player.tell(hint("Du hast keine Post.", write, lead="So schreibst Du einen Brief"))


def _write(author: Player, name: str, text: str) -> None:
    world, source = author.world, author.network
    require_voice(author)
    bounded_text(text, LONGEST_LETTER)
    recipient = world.accounts.named(name.rstrip(":,"))
    if recipient is None:
        raise Refusal("Ein Konto mit diesem Namen gibt es nicht. Schreibe den Namen ganz aus.")
    if recipient.guest:
        tell = Offer("Nachricht schicken", f"tm {recipient.name} TEXT")
        raise Refusal("Gäste bekommen keine Post.", tell, lead="Versuch es mit")
    recent = world.quota("letters_per_hour", HOUR)
    recent.require(source, "Von Deiner Adresse kamen gerade zu viele Briefe. Versuch es später.")
    unread = [letter.author for letter in letters_of(world, recipient.id) if letter.unread]
    if unread.count(author.id) >= UNREAD_PER_AUTHOR:
        raise Refusal(f"Bei {recipient.name} liegen schon zu viele ungelesene Briefe von Dir.")
    if len(unread) >= (UNREAD_BEFORE_GUESTS_WAIT if author.guest else UNREAD_PER_BOX):
        raise Refusal(f"Der Briefkasten von {recipient.name} ist voll.")
    # As with a word across the room, the author is not told of being ignored.
    if Preferences.of(recipient).lets_through(author.account, world.now()):
        world.letters.send(recipient.id, author.id, author.name, text, world.now())
    recent.add(source)
    present = world.player(recipient.id)
    heard = hint(f"Du hast Post von {author.name}.", Offer("Lesen", "post"), lead="Zum Lesen tippe")
    speak(
        author,
        [present] if present else [],
        heard,
        f"Dein Brief an {recipient.name} ist abgeschickt.",
        kind=NOTICE,
    )
