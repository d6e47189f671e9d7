"""The rules engine. It has no clock, no I/O and no sentences, and knows no rule set by name."""

from una.engine.cards import Card, Effect, Face, Kind
from una.engine.dealing import Position, deal, deal_position, shuffled_deck
from una.engine.doors import abort, apply, awaited, expire, is_race, legal_moves
from una.engine.game import Game
from una.engine.moves import Event, Move, Refused, Wait, Why
from una.engine.rules import Rules
from una.engine.state import Result, Round
from una.engine.view import View, view

__all__ = [
    "Card",
    "Effect",
    "Event",
    "Face",
    "Game",
    "Kind",
    "Move",
    "Position",
    "Refused",
    "Result",
    "Round",
    "Rules",
    "View",
    "Wait",
    "Why",
    "abort",
    "apply",
    "awaited",
    "deal",
    "deal_position",
    "expire",
    "is_race",
    "legal_moves",
    "shuffled_deck",
    "view",
]
