"""The entries that the host itself makes, and how they read. Their kinds are a stored format."""

from collections.abc import Sequence

from mudlib.games.records.seal import NOBODY, PAGE_SHARE, SHUFFLE
from mudlib.store.records import CUT, Json, Record
from mudlib.text.messages import Message, Typed

STAND_IN, RETURN, HANDOVER = "stand_in", "return", "handover"
VOTE, OBJECTION, LAPSE, PAUSE, RESUME = "vote", "objection", "lapse", "pause", "resume"
_MOTIONS = {"pause": "eine Pause machen", "cancel": "die Runde ohne Wertung abbrechen"}

_SENTENCES = {
    STAND_IN: "Für {who} spielt jetzt eine Vertretung.",
    RETURN: "{who} spielt wieder selbst.",
    HANDOVER: "{who} übernimmt die Karten.",
    VOTE: "{who} möchte {wish}.",
    OBJECTION: "{who} möchte weiterspielen.",
    LAPSE: "Nicht alle haben zugestimmt; es wird weitergespielt.",
    PAUSE: "Alle machen Pause.",
    RESUME: "Die Pause ist vorbei.",
    CUT: "Die Runde war zu lang; hier endet das Protokoll.",
}


def names_after(entry: Json, names: Sequence[str]) -> Sequence[str]:
    """Who holds each hand."""
    if entry["kind"] != HANDOVER:
        return names
    return [entry["name"] if seat == entry["seat"] else name for seat, name in enumerate(names)]


def note(entry: Json, names: Sequence[str]) -> str:
    who = entry.get("name") or (names[entry["seat"]] if "seat" in entry else "")
    wish = _MOTIONS.get(entry.get("motion", ""), "abstimmen")
    return _SENTENCES.get(entry["kind"], "").format(who=who, wish=wish)


def _share_line(share: str) -> Typed:
    return Typed(f"  {share}{' (Zufall aus einem Browser)' if PAGE_SHARE.fullmatch(share) else ''}")


def seal_lines(seal: str, shares: Sequence[str], heading: str = "Siegel:") -> list[Message]:
    if list(shares) in ([], [NOBODY]):
        return [heading, seal, f"Niemand hat mitgemischt; als Anteil gilt dann „{NOBODY}“."]
    return [heading, seal, "Mitgemischt:", *map(_share_line, shares)]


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
