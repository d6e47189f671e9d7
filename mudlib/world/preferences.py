"""A player's settings, stored with the account. None means: go by the client."""

from typing import Any

from attrs import Factory, fields_dict, frozen

from mudlib.store.accounts import Account


@frozen
class Preferences:
    colour: bool | None = None
    graphics: bool | None = None
    # Few words. None means: whenever there are no graphics.
    brief: bool | None = None
    charset: str | None = None
    width: int | None = None
    page_length: int | None = None
    bell: bool = False
    pictures: bool = False
    # Account ids.
    ignored: tuple[int, ...] = ()
    expected: tuple[int, ...] = ()
    aliases: dict[str, str] = Factory(dict)
    # Whether `rufe` reaches them.
    shouts: bool = True
    # What others read when they examine this player.
    description: str = ""
    # JSON data that lasts as long as the account, such as the rules of their last back room.
    remembered: dict[str, Any] = Factory(dict)

    @classmethod
    def of(cls, account: Account) -> "Preferences":
        known = fields_dict(cls)
        return cls(**{key: value for key, value in account.settings.items() if key in known})

    def lets_through(self, author: Account, now: float) -> bool:
        """Whether this author's words may be passed on: neither muted nor ignored."""
        return author.muted_until <= now and author.id not in self.ignored
