"""The letters that someone is to see."""

from collections.abc import Iterable
from contextlib import suppress

from mudlib.store.database import StorageError
from mudlib.store.letters import Letter
from mudlib.world.model import World
from mudlib.world.preferences import Preferences


def letters_of(world: World, account: int) -> list[Letter]:
    """Those of ignored and muted people wait unseen, even if they were written before."""
    chosen, now = Preferences.of(world.accounts.existing(account)), world.now()
    letters = world.letters.of(account)
    authors = {letter.author for letter in letters if letter.author not in chosen.ignored}
    heard = {
        author
        for author in filter(None, authors)
        if (known := world.accounts.by_id(author)) is None or chosen.lets_through(known, now)
    }
    return [letter for letter in letters if letter.author in heard]


def mark_shown(world: World, letters: Iterable[Letter]) -> None:
    # Better shown twice than never.
    with suppress(StorageError):
        world.letters.mark_read([letter.id for letter in letters if letter.unread])
