"""The changes that go into the next deal's seal."""

from mudlib.games.evening.happenings import ALLOWED, Act, Change, Deed, Denied, Obstacle
from mudlib.games.evening.sitting import Sitting
from mudlib.games.records.seal import Share

SHARES_EACH = 4


def _add(sitting: Sitting, share: Share) -> None:
    """At the limit their oldest makes way. All of someone's shares go with their seat."""
    shares = sitting.next_seal().shares
    own = [one for one in shares if one.person == share.person and not one.unasked]
    if len(own) >= SHARES_EACH and not share.unasked:
        shares.remove(own[0])
    shares.append(share)


def any_seal(sitting: Sitting) -> Change:
    """Only the check: whether there is a next deal to seal."""
    sitting.require_lobby()
    if not sitting.presence.deals_on:
        raise Denied(Obstacle.NO_MORE_DEALS)
    yield ALLOWED


def shuffle(sitting: Sitting, act: Act, share: Share) -> Change:
    seat = sitting.own_seat(share.person)
    yield from any_seal(sitting)
    _add(sitting, share)
    yield Deed(act, seat, detail=share.word)


def wants_share(sitting: Sitting, person: int) -> bool:
    """Whether their page has yet to add its own."""
    seal = sitting.evening.seal
    return (
        seal is not None
        and sitting.presence.deals_on
        and sitting.seat_of(person) is not None
        and not any(one.person == person and one.unasked for one in seal.shares)
    )


def add_quietly(sitting: Sitting, share: Share) -> Change:
    _add(sitting, share)
    yield from ()
