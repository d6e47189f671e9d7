"""Rows as the JSON that the page gets."""

from collections.abc import Iterable

import orjson

from mudlib.text.hints import Hinted, hint_json
from mudlib.text.layout import Row, shared
from mudlib.text.messages import Columns, Drawing, Message, Screen


def encode_rows(rows: Iterable[Row], screen: Screen, message: Message = "") -> bytes:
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
    return orjson.dumps(block)


encode = shared(encode_rows)
