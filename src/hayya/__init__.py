"""Chkobba and Stovkahra: the rules, records and computer players.

The names exported here are the public interface. Everything else in the package is private.
"""

from hayya.bots import Bot, bot
from hayya.games.errors import BadOption, IllegalMove
from hayya.games.match import Match, new_match
from hayya.games.protocol import View
from hayya.record import RecordError, dumps, loads

__all__ = [
    "BadOption",
    "Bot",
    "IllegalMove",
    "Match",
    "RecordError",
    "View",
    "bot",
    "dumps",
    "loads",
    "new_match",
]
