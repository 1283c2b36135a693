"""From a view to the engine's terms. This is all that a search is told."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from hayya.bots.chkobba import engine
from hayya.bots.chkobba.engine import ALL, Position
from hayya.bots.chkobba.instinct import read_on
from hayya.bots.kernel import Ints, compiled
from hayya.games.cards import Card
from hayya.games.chkobba.count import Play
from hayya.games.chkobba.rules import CARDS
from hayya.games.chkobba.view import ChkobbaView, Choice

NUMBER = {card: number for number, card in enumerate(CARDS)}


class Knowledge(NamedTuple):
    # The table as it was dealt, and every move since.
    opening: int
    moves: Ints
    at: Position
    reading: int
    hand: int
    unseen: int
    players: int


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def numbered(move: Play | Choice) -> int:
    return NUMBER[move.card] << 40 | bits(move.takes)


def know(view: ChkobbaView) -> Knowledge:
    players, hand, table = view.rules.players, bits(view.hand), bits(view.opening)
    moves = np.array([numbered(play) for play in view.plays], np.int64)
    at, reading = _replay(table, moves, players)
    unseen = ALL & ~(at.table | at.pile | at.other_pile | hand)
    return Knowledge(table, moves, at, reading, hand, unseen, players)


@compiled
def _replay(table: int, moves: Ints, players: int) -> tuple[Position, int]:
    at, reading = engine.opening(table), 0
    for move in moves:
        reading, at = read_on(reading, at, move, players), engine.after(at, move)
    return at, reading
