"""What one feature adds to the page, and how it tells pages that something has changed."""

from collections.abc import Callable, Iterable, Mapping

from attrs import field, frozen

from mudlib.sheets.parts import Button, Part, Poster, Sheet
from mudlib.store.accounts import Account
from mudlib.world.model import Player, Thing

MODULE = "Page"


def _nothing(*_: object) -> tuple[()]:
    return ()


@frozen
class Feature:
    # By name. Each takes the viewer and then its arguments, which are strings that anyone can
    # forge, so it checks what its verb would check. It may raise `Refusal`.
    sheets: Mapping[str, Callable[..., Sheet]] = field(factory=dict)
    # By name, what else the page may ask. Each gets the viewer and unchecked JSON, and answers.
    requests: Mapping[str, Callable[[Player, object], object]] = field(factory=dict)
    # A badge on one of these shows on the menu's own button too.
    menu: Callable[[Player], Iterable[Button]] = _nothing
    # The large buttons at the top of the room.
    tiles: Callable[[Player], Iterable[Button]] = _nothing
    # What stands first in the room, and at its tables between rounds; best one `Box`.
    room: Callable[[Player], Iterable[Part]] = _nothing
    # What the viewer can do about this person, who may be the viewer.
    person: Callable[[Player, Account], Iterable[Button]] = _nothing
    # For the tables that are this feature's.
    poster: Callable[[Thing], Poster | None] = lambda table: None
    # More for the sheet of settings.
    settings: Callable[[Player], Iterable[Part]] = _nothing


def refresh_page(players: Iterable[Player], sheet: str = "") -> None:
    """Have their pages ask again: for that sheet if it is open, or else for all that they show."""
    for player in players:
        if player.subscribes(MODULE):
            player.send_gmcp("Page.Stale", sheet)


def show_sheet(player: Player, name: str, *arguments: str) -> None:
    """For a verb, beside its text: if its line came from a button, the page opens this instead."""
    if player.subscribes(MODULE):
        player.send_gmcp("Page.Open", (name, *arguments))
