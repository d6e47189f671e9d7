"""The daily puzzle: a position with open cards, to be won in a few turns against any defence."""
