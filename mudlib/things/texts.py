"""The builder's own words on a sign or in a figure's mouth."""

import unicodedata

from mudlib import Complain

# Parts lines where a builder can type only one.
BREAK = "|"


def typed_lines(text: str) -> list[str]:
    return [line.strip() for line in text.split(BREAK)]


def check_printable(text: str, key: str, complain: Complain) -> None:
    for char in text:
        if unicodedata.category(char) == "Cc" and char != "\n":
            complain(key, f"Das Steuerzeichen U+{ord(char):04X} gehört nicht in einen Text.")
            return
