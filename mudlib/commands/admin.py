"""Verbs with which admins look after accounts."""

from mudlib.commands.registry import (
    admin,
    misused,
    require_confirmation,
    required_text,
)
from mudlib.commands.suspects import named_account
from mudlib.people.housekeeping import close_account
from mudlib.store.accounts import Account
from mudlib.text.hints import aside
from mudlib.text.messages import Typed
from mudlib.world import presence
from mudlib.world.model import Player
from mudlib.world.user import random_code
from mudlib.world.verbs import Command, Refusal, expect_no_more, forms

_ROLES = {"spieler": "player", "baumeister": "builder", "admin": "admin"}


@admin("ansage", usage="ansage TEXT", help="eine Nachricht an alle")
def announce(command: Command) -> None:
    line = Typed(f"Ansage von {command.player.name}: {required_text(command)}")
    for player in command.player.world.players.values():
        player.notify(line)


@admin("rauswurf", usage="rauswurf NAME", help="jemanden abmelden")
def throw_out(command: Command) -> None:
    expect_no_more(command.words[1:], "rauswurf NAME")
    account, world = named_account(command), command.player.world
    if account.id not in world.players and account.id not in world.engagements:
        raise Refusal(f"{account.name} ist gar nicht da.")
    presence.expel(world, account.id, "Ein Admin hat Dich hinausgeworfen.")
    command.player.tell(f"{account.name} ist draußen.")


@admin("neupasswort", usage="neupasswort NAME", help="ein zufälliges neues Passwort setzen")
def reset_password(command: Command) -> None:
    expect_no_more(command.words[1:], "neupasswort NAME")
    account = named_account(command)
    if account.guest:
        raise Refusal("Gäste haben kein Passwort.")
    command.player.session.converse(_reset(command.player, account))


async def _reset(player: Player, account: Account) -> None:
    # Made up here rather than typed, so that it stays out of the log.
    password, world = random_code(12), player.world
    world.accounts.set_password(account.id, await world.passwords.hash(password))
    if (target := world.player(account.id)) is not None:
        # Like a dropped link, so that the seat waits for whoever has the new password.
        target.session.close("Ein Admin hat Dein Passwort neu gesetzt. Melde Dich damit an.")
        presence.disconnect(target)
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
    with world.db.durably():
        world.accounts.set(account.id, "role", role)
    title = next(title for title, known in _ROLES.items() if known == role).capitalize()
    command.player.tell(f"{account.name} ist jetzt {title}.")
    if (target := world.player(account.id)) is not None:
        target.tell(aside(f"Du bist jetzt {title}.", "Mit hilfe siehst Du, was Du darfst."))


@admin(*forms("lösche"), usage="lösche konto NAME", help="ein Konto endgültig löschen")
def delete(command: Command) -> None:
    if command.words[:1] != ["konto"]:
        raise misused(command)
    account, world = named_account(command, 1), command.player.world
    require_confirmation(command, f"Das Konto {account.name} verschwindet samt allen Punkten.")
    close_account(world, account, "Ein Admin hat Dein Konto gelöscht.")
    command.player.tell(f"Das Konto {account.name} ist gelöscht.")
