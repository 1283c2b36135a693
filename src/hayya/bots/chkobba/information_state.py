"""A seat's information state: its view, encoded for the engine. A search gets nothing else."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from hayya.bots.chkobba import engine
from hayya.bots.chkobba.engine import ALL, Position
from hayya.bots.chkobba.network.value_network import update_belief
from hayya.bots.kernel import Ints, compiled
from hayya.games.cards import Card, Cards, Move
from hayya.games.chkobba.count import Play
from hayya.games.chkobba.notation import write
from hayya.games.chkobba.rules import CARDS
from hayya.games.chkobba.view import ChkobbaView, Choice

CARD_INDEX = {card: number for number, card in enumerate(CARDS)}


class InformationState(NamedTuple):
    # The table as it was dealt, and every move since.
    opening: int
    moves: Ints
    position: Position
    belief: int
    hand: int
    unseen: int
    players: int


def to_bitboard(cards: Iterable[Card]) -> int:
    return sum(1 << CARD_INDEX[card] for card in cards)


def encode_move(move: Play | Choice) -> int:
    return CARD_INDEX[move.card] << 40 | to_bitboard(move.takes)


def to_cards(bitboard: int) -> Cards:
    return tuple(card for card, index in CARD_INDEX.items() if bitboard >> index & 1)


def decode_move(move: int) -> Move:
    return write(CARDS[move >> 40], to_cards(move & ALL))


def from_view(view: ChkobbaView) -> InformationState:
    players, hand, table = view.rules.players, to_bitboard(view.hand), to_bitboard(view.opening)
    moves = np.array([encode_move(play) for play in view.plays], np.int64)
    position, belief = _replay(table, moves, players)
    unseen = ALL & ~(position.table | position.pile | position.other_pile | hand)
    return InformationState(table, moves, position, belief, hand, unseen, players)


@compiled
def _replay(table: int, moves: Ints, players: int) -> tuple[Position, int]:
    position, belief = engine.opening(table), 0
    for move in moves:
        belief = update_belief(belief, position, move, players)
        position = engine.apply_move(position, move)
    return position, belief
