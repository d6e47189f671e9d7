"""What any table adds to the page: its clock, its standings, and a share for its shuffle."""

from contextlib import suppress

from mudlib.games.evening import choices, sealing
from mudlib.games.evening.customs import TEMPOS
from mudlib.games.evening.happenings import is_allowed
from mudlib.games.game import TURN, Json
from mudlib.games.host import Host
from mudlib.games.hosting import Hosting
from mudlib.games.patience import in_words
from mudlib.games.records.seal import PAGE_SHARE, Share
from mudlib.games.views import page, results
from mudlib.games.views.offers import offers_for
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Buttons, Cell, Grid, Person, Sheet
from mudlib.store.database import StorageError
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import Player

_TURN_SECONDS = (10, 15, 30, 60, 120, 300, 600)


def own_host(player: Player) -> Host:
    table = player.engaged_with
    if not isinstance(table, Hosting):
        raise Refusal("Du sitzt an keinem Tisch.")
    return table.host_for(player)


def _clock(player: Player) -> Sheet:
    host = own_host(player)
    sitting, turn = host.sitting, int(host.sitting.seconds[TURN])

    def buttons(wishes: dict[str, Json], chosen: str) -> list[Button]:
        return [
            Button(label, choices.clock_line(wish), on=label == chosen)
            for label, wish in wishes.items()
            if label == chosen or is_allowed(choices.choose_clock(sitting, player.id, wish))
        ]

    tempos = {name.capitalize(): {"tempo": tempo} for tempo, name in TEMPOS.items()}
    turns = {in_words(n): {"turn": n} for n in sorted({*_TURN_SECONDS, turn})}
    slow = "Bei „Gemütlich“ bleibt mehr Zeit zum Reagieren, und die Bots spielen langsamer."
    times, why_not = buttons(turns, in_words(turn)), ""
    try:
        host.check(choices.choose_clock(sitting, player.id, {"turn": turn}), player)
    except Refusal as refusal:
        times, why_not = [], f"{in_words(turn)}. {refusal}"
    return Sheet(
        "Tempo",
        [
            *offers_for(host.snapshot, player).notices,
            Buttons(buttons(tempos, TEMPOS[sitting.tempo].capitalize()), "Reflexe", slow),
            Buttons(times, "Zeit für einen Zug", why_not),
        ],
    )


def _standings(player: Player, table_id: str = "") -> Sheet:
    table = player.world.things.get(table_id)
    try:
        if not isinstance(table, Hosting) or table.room is not player.room:
            raise Decline
        shot = table.host_for(player).snapshot
    except Decline:
        raise Refusal("So einen Tisch gibt es hier nicht.") from None
    (head, scores), evening = page.scores(shot), shot.sitting.evening
    rows: list[list[Cell]] = [[Person(name), *figures] for name, *figures in scores]
    return Sheet(
        "Punktestand",
        [
            f"Gespielt wird eine Partie {evening.match.goal}." if evening.match else None,
            results.champions_line(evening, player.id),
            Grid(head, rows, range(1, len(head))) if rows else "Noch ist keine Runde gewertet.",
        ],
    )


def _take_share(player: Player, data: object) -> bool:
    """One for each deal, and nobody is told."""
    table = player.engaged_with
    host = table.host_of(player.id) if isinstance(table, Hosting) else None
    if host is None or not sealing.wants_share(host.sitting, player.id):
        return False
    if isinstance(data, str) and PAGE_SHARE.fullmatch(data):
        share = Share(player.id, player.name, data, signed=False, unasked=True)
        with suppress(StorageError):
            host.commit(sealing.add_quietly(host.sitting, share))
            return True
    return False


FEATURE = Feature(
    sheets={"tempo": _clock, "punkte": _standings}, requests={"Page.Share": _take_share}
)
