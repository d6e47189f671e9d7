"""Writing a round's record, inside the transaction that stores what happened."""

from collections.abc import Iterator, Sequence

from mudlib.games.evening.happenings import Act, Dealt, Deed, Ended, Happening, Played
from mudlib.games.evening.sitting import Sitting
from mudlib.games.game import Json
from mudlib.games.records import notes
from mudlib.games.records.document import with_seal
from mudlib.games.round import Person, Round
from mudlib.store import records as stored
from mudlib.store.round_numbers import next_number
from mudlib.world.model import World

_KINDS = {
    Act.TOOK_BACK: notes.RETURN,
    Act.ASKED: notes.VOTE,
    Act.AGREED: notes.VOTE,
    Act.OBJECTED: notes.OBJECTION,
    Act.VOTE_LAPSED: notes.LAPSE,
    Act.PAUSED: notes.PAUSE,
    Act.RESUMED: notes.RESUME,
    Act.PAUSE_RAN_OUT: notes.RESUME,
}


def _player(person: Person) -> stored.Person:
    return stored.Person("player", None if person.bot else person.id, person.name)


def _open(world: World, sitting: Sitting, round_: Round, dealt: Dealt) -> int:
    if dealt.sealed is None:
        return next_number(world.db)
    assert round_.trail is not None
    round_.trail.began = world.now()
    people = [*map(_player, round_.entrants)]
    people += (
        stored.Person("host", who, "host") for who in sitting.presence.premises.record_readers
    )
    seal, terms = dealt.sealed
    setup, people = with_seal(terms | {"seats": len(round_.entrants)}, people, seal)
    return world.records.open(sitting.next_game.records, setup, people)


def _notes(world: World, round_: Round, deed: Deed) -> Iterator[Json]:
    assert round_.trail is not None
    seats = {entrant.id: seat for seat, entrant in enumerate(round_.entrants)}
    if deed.act is Act.STOOD_IN:
        yield from ({"kind": notes.STAND_IN, "seat": seats[one.id]} for one in deed.about)
    elif deed.act is Act.TOOK_OVER and deed.by is not None:
        slot = world.records.add_person(round_.number, _player(deed.by))
        yield {"kind": notes.HANDOVER, "seat": seats[deed.by.id], "person": slot}
    elif (kind := _KINDS.get(deed.act)) is not None:
        entry: Json = {"kind": kind, "motion": deed.detail} if deed.detail else {"kind": kind}
        if deed.by is not None and deed.by.id in seats:
            entry["seat"] = seats[deed.by.id]
        is_theirs = "seat" in entry or deed.by is None
        if kind == notes.RETURN or (is_theirs and round_.trail.has_room_for_aside()):
            yield entry


def write(world: World, sitting: Sitting, happened: Sequence[Happening]) -> None:
    """Numbers a round that was just dealt, even if its game keeps no records."""
    if (round_ := sitting.evening.round) is None:
        return
    for index, happening in enumerate(happened):
        if isinstance(happening, Dealt):
            round_.number = _open(world, sitting, round_, happening)
            happened = happened[index:]
            break
    is_over = round_.result is not None
    if (trail := round_.trail) is None or (is_over and Ended not in map(type, happened)):
        return
    entries: list[Json] = []
    for happening in happened:
        if isinstance(happening, Played):
            entries += happening.entries
        elif isinstance(happening, Deed):
            entries += _notes(world, round_, happening)
        elif isinstance(happening, Ended):
            break
    if not happened:
        # Which is how a guest's new name arrives.
        world.records.rename(round_.number, {e.id: e.name for e in round_.entrants})
    trail.at = max(int((world.now() - trail.began) * 10 + 0.5) / 10, trail.at)
    for entry in entries:
        entry["at"] = trail.at
    world.records.append(round_.number, trail.entries, entries)
    trail.entries += len(entries)
    if is_over:
        assert sitting.play is not None and sitting.play.recording is not None
        world.records.finish(round_.number, sitting.play.recording.recorder.outcome())
