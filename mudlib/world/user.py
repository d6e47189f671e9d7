"""A person who is logged in: their account, their settings and their connection."""

import secrets
from typing import Any

from attrs import asdict, evolve

from mudlib.limits import network
from mudlib.store.accounts import Account
from mudlib.text.hints import bare, offer_json, offers_of
from mudlib.text.messages import Message, Screen
from mudlib.world.connection import Connection
from mudlib.world.preferences import Preferences
from mudlib.world.services import Services

# The kind of `Page.Said` for what nobody in the room has said.
NOTICE = "notice"
# The kinds that a MUD client can show in its chat pane.
CHANNELS = ("say", "emote", "whisper", "tell", "shout")
CODE_LENGTH = 8
# No letters that are easily misread.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def random_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


class User:
    def __init__(self, world: Services, account: Account, session: Connection) -> None:
        self.world = world
        self.id = account.id
        self.adopt(account)
        self.preferences = Preferences.of(account)
        self.session = session
        # The key of the device that they use, if it remembers them.
        self.device = ""
        # What they have left word of with `weg`, which may be empty.
        self.away: str | None = None
        self.typed()

    def adopt(self, account: Account) -> None:
        self.account, self.name, self.guest = account, account.name, account.guest

    @property
    def muted(self) -> bool:
        until = self.account.muted_until
        return bool(until) and until > self.world.now()

    def typed(self) -> None:
        self._typed_at = self.world.monotonic()

    @property
    def idle(self) -> float:
        """Seconds since their last line."""
        return self.world.monotonic() - self._typed_at

    @property
    def last_typed(self) -> float:
        return self.world.now() - self.idle

    @property
    def network(self) -> str:
        """Their address, as limits and bars count it."""
        return network(self.session.link.address)

    @property
    def screen(self) -> Screen:
        return self.session.screen

    @property
    def wants_pictures(self) -> bool:
        """Whether drawings are welcome without being asked for."""
        return self.preferences.pictures and self.screen.graphics

    def tell(self, *messages: Message) -> None:
        self.session.show(messages)

    def notify(self, text: str) -> None:
        """Tell something that comes unasked and must be seen where the page hides the text."""
        self.tell(text)
        self.show_in_chat(NOTICE, "", text)

    def show_in_chat(self, kind: str, speaker: str, text: str) -> None:
        """On the page, an offer that is the next step keeps it in view until it is answered."""
        if kind in CHANNELS and self.subscribes("Comm.Channel"):
            line = {"channel": kind, "talker": speaker, "text": str(text)}
            self.send_gmcp("Comm.Channel.Text", line)
        if self.subscribes("Page"):
            offers = [offer_json(offer) for offer in offers_of(text)]
            self.send_gmcp("Page.Said", [kind, speaker, str(bare(text)), offers])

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

    def hears(self, other: "User") -> bool:
        """False if the other is muted or ignored."""
        return self.preferences.lets_through(other.account, self.world.now())

    def return_code(self) -> str:
        """What a guest can give as a password after a dropped link. Empty for everyone else."""
        if not self.guest:
            return ""
        if not self.account.code:
            self.world.accounts.set(self.id, "code", random_code(CODE_LENGTH))
            self.account = self.world.accounts.existing(self.id)
        return self.account.code

    def prefer(self, **changes: Any) -> None:
        changed = evolve(self.preferences, **changes)
        self.world.accounts.set(self.id, "settings", asdict(changed))
        self.preferences = changed
        self.session.update_screen()

    def remember(self, key: str, value: Any) -> None:
        """Store JSON data for as long as the account lasts."""
        self.prefer(remembered=self.preferences.remembered | {key: value})

    def recall(self, key: str) -> Any:
        return self.preferences.remembered.get(key)

    def has_role(self, role: str) -> bool:
        # Read each time, since the command line can change it while the server runs.
        account = self.world.accounts.by_id(self.id)
        return account is not None and (role == "player" or account.role in (role, "admin"))
