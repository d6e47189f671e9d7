"""A small German MUD. Its API is `__all__`, as far as docs/python-api.md describes it."""

from mudlib.store.database import StorageError
from mudlib.store.leaderboards import FewestPoints, Standing
from mudlib.store.ledger import Outcome, Score
from mudlib.text.charsets import fold
from mudlib.text.german import Noun, asking, capital, counted, listing, suggestion, times
from mudlib.text.hints import Offer, aside, hint, joined, prose
from mudlib.text.lettering import lettering
from mudlib.text.messages import (
    Columns,
    Drawing,
    Line,
    Message,
    Screen,
    Signal,
    Span,
    Style,
    Typed,
    styled,
)
from mudlib.world.declarations import on
from mudlib.world.events import Entering, Leaving, Said, Stray
from mudlib.world.model import Player, Room, RoundEnded, Thing, Timer
from mudlib.world.settings import Complain, Setting
from mudlib.world.speech import speak
from mudlib.world.verbs import Command, Decline, Refusal, forms, verb

__all__ = [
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
    "Offer",
    "Outcome",
    "Player",
    "Refusal",
    "Room",
    "RoundEnded",
    "Said",
    "Score",
    "Screen",
    "Setting",
    "Signal",
    "Span",
    "Standing",
    "StorageError",
    "Stray",
    "Style",
    "Thing",
    "Timer",
    "Typed",
    "aside",
    "asking",
    "capital",
    "counted",
    "fold",
    "forms",
    "hint",
    "joined",
    "lettering",
    "listing",
    "on",
    "prose",
    "speak",
    "styled",
    "suggestion",
    "times",
    "verb",
]
