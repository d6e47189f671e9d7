"""Computer players. Each gets one seat's view, its legal moves and the events it may see."""

from una.bots.base import Bot, urges
from una.bots.normal import NormalBot
from una.bots.strong import StrongBot

LEVELS: dict[str, type[Bot]] = {"zufall": Bot, "normal": NormalBot, "stark": StrongBot}
DEFAULT_LEVEL = "normal"

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "StrongBot", "urges"]
