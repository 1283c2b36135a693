"""Equilibria and best responses of a game in sequence form.

The solver is predictive CFR+ with alternating updates and quadratic averaging: Farina, Kroer and
Sandholm, "Faster Game Solving via Predictive Blackwell Approachability" (2021).

A *plan* is a realization plan: for each of a seat's sequences, the product of the probabilities of
its own moves that lead there.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hayya.bots.chkobba.equilibrium.sequence_form import FIRST, PARENT, SIZE, SequenceForm
from hayya.bots.kernel import Floats, Ints, compiled

Plan: TypeAlias = NDArray[np.float64]


def solve(game: SequenceForm, iterations: int) -> tuple[Plan, Plan]:
    """Both seats' average plans."""
    regrets, policies, plans, averages = (
        [np.zeros(len(moves)) for moves in game.moves] for _ in range(4)
    )
    for seat in (0, 1):
        _update(game.infosets[seat], np.zeros_like(plans[seat]), regrets[seat], policies[seat])
        realize(game.infosets[seat], policies[seat], plans[seat])
    for iteration in range(1, iterations + 1):
        for seat in (0, 1):
            values = _sequence_values(game, seat, plans[1 - seat])
            _update(game.infosets[seat], values, regrets[seat], policies[seat])
            realize(game.infosets[seat], policies[seat], plans[seat])
            averages[seat] += iteration**2 * plans[seat]
    return averages[0] / averages[0][0], averages[1] / averages[1][0]


def expected_lead(game: SequenceForm, seat: int, plan: Plan, other: Plan) -> float:
    return float((plan * _sequence_values(game, seat, other)).sum())


def best_response(game: SequenceForm, seat: int, other: Plan) -> Plan:
    policy, plan = np.zeros((2, len(game.moves[seat])))
    _choose_best(game.infosets[seat], _sequence_values(game, seat, other), policy)
    realize(game.infosets[seat], policy, plan)
    return plan


def guaranteed_lead(game: SequenceForm, seat: int, plan: Plan) -> float:
    """What this plan makes against a best response."""
    return expected_lead(game, seat, plan, best_response(game, 1 - seat, plan))


def _sequence_values(game: SequenceForm, seat: int, other: Plan) -> Plan:
    """The seat's payoff from the lines in which each sequence is its last."""
    values = np.zeros(len(game.moves[seat]))
    _multiply(game.leaves, game.payoffs, seat, other, values)
    return -values if seat else values


@compiled
def _multiply(
    leaves: NDArray[np.int32], payoffs: Floats, seat: int, other: Plan, values: Plan
) -> None:
    for leaf in range(len(payoffs)):
        values[np.uint32(leaves[leaf, seat])] += (
            payoffs[leaf] * other[np.uint32(leaves[leaf, 1 - seat])]
        )


@compiled
def realize(infosets: Ints, policy: Plan, plan: Plan) -> None:
    """Fill in the plan of a policy, which holds each move's probability in its information set."""
    plan[0] = 1
    for row in infosets:
        for sequence in range(row[FIRST], row[FIRST] + row[SIZE]):
            plan[sequence] = plan[row[PARENT]] * policy[sequence]


@compiled
def _update(infosets: Ints, values: Plan, regrets: Plan, policy: Plan) -> None:
    for index in range(len(infosets) - 1, -1, -1):
        row = infosets[index]
        first, end, mean, total = row[FIRST], row[FIRST] + row[SIZE], 0.0, 0.0
        for sequence in range(first, end):
            mean += policy[sequence] * values[sequence]
        values[row[PARENT]] += mean
        for sequence in range(first, end):
            regret = values[sequence] - mean
            regrets[sequence] = max(0.0, regrets[sequence] + regret)
            # The prediction is that the latest regret comes again.
            policy[sequence] = max(0.0, regrets[sequence] + regret)
            total += policy[sequence]
        for sequence in range(first, end):
            policy[sequence] = policy[sequence] / total if total > 0 else 1 / row[SIZE]


@compiled
def _choose_best(infosets: Ints, values: Plan, policy: Plan) -> None:
    for index in range(len(infosets) - 1, -1, -1):
        row = infosets[index]
        best = row[FIRST]
        for sequence in range(best + 1, best + row[SIZE]):
            best = sequence if values[sequence] > values[best] else best
        policy[best] = 1
        values[row[PARENT]] += values[best]
