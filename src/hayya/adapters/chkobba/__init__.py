"""Chkobba for the adapters."""

from hayya.adapters.chkobba import encoding, text
from hayya.adapters.chkobba.sampling import sample
from hayya.adapters.protocol import Adapter
from hayya.games.chkobba.rules import PLAYS

ADAPTER = Adapter(
    encoding.moves,
    encoding.PIECES,
    encoding.marks,
    text.describe,
    text.recall,
    sample,
    # The four categories, and a chkobba on every turn of one team.
    widest_lead=4 + PLAYS // 2,
    # A view forgets the cut card of a deck that was thrown in.
    observation_recalls=lambda rules: not rules.cut_keep,
)
