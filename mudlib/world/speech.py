"""The one path by which a player's words reach others, past mutes, ignores and limits."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from mudlib.store.accounts import Account
from mudlib.text.hints import as_typed
from mudlib.text.messages import Message
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, World

MUTED = "Ein Admin hat Dich stummgeschaltet. Spielen kannst Du weiterhin."
# One address may shout as much as this many players.
SHOUTERS_PER_ADDRESS = 4
KEPT_SHOUTS, KEPT_SECONDS = 20, 24 * 3600
SHOUT = "shout"

Wording = Message | Callable[[Player], Message | None]


class Shout(NamedTuple):
    author: Account
    line: str
    when: float
    # Who may read it.
    to: Callable[[Player], bool]


class Talk:
    """What is remembered of talk. None of it is stored."""

    def __init__(self, world: World) -> None:
        self._world, shouts = world, world.limits.shouts_per_minute
        self._shouts_by_player = world.tally("shouts by player", shouts, 60)
        self._shouts_by_address = world.tally("shouts", shouts * SHOUTERS_PER_ADDRESS, 60)
        self._interruptions = world.quota("tells_into_round_per_minute", 60)
        self._shouts: deque[Shout] = deque(maxlen=KEPT_SHOUTS)
        # Per player, the id of whoever last told them something.
        self.last_teller: dict[int, int] = {}

    def count_shout(self, speaker: Player, line: str, to: Callable[[Player], bool]) -> None:
        if self._shouts_by_player.full(speaker.id) or self._shouts_by_address.full(speaker.network):
            self._world.limit_reached("shouts_per_minute")
            raise Refusal("Du hast gerade oft genug gerufen. Warte eine Minute.")
        self._shouts_by_player.add(speaker.id)
        self._shouts_by_address.add(speaker.network)
        self._shouts.append(Shout(speaker.account, line, self._world.monotonic(), to))

    def may_interrupt(self, speaker: Player, listener: Player) -> bool:
        if too_often := self._interruptions.full((speaker.network, listener.id)):
            self._world.limit_reached("tells_into_round_per_minute")
        return not too_often

    def count_interruption(self, speaker: Player, listener: Player) -> None:
        self._interruptions.add((speaker.network, listener.id))

    def history(self, listener: Player) -> list[Shout]:
        now, chosen = self._world.now(), listener.preferences
        return [s for s in self._shouts if chosen.lets_through(s.author, now) and s.to(listener)]

    def unsay(self, account: int) -> None:
        """Take someone's lines out of the history."""
        self._keep(lambda shout: shout.author.id != account)

    def forget_old(self) -> None:
        now, present = self._world.monotonic(), self._world.players
        self._keep(lambda shout: shout.when > now - KEPT_SECONDS)
        self.last_teller = {to: by for to, by in self.last_teller.items() if to in present}

    def _keep(self, wanted: Callable[[Shout], bool]) -> None:
        self._shouts = deque(filter(wanted, self._shouts), KEPT_SHOUTS)


def require_voice(speaker: Player) -> None:
    """For words that are stored, or have an effect, before anyone hears them."""
    if speaker.muted:
        raise Refusal(MUTED)


def interrupts(speaker: Player, listener: Player) -> bool:
    """Whether a line would come from afar into the listener's round.

    Behind a closed door there may always be one, or the limits would tell when there is.
    """
    room = listener.room
    return room is not speaker.room and (listener.busy or not room.admits(speaker))


def speak(
    speaker: Player,
    listeners: Iterable[Player],
    heard: Wording,
    own: Message | None = None,
    *,
    kind: str = "",
) -> list[Player]:
    """Tell those listeners who hear the speaker, and return them. The speaker reads `own`.

    With a `kind`, the page gets the line for its chat too, with its offers.
    """
    if speaker.muted:
        if own is not None:
            speaker.tell(MUTED)
        return []
    if own is not None:
        _deliver(speaker, speaker, own, kind)
    reached = []
    for listener in listeners:
        if listener is speaker or not listener.hears(speaker):
            continue
        message = heard(listener) if callable(heard) else heard
        if message is None:
            continue
        if listener.room is not speaker.room and kind != SHOUT and interrupts(speaker, listener):
            talk = speaker.world.part(Talk)
            if not talk.may_interrupt(speaker, listener):
                continue
            talk.count_interruption(speaker, listener)
        _deliver(speaker, listener, message, kind)
        reached.append(listener)
    if reached and own is not None:
        speaker.session.spoke(own)
    return reached


def _deliver(speaker: Player, listener: Player, message: Message, kind: str) -> None:
    session = listener.session
    session.show((as_typed(message) if isinstance(message, str) else message,))
    if kind and session.modules:
        listener.show_in_chat(
            kind, speaker.name, message if isinstance(message, str) else str(message)
        )


def shout(
    speaker: Player, heard: str, own: str, *, to: Callable[[Player], bool] = lambda _: True
) -> list[Player]:
    """Tell everyone who listens to calls and is in no round. Raises Refusal.

    Returns those who may have heard it, for all that the speaker is to know.
    """
    require_voice(speaker)
    world = speaker.world
    world.part(Talk).count_shout(speaker, heard, to)
    called = [p for p in world.players.values() if p.preferences.shouts and to(p)]
    speak(speaker, (p for p in called if not p.busy), as_typed(heard), own, kind=SHOUT)
    return [p for p in called if p is not speaker and not (p.busy and p.room.admits(speaker))]


def act(actor: Player, text: str, heard: Wording, own: str) -> None:
    """An emote. `text` is what follows the name, and in a game it can be a move."""
    require_voice(actor)
    engaged, move = actor.engaged_with, None
    if engaged is not None:
        hook = partial(engaged.on_emote, actor, text)
        # In a tuple, to tell an answer of None from a fault.
        answer = actor.world.guard(engaged, lambda: (hook(),))
        if answer is None:
            return
        move = answer[0] if isinstance(answer[0], str) else None
    # A chat bubble on the page would give a feint away.
    reached = speak(actor, actor.room.players, heard, own, kind="" if move else "emote")
    if move:
        for fellow in set(actor.room.players) - {actor, *reached}:
            if fellow.engaged_with is engaged:
                fellow.tell(move)
