"""A small German MUD. These names, as far as docs/python-api.md describes them, are its API."""

from mudlib.store.database import StorageError
from mudlib.store.leaderboards import Balance, FewestPoints, Played, Standing, Strongest
from mudlib.store.ledger import Outcome, Score
from mudlib.store.periods import Period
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
    Typed,
    styled,
)
from mudlib.world.back_room import BackRoom
from mudlib.world.back_rooms import BackRooms
from mudlib.world.declarations import on
from mudlib.world.events import Abandoned, Entering, Leaving, Renamed, Unclaimed
from mudlib.world.games import GameNearby, games_near
from mudlib.world.model import Player, Room, RoundEnded, Thing, Timer, verbs_of
from mudlib.world.presence import move
from mudlib.world.settings import Complain, Setting
from mudlib.world.speech import shout, speak
from mudlib.world.verbs import Command, Decline, Refusal, forms, verb

__all__ = [
    "Abandoned",
    "BackRoom",
    "BackRooms",
    "Balance",
    "Columns",
    "Command",
    "Complain",
    "Decline",
    "Drawing",
    "Entering",
    "FewestPoints",
    "GameNearby",
    "Leaving",
    "Line",
    "Message",
    "Noun",
    "Outcome",
    "Period",
    "Played",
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
    "Strongest",
    "Style",
    "Thing",
    "Timer",
    "Typed",
    "Unclaimed",
    "capital",
    "counted",
    "fold",
    "forms",
    "games_near",
    "listing",
    "move",
    "on",
    "shout",
    "speak",
    "styled",
    "suggestion",
    "verb",
    "verbs_of",
]
