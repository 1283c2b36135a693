"""Chkobba and Stovkahra: the rules, records and computer players.

The names exported here are the public interface. Everything else in the package is private.
"""

from importlib import import_module as _import_module
from types import ModuleType as _ModuleType

from hayya.bots import Bot, bot
from hayya.games.errors import BadOption, IllegalMove
from hayya.games.match import Match, new_match
from hayya.games.protocol import View
from hayya.record import RecordError, dumps, loads
from hayya.sampling import sample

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
    "sample",
]


def __getattr__(name: str) -> _ModuleType:
    # `hayya.vector` needs NumPy and Numba, so it is imported on first use.
    if name != "vector":
        raise AttributeError(f"module 'hayya' has no attribute {name!r}")
    return _import_module("hayya.vector")
