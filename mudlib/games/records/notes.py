"""The entries that the host itself makes, and how they read. Their kinds are a stored format."""

from collections.abc import Sequence

from mudlib.games.records.seal import SHUFFLE
from mudlib.store.records import CUT, Json, Record
from mudlib.text.messages import Message, Typed

STAND_IN, RETURN, HANDOVER = "stand_in", "return", "handover"

_SENTENCES = {
    STAND_IN: "Für {who} spielt jetzt eine Vertretung.",
    RETURN: "{who} spielt wieder selbst.",
    HANDOVER: "{who} übernimmt die Karten.",
    CUT: "Die Runde war zu lang; hier endet das Protokoll.",
}


def names_after(entry: Json, names: Sequence[str]) -> Sequence[str]:
    """Who holds each hand."""
    if entry["kind"] != HANDOVER:
        return names
    return [entry["name"] if seat == entry["seat"] else name for seat, name in enumerate(names)]


def note(entry: Json, names: Sequence[str]) -> str:
    who = entry.get("name") or (names[entry["seat"]] if "seat" in entry else "")
    return _SENTENCES.get(entry["kind"], "").format(who=who)


def seal_lines(seal: str, shares: Sequence[str]) -> list[Message]:
    given = [Typed(f"  {share}") for share in shares]
    return ["Siegel:", seal, "Mitgemischt:" if given else "Niemand hat mitgemischt.", *given]


def own_play(
    record: Record, entries: Sequence[Json], account: int
) -> tuple[int, list[bool]] | None:
    """Someone's seat, and for each entry but the shuffles whether they played it in person."""
    slots = {at for at, person in enumerate(record.people) if person.account == account}
    seats = [slot for slot in slots if slot < record.setup["seats"]]
    holds, present, played = bool(seats), True, []
    seats += [e["seat"] for e in entries if e["kind"] == HANDOVER and e["person"] in slots]
    if not seats:
        return None
    for entry in entries:
        if entry["kind"] == HANDOVER and entry["seat"] == seats[0]:
            holds, present = entry["person"] in slots, True
        elif entry["kind"] in (STAND_IN, RETURN) and entry["seat"] == seats[0]:
            present = entry["kind"] == RETURN
        if entry["kind"] != SHUFFLE:
            played.append(holds and present)
    return seats[0], played
