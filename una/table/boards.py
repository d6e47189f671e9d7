"""The names of the leaderboards that rounds are recorded on."""

PRACTICE = "uebung"


def practice_board(rules_name: str) -> str:
    return f"{PRACTICE}:{rules_name}"
