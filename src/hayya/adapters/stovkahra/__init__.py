"""Stovkahra for the adapters."""

from hayya.adapters.protocol import Adapter
from hayya.adapters.stovkahra import encoding, text
from hayya.games.stovkahra.notation import ENOUGH
from hayya.games.stovkahra.rules import MAX_LEAD
from hayya.sampling.stovkahra import sample_deck

ADAPTER = Adapter(
    encoding.moves,
    encoding.PIECES,
    encoding.entries,
    text.describe,
    text.describe_history,
    sample_deck,
    max_utility=MAX_LEAD,
    match_moves=frozenset([ENOUGH]),
)
