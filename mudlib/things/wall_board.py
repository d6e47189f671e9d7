"""A leaderboard that hangs on the wall."""

from typing import Any

from mudlib import (
    Columns,
    Complain,
    Message,
    Player,
    Setting,
    Standing,
    Thing,
    aside,
    capital,
    counted,
    fold,
)

PLACES = 10


def _spoken(standing: Standing) -> str:
    points = counted(standing.credit, "ein Punkt", "Punkte")
    wins = counted(standing.wins, "ein Sieg", "Siege")
    rounds = counted(standing.rounds, "einer Runde", "Runden")
    return f"Platz {standing.rank}: {standing.name}, {points}, {wins} in {rounds}."


class WallBoard(Thing):
    default_name = "die Bestenliste"
    aliases = ("bestenliste", "liste")
    settings = (Setting("board", "liste", "die Liste eines Tisches, oder eine Variante"),)

    @classmethod
    def check(cls, config: dict[str, Any], complain: Complain, /) -> dict[str, Any]:
        if "board" not in config:
            return config
        board = config["board"]
        if not (isinstance(board, str) and board.strip() and board.isprintable()):
            complain("board", 'Hier gehört der Name einer Liste hin, etwa board = "club".')
            return config
        return {"board": board.strip()}

    def status(self) -> str:
        return aside("", f"lies {self.name.head.lower()}")

    def describe(self, player: Player) -> list[Message]:
        name, board = capital(self.name.nominative), self.config.get("board")
        if board is None:
            return [f"{name} ist leer, denn es ist noch keine Liste eingestellt."]
        ranking = self.world.leaderboards.ranking
        # A table's board is stored folded; a package may spell its own as it likes.
        standings = ranking(board, PLACES, player.id) or ranking(fold(board), PLACES, player.id)
        title = f"{name} „{capital(board)}“"
        if not standings:
            return [f"{title} ist noch leer."]
        rows = [
            (f"{s.rank}.", s.name, str(s.credit), str(s.wins), str(s.rounds)) for s in standings
        ]
        spoken = [_spoken(standing) for standing in standings]
        heads = ("Platz", "Name", "Punkte", "Siege", "Runden")
        return [f"{title}:", Columns([heads, *rows], spoken, right=(0, 2, 3, 4))]
