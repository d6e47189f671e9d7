"""Reading a text file as editors save it."""

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def text_of(content: bytes) -> str | None:
    """With `\\n` between its lines, or None if it is in none of `ENCODINGS`."""
    # The library would refuse text that is rich in symbols, as a world's drawings are.
    readings = from_bytes(
        content, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False
    )
    # Almost any UTF-8 can also be read as Windows-1252, and `best` sometimes likes that better.
    found = min(readings, key=lambda one: "utf_8" not in one.could_be_from_charset, default=None)
    # UTF-16 without its mark passes for UTF-8 that is full of NULs.
    if found is None or "\0" in str(found):
        return None
    return str(found).replace("\r\n", "\n").replace("\r", "\n")
