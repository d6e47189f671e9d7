"""How long a table waits, in seconds. The clocks and the `regel` texts both read these."""

# For the seat of someone who is away between rounds.
SEAT_WAITS = 2 * 60
# For someone who is missing from a match, or has typed `afk`.
MATCH_WAITS = 10 * 60
LONGEST_PAUSE = 10 * 60
# A vote must not come back at a player whose luck has turned.
VOTE_LASTS = 2 * 60
RESTART_GRACE = 2 * 60
IDLE_ROUND = 30 * 60
# A counted round that everyone has left waits this many times the kick time.
COUNTED_PATIENCE = 5
TURN_CHOICES = range(10, 601)
# Before a timer or a bot tries again what the database has refused.
RETRY = 5
