"""From typed words to cards and moves."""
