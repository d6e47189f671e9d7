"""The one path by which a player's words reach others. Mute and ignore are checked here."""

from collections.abc import Callable, Iterable

from mudlib.text.messages import Message
from mudlib.world.players import Player
from mudlib.world.verbs import Refusal

MUTED = "Ein Admin hat Dich stummgeschaltet. Spielen kannst Du weiterhin."


def speak(
    speaker: Player,
    listeners: Iterable[Player],
    heard: Message | Callable[[Player], Message | None],
    own: Message | None = None,
    *,
    kind: str = "",
    accept: str = "",
) -> list[Player]:
    """Tell those listeners who hear the speaker, and return them. The speaker reads `own`."""
    if own is not None:
        speaker.tell(MUTED if speaker.muted else own)
    reached = []
    for listener in listeners:
        if listener is not speaker and listener.hears(speaker):
            message = heard(listener) if callable(heard) else heard
            if message is not None:
                listener.tell(message)
                reached.append(listener)
    return reached


def shout(
    speaker: Player, heard: str, own: str, *, to: Callable[[Player], bool] = lambda _: True
) -> list[Player]:
    """Tell everyone who listens to calls."""
    if speaker.muted:
        raise Refusal(MUTED)
    everyone = speaker.world.players.values()
    return speak(speaker, [p for p in everyone if p.preferences.shouts and to(p)], heard, own)
