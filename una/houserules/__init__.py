"""Folders of house rules: `rules.py` has the `HOUSE_RULES`, and `german.py` their `WORDS`."""
