"""One folder per rule set: `rules.py` has its `EDITION`, and `german.py` its `WORDS`."""
