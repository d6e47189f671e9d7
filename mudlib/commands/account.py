"""One's own account, the operator's notices, and leaving."""

from twisted.logger import Logger

from mudlib.commands.registry import membership, misused, standard
from mudlib.people.dialogues import explaining, new_secret, prove, register, send_token
from mudlib.people.housekeeping import close_account
from mudlib.people.notices import NOTICES
from mudlib.people.visits import Visits
from mudlib.text.hints import Offer, aside, hint
from mudlib.world import presence
from mudlib.world.model import Player
from mudlib.world.speech import speak
from mudlib.world.user import CODE_LENGTH, random_code
from mudlib.world.verbs import Command, Decline, Refusal

log = Logger()


@membership("neu", help="als Gast ein Konto anlegen; Dein Platz bleibt Dir")
def become_member(command: Command) -> None:
    if command.text:
        raise Decline(
            aside(
                "",
                "Ein Konto legst Du mit neu allein an. Reden kannst Du mit: sag TEXT",
                Offer("Konto anlegen", "neu"),
            )
        )
    if not command.player.guest:
        raise Refusal("Du hast schon ein Konto.")
    command.player.session.converse(_registration(command.player))


async def _registration(player: Player) -> None:
    session, world, old_name = player.session, player.world, player.name
    with explaining(session):
        if (account := await register(world, session, player.id)) is None:
            raise Refusal("Du bleibst Gast.")
        log.info("{guest} is now {name}", guest=old_name, name=account.name)
        player.tell(f"Hallo, {account.name}! Dein Konto ist angelegt.")
        presence.update(player, account)
        speak(player, player.room.players, f"{old_name} heißt jetzt {account.name}.")


@membership("passwort", help="Dein Passwort ändern")
def change_password(command: Command) -> None:
    if command.player.guest:
        raise Refusal(
            aside(
                "Gäste haben kein Passwort.",
                "Ein Konto legst Du mit neu an.",
                Offer("Konto anlegen", "neu"),
            )
        )
    command.player.session.converse(_password_change(command.player))


async def _password_change(player: Player) -> None:
    session, world = player.session, player.world
    with explaining(session):
        proven = await prove(world, session, player.account, "Dein bisheriges Passwort: ")
        if proven is None or not (secret := await new_secret(world, session)):
            raise Refusal("Dein Passwort bleibt, wie es war.")
        world.accounts.set_password(player.id, secret, player.device)
        send_token(world, session, player.id)
        player.tell("Dein Passwort ist geändert.")


@membership("gastcode", usage="gastcode [neu]", help="als Gast: der Code, mit dem Du wiederkommst")
def guest_code(command: Command) -> None:
    player, world = command.player, command.player.world
    if not player.guest:
        raise Refusal("Du hast ein Konto und meldest Dich mit Deinem Passwort an.")
    if command.words not in ([], ["neu"]):
        raise misused(command)
    if command.words:
        world.accounts.set_password(player.id, "", player.device, random_code(CODE_LENGTH))
        presence.update(player, world.accounts.existing(player.id))
        send_token(world, player.session, player.id)
    sentence = f"Du kommst als {player.name} mit dem Code {player.return_code()} wieder herein."
    if command.words:
        player.tell(f"{sentence} Der alte gilt nicht mehr.")
    else:
        player.tell(hint(sentence, Offer("Neuer Code", "gastcode neu"), lead="Einen neuen gibt"))


@membership("konto", usage="konto löschen", help="Dein Konto endgültig löschen")
def delete_own_account(command: Command) -> None:
    player = command.player
    if command.words not in (["loeschen"], ["loesche"]):
        raise misused(command)
    if player.guest:
        raise Refusal(
            aside(
                "Als Gast hast Du kein Konto.", "Mit ende gehst Du, und Dein Zugang ist gelöscht."
            )
        )
    player.tell(
        f"Das Konto {player.name} verschwindet samt Punkten, Briefen und Einstellungen. Eine "
        "laufende Runde verlässt Du, und Dein Zimmer oder Verein geht an jemand anderen. Das lässt "
        "sich nicht zurücknehmen. Eine leere Zeile bricht ab."
    )
    player.session.converse(_deletion(player))


async def _deletion(player: Player) -> None:
    session, world = player.session, player.world
    with explaining(session):
        if await prove(world, session, player.account, "Zum Löschen Dein Passwort: ") is None:
            raise Refusal("Dein Konto bleibt.")
        goodbye = "Dein Konto ist gelöscht. Mach es gut!"
        close_account(world, player.account, goodbye, player.network)
        world.part(Visits).note(player)


@membership("impressum", help="wer diesen Server betreibt")
@membership("datenschutz", help="was dieser Server über Dich speichert")
def show_notice(command: Command) -> None:
    command.player.page(NOTICES[command.verb].text(command.player.world.venue))


@standard("ende", "quit", help="abmelden; ein laufendes Spiel gibst Du damit auf")
def log_out(command: Command) -> None:
    if command.text.strip(" .!"):
        raise Decline(
            "",
            Offer("Etwas sagen", "sag TEXT"),
            lead="Zum Abmelden tippst Du ende allein. Reden kannst Du mit",
        )
    if command.player.guest:
        command.player.world.part(Visits).note(command.player)
    presence.quit(command.player.world, command.player.id, "Bis zum nächsten Mal!")
