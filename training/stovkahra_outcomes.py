"""Tabulate Stovkahra's game outcomes by score: python training/stovkahra_outcomes.py

The policy plays many deals against itself. Each is then replayed from every score, the highest
first, so that the score which it leads to is already in the table.
"""

from pathlib import Path
from random import Random

import numba
import numpy as np
from numpy.typing import NDArray

from hayya.bots import stovkahra
from hayya.bots.kernel import Floats, Ints
from hayya.bots.rng import new_rng
from hayya.bots.stovkahra.engine import (
    TRUMP,
    combination_points,
    declared_points,
    new_deck,
    shuffle,
)
from hayya.bots.stovkahra.match_equity import LOSE_ONE, LOSE_TWO, WIN_ONE, WIN_TWO
from hayya.bots.stovkahra.network.policy_network import best_scored_card, load_weights
from hayya.bots.stovkahra.position import HAND, SCORE, deal, new_position, play
from hayya.games.stovkahra.rules import HUNDRED

DEALS, SEED = 20_000, 1


@numba.njit()
def score_trajectories(
    position: Ints, deck: Ints, combinations: Ints, policy: Floats, rng: Ints
) -> NDArray[np.int16]:
    """For each deal, both teams' points after each seat has declared, and after each trick."""
    points, logits = np.zeros((DEALS, 12, 2), np.int16), np.zeros(32, np.float32)
    for course in points:
        shuffle(deck, rng)
        deal(position, deck, TRUMP, combinations)
        for seat in range(4):
            for step in range(seat, 4):
                course[step, seat & 1] += declared_points(position[HAND + seat], combinations)
        for step in range(4, 12):
            for _ in range(4):
                play(position, best_scored_card(position, policy, logits))
            course[step, 0], course[step, 1] = position[SCORE], position[SCORE + 1]
    return points


@numba.njit()
def tabulate(points: NDArray[np.int16]) -> NDArray[np.float64]:
    table = np.zeros((HUNDRED, HUNDRED, 4))
    for total in range(2 * HUNDRED - 2, -1, -1):
        for first in range(max(0, total - HUNDRED + 1), min(total + 1, HUNDRED)):
            ends = table[first, total - first]
            for number in range(DEALS):
                for step in range(12):
                    ours = first + points[number, step, 0]
                    theirs = total - first + points[number, step, 1]
                    if max(ours, theirs) >= HUNDRED:
                        break
                if ours >= HUNDRED:
                    ends[WIN_TWO if theirs < HUNDRED // 2 else WIN_ONE] += 1 / DEALS
                elif theirs >= HUNDRED:
                    ends[LOSE_TWO if ours < HUNDRED // 2 else LOSE_ONE] += 1 / DEALS
                else:
                    for end in range(4):
                        ends[end] += table[theirs, ours, 3 - end] / DEALS
    return table


if __name__ == "__main__":
    rng = new_rng(Random(SEED))
    played = score_trajectories(
        new_position(), new_deck(), combination_points("club"), load_weights(), rng
    )
    np.save(
        Path(stovkahra.__file__).with_name("outcome_probabilities.npy"),
        tabulate(played).astype(np.float16),
    )
