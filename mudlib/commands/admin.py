"""Verbs for admins."""

from mudlib.commands.registry import (
    admin,
    misused,
    named_account,
    require_confirmation,
    required_text,
)
from mudlib.store.accounts import Account
from mudlib.text.messages import Span, styled
from mudlib.world.players import Player, random_code
from mudlib.world.verbs import Command, Refusal, forms

_ROLES = {"spieler": "player", "baumeister": "builder", "admin": "admin"}


@admin("ansage", usage="ansage TEXT", help="eine Nachricht an alle")
def announce(command: Command) -> None:
    line = styled(Span(f"Ansage von {command.player.name}: ", "bold"), required_text(command))
    for player in command.player.world.players.values():
        player.tell(line)


@admin("rauswurf", usage="rauswurf NAME", help="jemanden abmelden")
def throw_out(command: Command) -> None:
    account, world = named_account(command), command.player.world
    if account.id not in world.players and account.id not in world.engagements:
        raise Refusal(f"{account.name} ist gar nicht da.")
    world.presence.quit(account.id, "Ein Admin hat Dich hinausgeworfen.")
    command.player.tell(f"{account.name} ist draußen.")


@admin(*forms("banne"), usage="banne NAME", help="ein Konto sperren")
def ban(command: Command) -> None:
    account, world = named_account(command), command.player.world
    world.accounts.set(account.id, "banned", True)
    world.presence.quit(account.id, "Ein Admin hat Dein Konto gesperrt.")
    command.player.tell(f"{account.name} ist gesperrt. Aufheben: entbanne {account.name}")


@admin(*forms("entbanne"), usage="entbanne NAME", help="die Sperre aufheben")
def unban(command: Command) -> None:
    account = named_account(command)
    command.player.world.accounts.set(account.id, "banned", False)
    command.player.tell(f"{account.name} darf sich wieder anmelden.")


@admin("stumm", usage="stumm NAME [aus]", help="jemandem das Reden verbieten, oder wieder erlauben")
def mute(command: Command) -> None:
    account, world = named_account(command), command.player.world
    muted = command.words[1:] != ["aus"]
    world.accounts.set(account.id, "muted", muted)
    if (target := world.player(account.id)) is not None:
        target.muted = muted
        target.tell("Ein Admin hat Dich stummgeschaltet." if muted else "Du darfst wieder reden.")
    command.player.tell(f"{account.name} {'ist jetzt stumm' if muted else 'darf wieder reden'}.")


@admin("neupasswort", usage="neupasswort NAME", help="ein zufälliges neues Passwort setzen")
def reset_password(command: Command) -> None:
    account = named_account(command)
    if account.guest:
        raise Refusal("Gäste haben kein Passwort.")
    command.player.session.converse(_reset(command.player, account))


async def _reset(player: Player, account: Account) -> None:
    # Made up here rather than typed, so that it stays out of the log.
    password, world = random_code(12), player.world
    world.accounts.set_password(account.id, await world.passwords.hash(password))
    player.tell(f"Das neue Passwort von {account.name} lautet: {password}")


@admin("rechte", usage="rechte NAME spieler|baumeister|admin", help="Rechte vergeben")
def grant(command: Command) -> None:
    account, world = named_account(command), command.player.world
    word = " ".join(command.words[1:])
    role = _ROLES.get(word, word)
    if role not in _ROLES.values():
        raise misused(command)
    if account.guest:
        raise Refusal("Gäste können keine Rechte bekommen.")
    world.accounts.set(account.id, "role", role)
    title = next(title for title, known in _ROLES.items() if known == role).capitalize()
    command.player.tell(f"{account.name} ist jetzt {title}.")
    if (target := world.player(account.id)) is not None:
        target.tell(f"Du bist jetzt {title}. Mit hilfe siehst Du, was Du darfst.")


@admin(*forms("lösche"), usage="lösche konto NAME", help="ein Konto endgültig löschen")
def delete_account(command: Command) -> None:
    if command.words[:1] != ["konto"]:
        raise misused(command)
    account, world = named_account(command, 1), command.player.world
    require_confirmation(command, f"Das Konto {account.name} verschwindet samt allen Punkten.")
    world.presence.quit(account.id, "Ein Admin hat Dein Konto gelöscht.")
    world.accounts.delete(account.id)
    command.player.tell(f"Das Konto {account.name} ist gelöscht.")
