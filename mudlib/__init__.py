"""A small German MUD. These names, as far as docs/python-api.md describes them, are its API."""

from mudlib.store.database import StorageError
from mudlib.store.leaderboards import FewestPoints, Standing
from mudlib.store.ledger import Outcome, Score
from mudlib.text.charsets import fold
from mudlib.text.german import Noun, capital, counted, listing, suggestion
from mudlib.text.messages import (
    Columns,
    Drawing,
    Line,
    Message,
    Screen,
    Signal,
    Span,
    Style,
    styled,
)
from mudlib.world.players import Player
from mudlib.world.rooms import Room
from mudlib.world.things import Complain, Setting, Thing, Timer
from mudlib.world.verbs import Command, Decline, Refusal, forms, verb

__all__ = [
    "Columns",
    "Command",
    "Complain",
    "Decline",
    "Drawing",
    "FewestPoints",
    "Line",
    "Message",
    "Noun",
    "Outcome",
    "Player",
    "Refusal",
    "Room",
    "Score",
    "Screen",
    "Setting",
    "Signal",
    "Span",
    "Standing",
    "StorageError",
    "Style",
    "Thing",
    "Timer",
    "capital",
    "counted",
    "fold",
    "forms",
    "listing",
    "styled",
    "suggestion",
    "verb",
]
