"""A person who is logged in."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, Any

from attrs import asdict, evolve, fields_dict

from mudlib.store.accounts import Account, digest
from mudlib.text.messages import Message, Screen
from mudlib.world.preferences import Preferences

if TYPE_CHECKING:
    from mudlib.net.session import Session
    from mudlib.world.rooms import Room
    from mudlib.world.things import Thing
    from mudlib.world.world import World

# No letters that are easily misread.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def random_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


class Player:
    def __init__(self, world: World, account: Account, session: Session, room: Room) -> None:
        self.world = world
        self.id, self.name, self.guest = account.id, account.name, account.guest
        self.muted = account.muted
        known = fields_dict(Preferences)
        self.preferences = Preferences(**{k: v for k, v in account.settings.items() if k in known})
        self.session = session
        self.room = room
        self.inventory: list[Thing] = []
        self.last_typed = world.now()
        self._code = ""

    @property
    def screen(self) -> Screen:
        return self.session.screen

    @property
    def engaged_with(self) -> Thing | None:
        return self.world.engagements.get(self.id)

    @property
    def wants_pictures(self) -> bool:
        """Whether drawings are welcome without being asked for."""
        return self.preferences.pictures and self.screen.graphics

    def tell(self, *messages: Message) -> None:
        self.session.show(messages)

    def page(self, *messages: Message) -> None:
        """Show a long text one page at a time."""
        self.session.page(messages)

    def bell(self) -> None:
        """Ring, if the player has asked for that."""
        if self.preferences.bell:
            self.session.link.bell()

    def subscribes(self, module: str) -> bool:
        return module.lower() in self.session.modules

    def send_gmcp(self, name: str, data: object) -> None:
        self.session.link.send_data(name, data)

    def hears(self, other: Player) -> bool:
        """False if the other is muted or ignored."""
        return not other.muted and other.id not in self.preferences.ignored

    def return_code(self) -> str:
        """What a guest can give as a password after a dropped link. Empty for everyone else."""
        if self.guest and not self._code:
            code = random_code(8)
            self.world.accounts.set(self.id, "secret", digest(code))
            self._code = code
        return self._code

    def prefer(self, **changes: Any) -> None:
        changed = evolve(self.preferences, **changes)
        self.world.accounts.set(self.id, "settings", asdict(changed))
        self.preferences = changed
        self.session.update_screen()

    def has_role(self, role: str) -> bool:
        # Read each time, since the command line can change it while the server runs.
        account = self.world.accounts.by_id(self.id)
        return account is not None and (role == "player" or account.role in (role, "admin"))
