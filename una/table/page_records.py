"""The page's sheets for finished rounds: list, replay, review, record and proof."""

import orjson

from mudlib import Player, Refusal
from mudlib.games.records.document import lost_a_share
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Buttons, Download, Drawn, Item, Items, Sheet
from mudlib.store.records import Record
from una.german.cardwords import spoken
from una.german.narrating import notes
from una.german.regel.rules_chance import PROVES
from una.records import verbs
from una.records.document import document, to_send
from una.records.entries import rules_of
from una.records.finding import last_rounds, number_in, record_for, replay_of
from una.records.pictures import Json, hands_in, view_of
from una.records.replay import Replay
from una.table.page_deck import card_keys, describe
from una.table.page_round import position

# Steps that are sent at once.
STRETCH = 150


def _opened(player: Player, number: str) -> Replay:
    return replay_of(player, record_for(player, number_in(number) or 0))


def _rounds(player: Player) -> Sheet:
    items = [
        Item(
            f"Runde {number}: {title}",
            outcome,
            began,
            actions=[
                Button("Nachspielen", opens=("replay", number)),
                Button("Rückblick", opens=("review", number)),
            ],
        )
        for number, began, title, outcome in verbs.round_rows(
            last_rounds(player, verbs.LISTED_ROUNDS)
        )
    ]
    return Sheet("Deine Runden", [Items(items) if items else "Hier stehen bald Deine Runden."])


def _step(replay: Replay, at: int) -> Json:
    scene = replay.scene(at)
    view = scene.view
    keys, facts = card_keys(replay.rules, view.side), notes.table_notes(scene)
    if view.in_force != view.top:
        facts.insert(0, f"Es gilt: {spoken(view.in_force)}")
    table = position(scene, over=at == replay.last) | {
        "hands": [[keys[card] for card in hand] for hand in hands_in(replay.steps[at].shown)],
        "notes": [notes.seat_notes(scene, seat) for seat in range(len(scene.names))],
        "facts": facts,
    }
    return {"where": replay.where(at), "lines": list(map(str, replay.lines(at))), "table": table}


def _replay(player: Player, number: str, step: str = "0") -> Sheet:
    record = record_for(player, number_in(number) or 0)
    replay = replay_of(player, record)
    at = min(number_in(step) or 0, replay.last)
    first, number = at - at % STRETCH, str(record.number)
    seat = _own_seat(player, record)
    drawn = {
        "round": record.number,
        "deck": describe(replay.rules),
        "you": seat,
        "at": at,
        "last": replay.last,
        "first": first,
        "steps": [_step(replay, n) for n in range(first, min(first + STRETCH, replay.last + 1))],
    }
    more = [
        *([Button("Rückblick", opens=("review", number))] if seat is not None else []),
        Button("Protokoll", opens=("protocol", number)),
        Button("Mischen prüfen", opens=("proof", number)),
    ]
    return Sheet(f"Runde {number}", [Drawn("replay", drawn), Buttons(more)], tall=True)


def _protocol(player: Player, number: str) -> Sheet:
    replay = _opened(player, number)
    text = orjson.dumps(to_send(replay.record)).decode()
    save = Download("Als Datei speichern", f"runde-{replay.number}.json", text, "application/json")
    return Sheet("Protokoll", [save, *verbs.protocol_text(replay)])


def _review(player: Player, number: str) -> Sheet:
    record = record_for(player, number_in(number) or 0)
    return Sheet(f"Rückblick auf Runde {record.number}", [*verbs.review_text(player, record)])


def _own_seat(player: Player, record: Record) -> int | None:
    seats = [person.account for person in record.people[: record.setup["seats"]]]
    return seats.index(player.id) if player.id in seats else None


def _dealt(whole: Json, seat: int | None) -> Json | None:
    """For comparing a hand with the pile, unless the start card took from it before it was seen."""
    if seat is None or "position" in whole:
        return None
    rules, hand = rules_of(whole), whole["hands"][whole["players"][seat]]
    seen = view_of(rules, whole["events"][0]["table"], seat)
    if seen.side or list(seen.hand[: len(hand)]) != hand:
        return None
    seats, keys = len(whole["players"]), card_keys(rules, 0)
    first = (seat - whole["dealer"] - 1) % seats
    return {"first": first, "seats": seats, "size": len(hand), "keys": {c: keys[c] for c in hand}}


def _proof(player: Player, number: str) -> Sheet:
    record = record_for(player, number_in(number) or 0)
    whole = document(record, player.world.records.entries(record.number))
    if lost_a_share(whole):
        raise Refusal(
            "Ein Anteil wurde zusammen mit einem Namen gelöscht. Darum lässt sich das Mischen "
            "dieser Runde nicht mehr prüfen."
        )
    proof = {key: whole[key] for key in ("round", "seal", "secret", "shares", "shuffles")}
    proof["dealt"] = _dealt(whole, _own_seat(player, record))
    return Sheet(
        f"Mischen in Runde {whole['round']}",
        [
            "Dein Browser hat nachgerechnet:",
            Drawn("proof", proof),
            PROVES,
            *verbs.opened_seal(whole),
        ],
    )


FEATURE = Feature(
    sheets={
        "rounds": _rounds,
        "replay": _replay,
        "review": _review,
        "protocol": _protocol,
        "proof": _proof,
    },
    menu=lambda player: [Button("Deine Runden", opens="rounds", icon="cards")],
)
