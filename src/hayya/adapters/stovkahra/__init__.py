"""Stovkahra for the adapters."""

from hayya.adapters.protocol import Adapter
from hayya.adapters.stovkahra import encoding, text
from hayya.adapters.stovkahra.resampling import sample
from hayya.games.stovkahra.notation import ENOUGH

ADAPTER = Adapter(
    encoding.moves,
    encoding.PIECES,
    encoding.entries,
    text.describe,
    text.describe_history,
    sample,
    # The cards, four tricks won by sevens, and every combination.
    max_utility=72 + (52 + 10 + 10 + 26) + (40 + 20 + 20 + 3 * 12),
    match_moves=frozenset([ENOUGH]),
)
