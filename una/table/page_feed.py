"""One browser's picture of one table. Each message holds only what a change has altered."""

from mudlib import Message, Player, Signal
from una.engine import Move
from una.engine.events import Called, Laid
from una.german.regel import deck
from una.german.scene import Scene
from una.table import page_deck, page_lobby, page_round, page_sights
from una.table.page_deck import Json
from una.table.update import Update

MODULE, MESSAGE = "Page", "Page.Table"
_NO_ROUND: Json = {"you": None, "hand": [], "moves": [], "top": ""}


def _plain(line: Message) -> str:
    return line.text if isinstance(line, Signal) else str(line)


def _is_taught(scene: Scene, move: Move, expected: Move | None) -> bool:
    if expected is None or move.copies > 1:
        return False
    if scene.view.question is not None and scene.view.question.race:
        return True
    if expected.card:
        return move.card == expected.card
    return (move.verb, move.word, move.target) == (expected.verb, expected.word, expected.target)


def _is_kept_guessing(update: Update, scene: Scene) -> bool:
    """Until someone has made up their mind in a race, a real card must look like a feigned one."""
    question = scene.view.question
    return (
        question is not None
        and question.race
        and scene.seat != question.seat
        and (scene.seat is None or scene.seat in question.waiting)
        and not any(isinstance(e, Laid | Called) and e.seat == scene.seat for e in update.events)
    )


def _claim(update: Update, scene: Scene) -> Json:
    """The card that is said to have been laid, truly or not."""
    if update.feint is not None:
        seat, sentence = update.feint
        for face, line in deck.feints(scene.rules):
            if sentence.endswith(line.partition(" ")[2]):
                return {"flash": (seat, face.name)}
    for event in update.events:
        if isinstance(event, Laid):
            return {"flash": (event.seat, scene.view.top.name)} | page_sights.alarms(
                scene, update.events
            )
    return {}


def _frame(update: Update) -> Json:
    """What stays the same over most moves."""
    lobby, phase, lesson = update.lobby(), update.state["phase"], update.instruction
    frame = {
        "name": page_lobby.table_name(update.thing),
        "deck": page_deck.describe(update.rules),
        "phase": phase,
        "seated": update.seated,
        "leave": page_lobby.leave(update, lobby),
        "menu": page_lobby.menu(update, lobby),
        "notice": page_lobby.notice(update),
        "lobby": None if phase == "playing" else page_lobby.between_rounds(update, lobby),
        "result": page_lobby.result(update),
        "lesson": None,
    }
    if lesson is not None:
        # What follows the first line is about typing.
        text = lesson.text.partition("\n")[0]
        frame["lesson"] = {"heading": lesson.heading, "text": text}
        if lesson.expected is None:
            frame["result"] = {"heading": "Geschafft!", "won": True, "lines": [text], "rows": []}
    return frame


def _round(update: Update, scene: Scene) -> tuple[Json, Json]:
    if (shared := update.shared.get(MESSAGE)) is None:
        public = page_round.public(update, scene)
        shared = update.shared[MESSAGE] = (public, page_round.motion(update))
    public, motion = shared
    playing, moves = update.state["phase"] == "playing", scene.moves
    if update.instruction is not None:
        moves = [move for move in moves if _is_taught(scene, move, update.instruction.expected)]
    own = {
        "you": scene.seat,
        "hand": page_round.hand(scene),
        "giving": page_sights.taker(scene),
        "moves": [page_round.offer(scene, move) for move in moves],
        "status": (playing and moves and page_round.own_status(scene))
        or page_round.waiting_status(update, scene),
    }
    return public | own, motion | page_sights.news(scene, update.events)


class PageFeed:
    __slots__ = ("_frame_key", "_player", "_shown", "_table_id")

    def __init__(self, player: Player) -> None:
        self._player = player
        self._shown: Json = {}
        self._frame_key: object = None
        self._table_id = ""

    @staticmethod
    def wanted(player: Player) -> bool:
        return player.subscribes(MODULE)

    def close(self) -> None:
        if self._shown:
            self._shown, self._frame_key = {}, None
            self._player.send_gmcp(MESSAGE, (self._table_id, None, {}))

    def send(self, update: Update) -> None:
        scene, shown = update.scene, self._shown
        if scene is None and update.instruction is None and update.lobby() is None:
            self.close()
            return
        news: Json = {}
        if scene is None:
            fields = dict(_NO_ROUND)
        elif shown.get("phase") == "playing" and (update.feint or _is_kept_guessing(update, scene)):
            fields, news = {}, _claim(update, scene)
        else:
            fields, news = _round(update, scene)
        if self._frame_is_stale(update):
            fields |= _frame(update)
        # No field is ever this feed, so one that was never sent counts as changed.
        changes = {key: new for key, new in fields.items() if shown.get(key, self) != new}
        shown |= changes
        if told := update.told if update.feint is None else update.feint[1:]:
            news = news | {"log": [_plain(line) for line in told]}
        if changes or news:
            self._table_id = update.thing.id
            self._player.send_gmcp(MESSAGE, (self._table_id, changes, news))

    def _frame_is_stale(self, update: Update) -> bool:
        state = update.state
        away = [player["away"] for player in state["players"]]
        key = (
            state["phase"],
            update.seated,
            away,
            state["paused"],
            update.votes,
            update.instruction,
        )
        stale, self._frame_key = key != self._frame_key, key
        return stale or state["phase"] != "playing"
