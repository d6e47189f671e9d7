"""How long a table waits, in seconds. The clocks and the players' texts both read these."""

from math import ceil

# For someone without a link, before the stand-in takes their hand.
STAND_IN_AFTER = 20
TIMEOUTS_IN_A_ROW = 2
KICK = 2 * 60
# For whoever is away or sits out, and for anyone at all to come to an empty table.
SEAT_WAITS = 10 * 60
# For someone without a link in a round of their own, which goes on later from where it stood.
SOLO_WAITS = 5 * 60
LONGEST_PAUSE = 10 * 60
PAUSES_IN_A_ROUND = 30 * 60
# A vote must not come back at a player whose luck has turned.
VOTE_LASTS = 2 * 60
RESTART_GRACE = 2 * 60
IDLE_ROUND = 30 * 60
# A counted round that everyone has left waits this many times the kick time.
COUNTED_PATIENCE = 5
TURN_CHOICES = range(10, 601)
# Before a timer or a bot tries again what the database has refused.
RETRY = 5
# Two readings of the clock that are closer than this are the same moment.
INSTANT = 1e-6


def in_words(seconds: float) -> str:
    if seconds >= 120 and seconds % 60 == 0:
        return f"{seconds / 60:g} Minuten"
    return "1 Sekunde" if seconds == 1 else f"{seconds:g} Sekunden".replace(".", ",")


def roughly(seconds: float) -> str:
    """Rounded up, and from two minutes on to whole ones."""
    whole = max(ceil(seconds - INSTANT), 1)
    return in_words(whole if whole < 120 else ceil(whole / 60) * 60)
