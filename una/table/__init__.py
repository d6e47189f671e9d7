"""The card table: UNO as a game for the host, its verbs, its keys in the world file, its felt."""

from una.table.table import Table

__all__ = ["Table"]
