"""Master's search: Monte Carlo evaluation of each move over determinizations.

It samples the hidden hands from the posterior, and rolls each move out to the end of the packet.
There nobody holds a hidden card, so the value network evaluates the position. In a rollout each
seat, the partner included, chooses from its own cards alone: see rollout_policy.py.
"""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.bits import popcount
from hayya.bots.chkobba.engine import (
    ALL,
    DIAMONDS,
    MAX_MOVES,
    Position,
    apply_move,
    card_of,
    deal_packet,
    deal_table,
    draw,
    list_moves,
    must_redeal,
    opening,
    unpack_cards,
    unseen_by,
)
from hayya.bots.chkobba.exact_endgame import LAST_PACKET, solve
from hayya.bots.chkobba.information_state import (
    CARD_INDEX,
    InformationState,
    encode_move,
    from_view,
)
from hayya.bots.chkobba.network.value_network import (
    evaluate,
    evaluate_moves,
    sample_index,
    update_belief,
)
from hayya.bots.chkobba.search import match_equity
from hayya.bots.chkobba.search.determinization import (
    HandPosterior,
    determinize_weighted,
    greedy_probability,
    infer_hands,
)
from hayya.bots.chkobba.search.rollout_policy import RolloutPolicy, move_probabilities, new_policies
from hayya.bots.chkobba.search.transposition_table import (
    PACKET_END,
    contains,
    hash_combine,
    position_key,
    probe,
    store,
)
from hayya.bots.kernel import Floats, Ints, compiled, inlined
from hayya.bots.protocol import Budget, Estimate
from hayya.bots.rng import new_rng, random_bits
from hayya.games.cards import Move, Pair, team
from hayya.games.chkobba.rules import PACKET, PLAYS
from hayya.games.chkobba.view import ChkobbaView

DEFAULT = Budget(seconds=0.05)
_BATCH = 128
# The search stops once the best move leads each other move by this many standard errors, or the
# gap's standard error is below this many points.
_STOP_ERRORS, _STOP_PRECISION = 4.0, 0.004
# The number of lines stored, and the weight of the network's prior for each, in rollouts.
_LINES, _PRIOR_WEIGHT = 2048, 8


class SecondMoveStats(NamedTuple):
    """The summed rollout values of the searcher's second moves, by first move and reply."""

    lines: Ints
    sums: Floats
    prior_weight: float
    # Scratch space.
    moves: Ints


def _new_second_move_stats(prior_weight: float) -> SecondMoveStats:
    sums = np.empty((_LINES, MAX_MOVES), np.float32)
    return SecondMoveStats(
        np.zeros(_LINES, np.int64), sums, prior_weight, np.zeros(MAX_MOVES, np.int64)
    )


def first_team_first(view: ChkobbaView, pair: Pair) -> Pair:
    return pair if team(view.dealer) == 1 else (pair[1], pair[0])


def estimate(
    view: ChkobbaView, random: Random, budget: Budget, for_match: bool
) -> dict[Move, Estimate]:
    """Each legal move's value: the hand's lead in points or, with `for_match`, match equity."""
    players, plays, started = view.rules.players, len(view.plays), time.perf_counter()
    plays_left = PLAYS - (plays // (PACKET * players) + 1) * PACKET * players
    # With two players, rollouts that reach the last packet go on to the end.
    to_go = 0 if players == 2 and plays_left <= 2 * PACKET else plays_left
    payoffs = match_equity.payoff_table(
        view.rules, first_team_first(view, view.scores), to_go, for_match
    )
    # The payoffs are for the first player's team, and the game is constant-sum.
    base, sign = (float(for_match), -1) if plays & 1 else (0.0, 1)
    (inference_policy, policy), rng = new_policies(players, plays), new_rng(random)
    if players == 2 and not plays_left:
        return {
            move: Estimate(base + sign * value, 0)
            for move, value in _solved(view, inference_policy, payoffs).items()
        }
    hands, pack = np.zeros((2, players), np.int64), np.zeros(40, np.int64)
    # One point changes match equity by about a tenth.
    point = 0.1 if for_match else 1.0
    rollouts: Callable[[Floats], None]
    if view.cut_card and view.phase == "cut":
        card = CARD_INDEX[view.cut_card]

        def rollouts(results: Floats) -> None:
            _rollout_cut(card, policy, payoffs, hands[0], pack, rng, results)

    else:
        info = from_view(view)
        posterior = infer_hands(info, inference_policy)
        moves = np.array([encode_move(choice) for choice in view.choices])
        second_moves = _new_second_move_stats(_PRIOR_WEIGHT * point)

        def rollouts(results: Floats) -> None:
            _rollout_moves(
                info, posterior, moves, second_moves, policy, payoffs, hands, pack, rng, results
            )

    close = _STOP_PRECISION * point
    sums, products, done = np.zeros(len(view.moves)), np.zeros((len(view.moves),) * 2), 0
    for size in budget.batches(_BATCH, DEFAULT, started):
        results = np.zeros((size, len(view.moves)), np.float32)
        rollouts(results)
        batch = base + sign * results.astype(np.float64)
        sums, products, done = sums + batch.sum(axis=0), products + batch.T @ batch, done + size
        means = sums / done
        best, covariance = means.argmax(), products / done - np.outer(means, means)
        # All moves use the same samples, so a gap has less variance than a mean.
        gap_variance = covariance.diagonal() + covariance[best, best] - 2 * covariance[best]
        errors = np.sqrt(np.maximum(gap_variance, 0) / done)
        if done > _BATCH and all((means[best] - means > _STOP_ERRORS * errors) | (errors < close)):
            break
    return dict(zip(view.moves, map(Estimate, means.tolist(), errors.tolist()), strict=True))


def _solved(view: ChkobbaView, policy: RolloutPolicy, payoffs: Floats) -> dict[Move, float]:
    """Solve the last packet for two, mixing best and greedy replies by their posterior."""
    info = from_view(view)
    other = 1 - info.position.plays % 2
    greedy = greedy_probability(infer_hands(info, policy), other)
    values = np.zeros((len(view.moves), 2))
    _solve_moves(info, np.array([encode_move(choice) for choice in view.choices]), payoffs, values)
    return dict(zip(view.moves, (values @ [1 - greedy, greedy]).tolist(), strict=True))


@compiled
def _solve_moves(
    info: InformationState, moves: Ints, payoffs: Floats, values: NDArray[np.float64]
) -> None:
    other = 1 - info.position.plays % 2
    for index, move in enumerate(moves):
        position, rest = apply_move(info.position, move), info.hand ^ 1 << card_of(move)
        for greedy in range(2):
            values[index, greedy] = solve(position, info.unseen, rest, greedy << other, payoffs)


@inlined
def _hash_line(line: int, move: int) -> int:
    """Extend a line's hash. Of the card played, only its value and being a diamond count."""
    card = card_of(move)
    alike = (card | 3) - (DIAMONDS >> card & 1)
    return hash_combine(line, alike << 40 | move & ALL)


@compiled
def _play_until(
    position: Position, belief: int, hands: Ints, end: int, policy: RolloutPolicy, rng: Ints
) -> tuple[Position, int, int]:
    """Play until `end` plays are made. Returns the position, the belief and the line's hash."""
    network, players, line = policy.network, policy.players, 1
    while position.plays < end:
        seat = position.plays % players
        found = move_probabilities(policy, position, hands[seat], belief)
        move = network.moves[sample_index(network.values, found, rng)]
        hands[seat] ^= 1 << card_of(move)
        belief = update_belief(belief, position, move, players)
        position = apply_move(position, move)
        line = _hash_line(line, move)
    return position, belief, line


@compiled
def finish_packet(
    position: Position, belief: int, hands: Ints, policy: RolloutPolicy, payoffs: Floats, rng: Ints
) -> float:
    network, players, end = policy.network, policy.players, position.plays
    for hand in hands:
        end += popcount(hand)
    position, belief, _ = _play_until(position, belief, hands, end, policy, rng)
    if players == 2 and position.plays == LAST_PACKET:
        # The network evaluates the last packet poorly, so it is dealt and solved.
        unseen = unseen_by(position, 0)
        first = draw(network.moves, unpack_cards(unseen, network.moves), PACKET, rng)
        return solve(position, first, unseen ^ first, belief >> 40, payoffs)
    # The dealer has just moved, so the lead is that of the dealer's team.
    key = position_key(position, 0, belief, PACKET_END)
    if not contains(policy.transpositions, key):
        lead, total = evaluate(network, position, hands[0], belief, players)
        value = match_equity.interpolate(payoffs, (total - lead) / 2, (total + lead) / 2)
        store(policy.transpositions, key, value)
    return probe(policy.transpositions, key)


@inlined
def _rollout_second_moves(
    position: Position,
    belief: int,
    first: int,
    hands: Ints,
    second_moves: SecondMoveStats,
    policy: RolloutPolicy,
    payoffs: Floats,
    rng: Ints,
) -> float:
    """A rollout for two, after the `first` of three cards, that tries every second move too.

    Its result is that of the second move that earlier rollouts favour after this reply. Taking the
    best in this rollout would be choosing by the hidden cards (strategy fusion).
    """
    network, own = policy.network, policy.own
    position, belief, line = _play_until(position, belief, hands, position.plays + 1, policy, rng)
    line = _hash_line(line, first)
    slot, hand, other = line & (_LINES - 1), hands[own], hands[1 - own]
    sums, is_known = second_moves.sums[slot], second_moves.lines[slot] == line
    found = list_moves(position, hand, second_moves.moves)
    if not is_known:
        evaluate_moves(network, position, hand, belief, len(hands))
        second_moves.lines[slot] = line
        for index in range(found):
            sums[index] = second_moves.prior_weight * network.values[index]
    shared_seed, most, result = rng[0], -np.inf, 0.0
    for index in range(found):
        move, rng[0] = second_moves.moves[index], shared_seed
        hands[own], hands[1 - own] = hand ^ 1 << card_of(move), other
        next_belief = update_belief(belief, position, move, len(hands))
        value = finish_packet(apply_move(position, move), next_belief, hands, policy, payoffs, rng)
        if sums[index] > most:
            most, result = sums[index], value
        sums[index] += -value if own else value
    return result


@compiled
def _rollout_moves(
    info: InformationState,
    posterior: HandPosterior,
    moves: Ints,
    second_moves: SecondMoveStats,
    policy: RolloutPolicy,
    payoffs: Floats,
    hands: Ints,
    pack: Ints,
    rng: Ints,
    results: Floats,
) -> None:
    dealt, held, own = hands[0], hands[1], info.position.plays % info.players
    for rollout in range(len(results)):
        greedy = determinize_weighted(info, posterior, dealt, pack, rng)
        shared_seed = random_bits(rng)
        for index, move in enumerate(moves):
            rng[0] = shared_seed
            for seat in range(info.players):
                held[seat] = dealt[seat]
            held[own] ^= 1 << card_of(move)
            belief = update_belief(info.belief | greedy, info.position, move, info.players)
            position = apply_move(info.position, move)
            if info.players == 2 and popcount(info.hand) == PACKET:
                value = _rollout_second_moves(
                    position, belief, move, held, second_moves, policy, payoffs, rng
                )
            else:
                value = finish_packet(position, belief, held, policy, payoffs, rng)
            results[rollout, index] = value


@compiled
def _rollout_cut(
    card: int,
    policy: RolloutPolicy,
    payoffs: Floats,
    hands: Ints,
    pack: Ints,
    rng: Ints,
    results: Floats,
) -> None:
    """The value of `keep`, then of `table`."""
    # Typed, so that the kernels below are not compiled again for a literal zero.
    belief = len(hands) * 0
    for rollout in range(len(results)):
        shared_seed = random_bits(rng)
        for choice in range(2):
            rng[0] = shared_seed
            # The cut card changes places with one other, so the choices differ by little else.
            left = unpack_cards(ALL ^ 1 << card, pack)
            three, fourth = draw(pack, left, 3, rng), draw(pack, left - 3, 1, rng)
            held, lying = (fourth, 1 << card) if choice else (1 << card, fourth)
            hands[0] = held | draw(pack, left - 4, PACKET - 1, rng)
            deal_packet(hands[1:], pack, left - 6, rng)
            position = opening(three | lying)
            if must_redeal(position.table):
                unpack_cards(ALL, pack)
                position = deal_table(pack, rng)
                deal_packet(hands, pack, PLAYS, rng)
            results[rollout, choice] = finish_packet(position, belief, hands, policy, payoffs, rng)
