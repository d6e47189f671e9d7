"""Rows as the JSON that the page gets."""

from collections.abc import Iterable

import orjson

from mudlib.text.charsets import UTF8
from mudlib.text.hints import Hinted, hint_json
from mudlib.text.layout import Row, layout, shared
from mudlib.text.messages import Columns, Drawing, Message, Screen

# For text that the page wraps itself.
UNWRAPPED = Screen(width=10_000, charset=UTF8, colour=True)


def _block(rows: Iterable[Row], screen: Screen, message: Message) -> dict[str, object]:
    colour = screen.colour
    block: dict[str, object] = {
        "rows": [[(text, style if colour else "") for text, style in row] for row in rows]
    }
    if isinstance(message, (Drawing, Columns)) and screen.graphics:
        block["spoken"] = " ".join(map(str, message.spoken))
        if isinstance(message, Columns):
            block |= {"cells": list(map(list, message.rows)), "right": list(message.right)}
    elif isinstance(message, Hinted):
        block["hint"] = hint_json(message)
    return block


def unwrapped(message: Message) -> dict[str, object]:
    return _block(layout(message, UNWRAPPED), UNWRAPPED, message)


def encode_rows(rows: Iterable[Row], screen: Screen, message: Message = "") -> bytes:
    return orjson.dumps(_block(rows, screen, message))


encode = shared(encode_rows)
