"""All that a seat may see of a Chkobba match."""

from dataclasses import dataclass
from typing import Literal

from hayya.games.cards import Card, Cards, Move, without
from hayya.games.chkobba.count import ChkobbaSheet, Play, Tally, piles
from hayya.games.chkobba.rules import CARDS, ChkobbaRules, in_order
from hayya.games.protocol import View


@dataclass(frozen=True, slots=True)
class Choice:
    """A legal play, spelled out."""

    move: Move
    card: Card
    takes: Cards
    chkobba: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ChkobbaView(View):
    game: Literal["chkobba"]
    rules: ChkobbaRules
    phase: Literal["cut", "play", "over"]
    # In the order in which they were laid.
    table: Cards
    # How many cards are still to be dealt.
    stock: int
    # The first player's answer to the cut card, and the card for those who have seen it.
    cut: Literal["keep", "table"] | None
    cut_card: Card | None
    # How often this hand was thrown in.
    redeals: int
    # The four cards dealt face up.
    opening: Cards
    plays: tuple[Play, ...]
    tally: Tally
    last_capturer: int | None
    choices: tuple[Choice, ...]
    # The latest finished hand.
    last_sheet: ChkobbaSheet | None


def gone(view: ChkobbaView) -> Cards:
    """The cards that either team has captured in this hand."""
    first, second = piles(view.plays)
    return in_order((*first, *second))


def unseen(view: ChkobbaView) -> Cards:
    return without(CARDS, (*view.hand, *view.table, *gone(view)))
