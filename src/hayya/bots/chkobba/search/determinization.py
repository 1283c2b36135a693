"""Determinization: sampling the hidden hands, uniformly or weighted by the others' plays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.bits import lowest_bit, popcount
from hayya.bots.chkobba.engine import (
    ALL,
    Position,
    apply_move,
    card_of,
    draw,
    opening,
    unpack_cards,
)
from hayya.bots.chkobba.information_state import InformationState
from hayya.bots.chkobba.network.value_network import GREEDY, update_belief
from hayya.bots.chkobba.search.rollout_policy import RolloutPolicy, move_probabilities
from hayya.bots.kernel import Ints, compiled, inlined
from hayya.bots.rng import random_float
from hayya.games.chkobba.rules import PACKET

# The probability that a player picks a move uniformly at random.
EPSILON = 0.01
# The prior probability that a seat plays greedily: for two players, and for four.
GREEDY_PRIOR = (0.5, 0.25)
# The pairs among up to 36 unseen cards, once for a greedy player and once for a skilled one.
_MAX_HYPOTHESES = 36 * 35


class HandPosterior(NamedTuple):
    """For each other seat, the hypotheses: its remaining cards, and whether it is greedy.

    A seat that has not played in this packet may hold anything, so no cards are listed for it.
    """

    hands: Ints
    # The cumulative sum of their posterior weights.
    weights: NDArray[np.float64]
    sizes: Ints


@inlined
def cards_held(info: InformationState, seat: int) -> int:
    return (
        PACKET
        - (info.position.plays % (PACKET * info.players) + info.players - 1 - seat) // info.players
    )


@inlined
def determinize_uniform(info: InformationState, hands: Ints, pack: Ints, rng: Ints) -> int:
    """Fill the hands. The stock is the pack's first cards, as many as this returns."""
    left, own = unpack_cards(info.unseen, pack), info.position.plays % info.players
    for seat in range(info.players):
        size = 0 if seat == own else cards_held(info, seat)
        hands[seat] = draw(pack, left, size, rng)
        left -= size
    hands[own] = info.hand
    return left


def infer_hands(info: InformationState, policy: RolloutPolicy) -> HandPosterior:
    shape = (info.players, _MAX_HYPOTHESES)
    posterior = HandPosterior(
        np.zeros(shape, np.int64), np.zeros(shape), np.zeros(info.players, np.int64)
    )
    _weigh_hands(info, policy, posterior)
    return posterior


@compiled
def _likelihood(
    position: Position, moves: Ints, seat: int, hypothesis: int, policy: RolloutPolicy
) -> tuple[float, Position]:
    """The likelihood of a seat's moves in one packet under a hypothesis, and the end position."""
    network, players = policy.network, policy.players
    held, belief, likelihood = hypothesis & ALL, hypothesis & ~ALL, 1.0
    for turn in range(seat, len(moves), players):
        held |= 1 << card_of(moves[turn])
    for turn, move in enumerate(moves):
        if turn % players == seat:
            found = move_probabilities(policy, position, held, belief)
            for index in range(found):
                if network.moves[index] == move:
                    likelihood *= (1 - EPSILON) * network.values[index] + EPSILON / found
            held ^= 1 << card_of(move)
        belief = update_belief(belief, position, move, players)
        position = apply_move(position, move)
    return likelihood, position


@inlined
def _add(posterior: HandPosterior, seat: int, hypothesis: int, weight: float) -> None:
    place = posterior.sizes[seat]
    posterior.hands[seat, place] = hypothesis
    posterior.weights[seat, place] = weight + (posterior.weights[seat, place - 1] if place else 0)
    posterior.sizes[seat] += 1


@inlined
def _weigh_seat(
    info: InformationState, seat: int, style: int, policy: RolloutPolicy, posterior: HandPosterior
) -> None:
    packet, moves = PACKET * info.players, info.moves
    share = GREEDY_PRIOR[info.players >> 2]
    # Finished packets reveal whole hands, so they are evidence of this seat's style.
    position, prior = opening(info.opening), share if style else 1 - share
    while len(moves) >= packet:
        likelihood, position = _likelihood(position, moves[:packet], seat, style, policy)
        prior, moves = prior * likelihood, moves[packet:]
    size = cards_held(info, seat) % PACKET
    if not size:
        likelihood = _likelihood(position, moves, seat, style, policy)[0]
        _add(posterior, seat, style, prior * likelihood)
    firsts = info.unseen if size else 0
    while firsts:
        first = 1 << lowest_bit(firsts)
        firsts ^= first
        seconds = firsts if size == 2 else first
        while seconds:
            hypothesis = style | first | 1 << lowest_bit(seconds)
            seconds &= seconds - 1
            likelihood = _likelihood(position, moves, seat, hypothesis, policy)[0]
            _add(posterior, seat, hypothesis, prior * likelihood)


@compiled
def _weigh_hands(info: InformationState, policy: RolloutPolicy, posterior: HandPosterior) -> None:
    # A seat's plays depend on its own cards only, so each seat is weighted separately.
    for seat in range(info.players):
        if seat != info.position.plays % info.players:
            for greedy in range(2):
                _weigh_seat(info, seat, greedy * GREEDY << seat, policy, posterior)


def greedy_probability(posterior: HandPosterior, seat: int) -> float:
    size = posterior.sizes[seat]
    weights = np.diff(posterior.weights[seat, :size], prepend=0)
    return float(weights[posterior.hands[seat, :size] >= GREEDY].sum() / weights.sum())


@inlined
def _sample_hand(posterior: HandPosterior, seat: int, rng: Ints) -> int:
    low, high = 0, posterior.sizes[seat] - 1
    point = random_float(rng) * posterior.weights[seat, high]
    while low < high:
        middle = (low + high) >> 1
        if posterior.weights[seat, middle] > point:
            high = middle
        else:
            low = middle + 1
    return posterior.hands[seat, low]  # type: ignore[no-any-return]


@compiled
def determinize_weighted(
    info: InformationState, posterior: HandPosterior, hands: Ints, pack: Ints, rng: Ints
) -> int:
    """Fill the hands with a sample from the posterior. Returns the greedy seats' bits."""
    own = info.position.plays % info.players
    while True:
        # Rejection sampling: draw all hands again if two share a card, so the weights stay exact.
        taken, cards = 0, 0
        for seat in range(info.players):
            hands[seat] = _sample_hand(posterior, seat, rng) if posterior.sizes[seat] else 0
            taken |= hands[seat]
            cards += popcount(hands[seat])
            hands[seat] &= ALL
        if popcount(taken) == cards:
            break
    left = unpack_cards(info.unseen & ~taken, pack)
    for seat in range(info.players):
        if seat != own and cards_held(info, seat) == PACKET:
            hands[seat] = draw(pack, left, PACKET, rng)
            left -= PACKET
    hands[own] = info.hand
    return taken & ~ALL
