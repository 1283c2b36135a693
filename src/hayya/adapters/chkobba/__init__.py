"""Chkobba for the adapters."""

from hayya.adapters.chkobba import encoding, text
from hayya.adapters.protocol import Adapter
from hayya.games.chkobba.rules import PLAYS
from hayya.sampling.chkobba import sample_deck

ADAPTER = Adapter(
    encoding.moves,
    encoding.PIECES,
    encoding.entries,
    text.describe,
    text.describe_history,
    sample_deck,
    # The four categories, and a chkobba on every turn of one team.
    max_utility=4 + PLAYS // 2,
    # A view forgets the cut card of a deck that was thrown in.
    has_perfect_recall=lambda rules: not rules.cut_keep,
)
