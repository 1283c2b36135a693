"""The endgame search for the last 12 plays, where the value network is inaccurate.

It averages perfect-information alpha-beta values over the possible hidden hands.
"""

from typing import cast

import numpy as np

from hayya.bots.bits import lowest_bit, popcount
from hayya.bots.chkobba.engine import Position, capture, move_count, play, points, unseen_by
from hayya.bots.chkobba.exact_endgame import LAST_PACKET
from hayya.bots.chkobba.network.value_network import Network, evaluate
from hayya.bots.chkobba.search.transposition_table import (
    LAST_PACKET_LEAD,
    TranspositionTable,
    contains,
    position_key,
    probe,
    store,
)
from hayya.bots.kernel import compiled, inlined
from hayya.games.chkobba.rules import PACKET, PLAYS

ENDGAME_START = PLAYS - 12
# Larger than any lead.
_INFINITY = 99.0
# Numba would compile another specialization for a literal integer.
_NO_CARDS, _TWO = cast(tuple[int, int], (np.int64(0), np.int64(2)))
# The ways that six cards split into two hands.
_SPLITS = 10


@inlined
def next_hand(hand: int, cards: int, size: int) -> int:
    """The next subset of `cards` with this size. Start from 0; 0 is returned after the last."""
    hand = (hand - cards) & cards
    while hand and popcount(hand) != size:
        hand = (hand - cards) & cards
    return hand


@compiled
def _alpha_beta(
    position: Position, hand: int, second: int, third: int, fourth: int, alpha: float, beta: float
) -> float:
    """The lead of the team to move in the last packet. The hands are in playing order."""
    side = 1
    # Most of the tree is last cards, which seldom leave a choice.
    while popcount(hand) == 1 and move_count(position, lowest_bit(hand)) == 1:
        position = play(position, lowest_bit(hand), capture(position, lowest_bit(hand), 0))
        hand, second, third, fourth = second, third, fourth, 0
        side, alpha, beta = -side, -beta, -alpha
    if not hand:
        first, other = points(position)
        return float(side * (first - other))
    best, cards = -_INFINITY, hand
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        rest = hand ^ 1 << card
        one, two, three = (third, fourth, rest) if third else (rest, 0, 0)
        for option in range(move_count(position, card)):
            child = play(position, card, capture(position, card, option))
            best = max(best, -_alpha_beta(child, second, one, two, three, -beta, -max(alpha, best)))
            if best >= beta:
                return side * best
    return side * best


@inlined
def open_packet_lead(position: Position, hand: int, other: int) -> float:
    """For two, the lead of the seat to move in the last packet."""
    return _alpha_beta(position, hand, other, _NO_CARDS, _NO_CARDS, -_INFINITY, _INFINITY)


@compiled
def _last_packet_lead(
    position: Position, network: Network, transpositions: TranspositionTable
) -> float:
    """For two, the first player's lead before the last packet is dealt.

    There is time to solve only one deal, with the hands both ways round. Its error is about as
    large as the network's and differs from it, so the two are averaged.
    """
    key = position_key(position, 0, 0, LAST_PACKET_LEAD)
    if not contains(transpositions, key):
        unseen, hand = unseen_by(position, 0), 0
        for _ in range(1 + (key >> 20) % _SPLITS):
            hand = next_hand(hand, unseen, PACKET)
        lead = -evaluate(network, position, _NO_CARDS, _NO_CARDS, _TWO)[0] / 2
        for first in (hand, unseen ^ hand):
            lead += open_packet_lead(position, first, unseen ^ first) / 4
        store(transpositions, key, lead)
    return probe(transpositions, key)


@compiled
def _alpha_beta_for_two(
    position: Position,
    hand: int,
    other: int,
    alpha: float,
    beta: float,
    network: Network,
    transpositions: TranspositionTable,
) -> float:
    """As `_alpha_beta`, in the packet before the last."""
    if not hand:
        return _last_packet_lead(position, network, transpositions)
    best, cards = -_INFINITY, hand
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        for option in range(move_count(position, card)):
            child, rest = play(position, card, capture(position, card, option)), hand ^ 1 << card
            lead = -_alpha_beta_for_two(
                child, other, rest, -beta, -max(alpha, best), network, transpositions
            )
            best = max(best, lead)
            if best >= beta:
                return best
    return best


@compiled
def endgame_value(
    position: Position,
    hand: int,
    players: int,
    network: Network,
    transpositions: TranspositionTable,
) -> float:
    """The expected lead of the team that has just moved, whose player still holds `hand`."""
    unseen, total, deals = unseen_by(position, hand), 0.0, 0
    if players == 2 and position.plays == LAST_PACKET:
        return -_last_packet_lead(position, network, transpositions)
    if position.plays >= PLAYS - 1:
        return -_alpha_beta(
            position, unseen, _NO_CARDS, _NO_CARDS, _NO_CARDS, -_INFINITY, _INFINITY
        )
    size = PACKET - (position.plays - ENDGAME_START) // players
    next_size = PACKET - (position.plays + 1 - ENDGAME_START) // players
    first = next_hand(0, unseen, size)
    while first:
        if players == 2:
            total -= _alpha_beta_for_two(
                position, first, hand, -_INFINITY, _INFINITY, network, transpositions
            )
            deals += 1
        second = next_hand(0, unseen ^ first, next_size) if players == 4 else 0
        while second:
            total -= _alpha_beta(
                position, first, second, unseen ^ first ^ second, hand, -_INFINITY, _INFINITY
            )
            second, deals = next_hand(second, unseen ^ first, next_size), deals + 1
        first = next_hand(first, unseen, size)
    return total / deals
