"""Reckoning the last 12 plays: the mean of open-handed solutions over the ways the cards may lie.

This is how a player works out an ending from their own seat. A glance is a poor guide there.
"""

from typing import cast

import numpy as np

from hayya.bots.chkobba.ending import LAST_PACKET
from hayya.bots.chkobba.engine import Position, capture, options, play, points, unseen_by
from hayya.bots.chkobba.instinct import BY_JUDGEMENT, Mind, outlook
from hayya.bots.chkobba.notes import LAST_PACKET_LEAD, Notes, is_noted, key_of, note, noted
from hayya.bots.kernel import compiled, count, inlined, lowest
from hayya.games.chkobba.rules import PACKET, PLAYS

LATE = PLAYS - 12
# More than any lead.
_BEYOND = 99.0
# Numba would compile a kernel once more for a caller that wrote a number out.
_NO_CARDS, _TWO = cast(tuple[int, int], (np.int64(0), np.int64(2)))
# The ways that six cards split into two hands.
_SPLITS = 10


@inlined
def _next_hand(hand: int, cards: int, size: int) -> int:
    """The hands of this size among these cards, in turn from 0. After the last comes 0."""
    hand = (hand - cards) & cards
    while hand and count(hand) != size:
        hand = (hand - cards) & cards
    return hand


@compiled
def _open_lead(
    at: Position, hand: int, second: int, third: int, fourth: int, least: float, most: float
) -> float:
    """The lead of the team to move in the last packet, by alpha-beta. The hands are in turn."""
    side = 1
    # Most of the tree is last cards, which seldom leave a choice.
    while count(hand) == 1 and options(at, lowest(hand)) == 1:
        at = play(at, lowest(hand), capture(at, lowest(hand), 0))
        hand, second, third, fourth = second, third, fourth, 0
        side, least, most = -side, -most, -least
    if not hand:
        first, other = points(at)
        return float(side * (first - other))
    best, cards = -_BEYOND, hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rest = hand ^ 1 << card
        one, two, three = (third, fourth, rest) if third else (rest, 0, 0)
        for option in range(options(at, card)):
            then = play(at, card, capture(at, card, option))
            best = max(best, -_open_lead(then, second, one, two, three, -most, -max(least, best)))
            if best >= most:
                return side * best
    return side * best


@compiled
def _last_packet_lead(at: Position, mind: Mind, notes: Notes) -> float:
    """For two, the first player's lead before the last packet is dealt.

    There is time to solve only one deal, each way round. That errs about as much as a glance, but
    not alike, so each counts for half.
    """
    key = key_of(at, 0, 0, LAST_PACKET_LEAD)
    if not is_noted(notes, key):
        unseen, hand = unseen_by(at, 0), 0
        for _ in range(1 + (key >> 20) % _SPLITS):
            hand = _next_hand(hand, unseen, PACKET)
        lead = -outlook(mind, at, _NO_CARDS, _NO_CARDS, _TWO, BY_JUDGEMENT)[0] / 2
        for first in (hand, unseen ^ hand):
            other = unseen ^ first
            lead += _open_lead(at, first, other, _NO_CARDS, _NO_CARDS, -_BEYOND, _BEYOND) / 4
        note(notes, key, lead)
    return noted(notes, key)


@compiled
def _open_lead_for_two(
    at: Position, hand: int, other: int, least: float, most: float, mind: Mind, notes: Notes
) -> float:
    """As `_open_lead`, in the packet before the last."""
    if not hand:
        return _last_packet_lead(at, mind, notes)
    best, cards = -_BEYOND, hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        for option in range(options(at, card)):
            then, rest = play(at, card, capture(at, card, option)), hand ^ 1 << card
            lead = -_open_lead_for_two(then, other, rest, -most, -max(least, best), mind, notes)
            best = max(best, lead)
            if best >= most:
                return best
    return best


@compiled
def reckon(at: Position, hand: int, players: int, mind: Mind, notes: Notes) -> float:
    """The lead of the team that has just moved, as its player sees it, who still holds `hand`."""
    unseen, total, deals = unseen_by(at, hand), 0.0, 0
    if players == 2 and at.plays == LAST_PACKET:
        return -_last_packet_lead(at, mind, notes)
    if at.plays >= PLAYS - 1:
        return -_open_lead(at, unseen, _NO_CARDS, _NO_CARDS, _NO_CARDS, -_BEYOND, _BEYOND)
    size, next_size = (
        PACKET - (at.plays - LATE) // players,
        PACKET - (at.plays + 1 - LATE) // players,
    )
    first = _next_hand(0, unseen, size)
    while first:
        if players == 2:
            total -= _open_lead_for_two(at, first, hand, -_BEYOND, _BEYOND, mind, notes)
            deals += 1
        second = _next_hand(0, unseen ^ first, next_size) if players == 4 else 0
        while second:
            total -= _open_lead(at, first, second, unseen ^ first ^ second, hand, -_BEYOND, _BEYOND)
            second, deals = _next_hand(second, unseen ^ first, next_size), deals + 1
        first = _next_hand(first, unseen, size)
    return total / deals
