"""The rules engine. It has no clock, no I/O and no sentences, and knows no rule set by name."""

from una.engine.applying import abort, apply
from una.engine.cards import Card, Effect, Face, Kind, Trait, effect
from una.engine.dealing import Position, deal, deal_position, shuffled_deck
from una.engine.events import Event
from una.engine.game import Game, Shuffler
from una.engine.legal import legal_moves
from una.engine.mechanics import Mechanic, Play
from una.engine.moves import Move, Wait
from una.engine.refusals import Reason, Refused, Why
from una.engine.rules import Rules
from una.engine.state import Question, Result, Round, Step
from una.engine.topics import Topic
from una.engine.variants import Edition, HouseRule, Need
from una.engine.view import View, view
from una.engine.waiting import awaited, expire, is_race

__all__ = [
    "Card",
    "Edition",
    "Effect",
    "Event",
    "Face",
    "Game",
    "HouseRule",
    "Kind",
    "Mechanic",
    "Move",
    "Need",
    "Play",
    "Position",
    "Question",
    "Reason",
    "Refused",
    "Result",
    "Round",
    "Rules",
    "Shuffler",
    "Step",
    "Topic",
    "Trait",
    "View",
    "Wait",
    "Why",
    "abort",
    "apply",
    "awaited",
    "deal",
    "deal_position",
    "effect",
    "expire",
    "is_race",
    "legal_moves",
    "shuffled_deck",
    "view",
]
