"""Reading a text file as editors save it."""

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def text_of(content: bytes) -> str | None:
    """With `\\n` between its lines, or None if it is in none of `ENCODINGS`."""
    # The library would refuse text that is rich in symbols, as a world's drawings are.
    found = from_bytes(content, cp_isolation=ENCODINGS, threshold=100).best()
    return None if found is None else str(found).replace("\r\n", "\n").replace("\r", "\n")
