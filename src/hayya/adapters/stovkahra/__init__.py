"""Stovkahra for the adapters."""

from hayya.adapters.protocol import Adapter
from hayya.adapters.stovkahra import encoding, text
from hayya.adapters.stovkahra.sampling import sample
from hayya.games.stovkahra.notation import ENOUGH

ADAPTER = Adapter(
    encoding.moves,
    encoding.PIECES,
    encoding.marks,
    text.describe,
    text.recall,
    sample,
    # The cards, four tricks won by sevens, and every combination.
    widest_lead=72 + (52 + 10 + 10 + 26) + (40 + 20 + 20 + 3 * 12),
    match_moves=frozenset([ENOUGH]),
)
