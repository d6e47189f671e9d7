"""One's own password, and leaving."""

from mudlib.commands.registry import standard
from mudlib.net import login
from mudlib.world.players import Player
from mudlib.world.verbs import Command, Refusal


@standard("passwort", help="Dein Passwort ändern")
def change_password(command: Command) -> None:
    if command.player.guest:
        raise Refusal("Gäste haben kein Passwort. Ein Konto legst Du bei der Anmeldung mit neu an.")
    command.player.session.converse(_password_dialogue(command.player))


async def _password_dialogue(player: Player) -> None:
    session, world = player.session, player.world
    typed = await session.ask("Dein bisheriges Passwort: ", secret=True)
    account = world.accounts.by_id(player.id)
    if account is None or not await login.check_password(session, account, typed):
        return
    if password := await login.choose_password(session):
        world.accounts.set_password(player.id, await world.passwords.hash(password))
        if session.link.resumes:
            session.link.send_data("token", world.accounts.new_token(player.id))
    session.show(
        ["Dein Passwort ist geändert." if password else "Dein Passwort bleibt, wie es war."]
    )


@standard("ende", "quit", help="abmelden; ein laufendes Spiel gibst Du damit auf")
def log_out(command: Command) -> None:
    command.player.world.presence.quit(command.player.id, "Bis zum nächsten Mal!")
