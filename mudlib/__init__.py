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
from mudlib.world.declarations import on
from mudlib.world.events import Abandoned, Entering, Leaving, Renamed, Unclaimed
from mudlib.world.model import Player, Room, RoundEnded, Thing, Timer, verbs_of
from mudlib.world.settings import Complain, Setting
from mudlib.world.speech import shout, speak
from mudlib.world.verbs import Command, Decline, Refusal, forms, verb

__all__ = [
    "Abandoned",
    "Columns",
    "Command",
    "Complain",
    "Decline",
    "Drawing",
    "Entering",
    "FewestPoints",
    "Leaving",
    "Line",
    "Message",
    "Noun",
    "Outcome",
    "Player",
    "Refusal",
    "Renamed",
    "Room",
    "RoundEnded",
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
    "Unclaimed",
    "capital",
    "counted",
    "fold",
    "forms",
    "listing",
    "on",
    "shout",
    "speak",
    "styled",
    "suggestion",
    "verb",
    "verbs_of",
]
