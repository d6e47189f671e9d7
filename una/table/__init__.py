"""The things that a builder places: the card table and the teaching table."""

from una.table.lesson import Lesson
from una.table.table import Table

__all__ = ["Lesson", "Table"]
