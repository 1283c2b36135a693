"""Guessing the hidden cards: deals that fit a view, evenly or by how the others have played."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.chkobba.engine import ALL, Position, after, card_of, draw, opening, spread
from hayya.bots.chkobba.foresight import Foresight, foretell
from hayya.bots.chkobba.instinct import PLAIN, read_on
from hayya.bots.chkobba.knowledge import Knowledge
from hayya.bots.kernel import Ints, chance, compiled, count, inlined, lowest
from hayya.games.chkobba.rules import PACKET

# The chance that a player plays anything at all.
WHIM = 0.01
# The chance that a seat plays plainly, before it has shown anything: for two players, and for four.
PLAIN_SHARE = (0.5, 0.25)
# Pairs among the 36 cards that can be unseen, for a plain player and for a skilled one.
_MOST_HANDS = 36 * 35


class Guesses(NamedTuple):
    """For each other seat, what it may still hold together with whether it plays plainly.

    A seat that has not played in this packet may hold anything, so no cards are listed for it.
    """

    hands: Ints
    # The running total of their likelihoods.
    weights: NDArray[np.float64]
    sizes: Ints


@inlined
def cards_held(known: Knowledge, seat: int) -> int:
    return (
        PACKET
        - (known.at.plays % (PACKET * known.players) + known.players - 1 - seat) // known.players
    )


@inlined
def deal_evenly(known: Knowledge, hands: Ints, pack: Ints, dice: Ints) -> int:
    """Fill the hands. The stock is the pack's first cards, as many as this returns."""
    left, own = spread(known.unseen, pack), known.at.plays % known.players
    for seat in range(known.players):
        size = 0 if seat == own else cards_held(known, seat)
        hands[seat] = draw(pack, left, size, dice)
        left -= size
    hands[own] = known.hand
    return left


def guess(known: Knowledge, sight: Foresight) -> Guesses:
    shape = (known.players, _MOST_HANDS)
    guesses = Guesses(np.zeros(shape, np.int64), np.zeros(shape), np.zeros(known.players, np.int64))
    _weigh_hands(known, sight, guesses)
    return guesses


@compiled
def _likelihood(
    at: Position, moves: Ints, seat: int, guess: int, sight: Foresight
) -> tuple[float, Position]:
    """The chance of a seat's part in one packet's moves, given a guess; and the position after."""
    mind, players = sight.mind, sight.players
    held, reading, likelihood = guess & ALL, guess & ~ALL, 1.0
    for turn in range(seat, len(moves), players):
        held |= 1 << card_of(moves[turn])
    for turn, move in enumerate(moves):
        if turn % players == seat:
            found = foretell(sight, at, held, reading)
            for index in range(found):
                if mind.moves[index] == move:
                    likelihood *= (1 - WHIM) * mind.worths[index] + WHIM / found
            held ^= 1 << card_of(move)
        reading, at = read_on(reading, at, move, players), after(at, move)
    return likelihood, at


@inlined
def _add(guesses: Guesses, seat: int, guess: int, weight: float) -> None:
    place = guesses.sizes[seat]
    guesses.hands[seat, place] = guess
    guesses.weights[seat, place] = weight + (guesses.weights[seat, place - 1] if place else 0)
    guesses.sizes[seat] += 1


@inlined
def _weigh_seat(
    known: Knowledge, seat: int, style: int, sight: Foresight, guesses: Guesses
) -> None:
    packet, moves = PACKET * known.players, known.moves
    share = PLAIN_SHARE[known.players >> 2]
    # Finished packets show whole hands, and so how this seat plays.
    at, prior = opening(known.opening), share if style else 1 - share
    while len(moves) >= packet:
        likelihood, at = _likelihood(at, moves[:packet], seat, style, sight)
        prior, moves = prior * likelihood, moves[packet:]
    size = cards_held(known, seat) % PACKET
    if not size:
        likelihood = _likelihood(at, moves, seat, style, sight)[0]
        _add(guesses, seat, style, prior * likelihood)
    firsts = known.unseen if size else 0
    while firsts:
        first = 1 << lowest(firsts)
        firsts ^= first
        seconds = firsts if size == 2 else first
        while seconds:
            guess = style | first | 1 << lowest(seconds)
            seconds &= seconds - 1
            likelihood = _likelihood(at, moves, seat, guess, sight)[0]
            _add(guesses, seat, guess, prior * likelihood)


@compiled
def _weigh_hands(known: Knowledge, sight: Foresight, guesses: Guesses) -> None:
    # A seat's plays depend on its own cards only, so each seat can be weighed apart.
    for seat in range(known.players):
        if seat != known.at.plays % known.players:
            for plain in range(2):
                _weigh_seat(known, seat, plain * PLAIN << seat, sight, guesses)


def chance_of_plain(guesses: Guesses, seat: int) -> float:
    size = guesses.sizes[seat]
    weights = np.diff(guesses.weights[seat, :size], prepend=0)
    return float(weights[guesses.hands[seat, :size] >= PLAIN].sum() / weights.sum())


@inlined
def _likely_hand(guesses: Guesses, seat: int, dice: Ints) -> int:
    low, high = 0, guesses.sizes[seat] - 1
    point = chance(dice) * guesses.weights[seat, high]
    while low < high:
        middle = (low + high) >> 1
        if guesses.weights[seat, middle] > point:
            high = middle
        else:
            low = middle + 1
    return guesses.hands[seat, low]  # type: ignore[no-any-return]


@compiled
def deal_likely(known: Knowledge, guesses: Guesses, hands: Ints, pack: Ints, dice: Ints) -> int:
    """Fill the hands, each deal as often as it explains the plays. Returns who plays plainly."""
    own = known.at.plays % known.players
    while True:
        # Drawing all again when two hands share a card keeps the weights exact.
        taken, cards = 0, 0
        for seat in range(known.players):
            hands[seat] = _likely_hand(guesses, seat, dice) if guesses.sizes[seat] else 0
            taken |= hands[seat]
            cards += count(hands[seat])
            hands[seat] &= ALL
        if count(taken) == cards:
            break
    left = spread(known.unseen & ~taken, pack)
    for seat in range(known.players):
        if seat != own and cards_held(known, seat) == PACKET:
            hands[seat] = draw(pack, left, PACKET, dice)
            left -= PACKET
    hands[own] = known.hand
    return taken & ~ALL
