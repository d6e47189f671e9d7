"""How a feature shows itself on the web page, without a line of JavaScript.

A feature describes sheets, and buttons for the menu, the room and a person. A button opens a sheet
or ends in lines that a player could have typed, so the page has no way of its own into the world.
"""

from mudlib.sheets.features import Feature, refresh_page, show_sheet
from mudlib.sheets.parts import (
    Box,
    Button,
    Buttons,
    Cell,
    Download,
    Drawn,
    Field,
    Form,
    Grid,
    Heading,
    Item,
    Items,
    Part,
    Person,
    Poster,
    Reading,
    Share,
    Sheet,
    as_json,
)

__all__ = [
    "Box",
    "Button",
    "Buttons",
    "Cell",
    "Download",
    "Drawn",
    "Feature",
    "Field",
    "Form",
    "Grid",
    "Heading",
    "Item",
    "Items",
    "Part",
    "Person",
    "Poster",
    "Reading",
    "Share",
    "Sheet",
    "as_json",
    "refresh_page",
    "show_sheet",
]
