"""A player's settings, stored with the account. None means: go by the client."""

from attrs import Factory, frozen


@frozen
class Preferences:
    colour: bool | None = None
    graphics: bool | None = None
    charset: str | None = None
    width: int | None = None
    page_length: int | None = None
    bell: bool = False
    pictures: bool = False
    # Account ids.
    ignored: tuple[int, ...] = ()
    aliases: dict[str, str] = Factory(dict)
