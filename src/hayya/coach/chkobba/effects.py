"""What a Chkobba move takes, leaves and risks. Risks are exact for unseen cards at random."""

from collections.abc import Callable
from math import comb

from hayya.games.cards import Cards, Move, without
from hayya.games.chkobba.notation import split
from hayya.games.chkobba.rules import PACKET, captures, in_order
from hayya.games.chkobba.view import ChkobbaView, unseen


def cards_won(move: Move) -> Cards:
    card, takes = split(move)
    return (card, *takes) if takes else ()


def table_left(view: ChkobbaView, move: Move) -> Cards:
    card, takes = split(move)
    return in_order(without(view.table, takes) if takes else (*view.table, card))


def capture_risk(view: ChkobbaView, table: Cards, hurts: Callable[[Cards, Cards], bool]) -> float:
    """The chance that the next player holds a card with a capture that `hurts(won, table)`."""
    assert view.seat is not None
    hidden = unseen(view)
    size = view.hand_sizes[(view.seat + 1) % view.rules.players] or PACKET
    harmless = sum(
        not any(hurts((card, *takes), table) for takes in captures(card, table)) for card in hidden
    )
    return 1 - comb(harmless, size) / comb(len(hidden), size)
