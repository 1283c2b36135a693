"""Learn Stovkahra's quick policy from self-play: python training/stovkahra_policy.py

At each choice of a deal every legal card is played out by the policy itself, and the policy moves
toward the cards that did best. It sees only its own seat's cards, so it learns what is good on
average over the hidden ones.
"""

import argparse
import math
import time
from pathlib import Path
from random import Random
from typing import Any, cast

import numba
import numpy as np

from hayya.bots import stovkahra
from hayya.bots.kernel import F, Floats, Ints, chance, count, lowest, new_dice, roll
from hayya.bots.stovkahra.engine import (
    FREE,
    OVERTRUMP,
    PACK,
    TRUMP,
    any_card,
    combination_points,
    new_deck,
    shuffle,
)
from hayya.bots.stovkahra.network import WIDTH, aligned
from hayya.bots.stovkahra.policy import ROWS, favourite, features, rate, seen
from hayya.bots.stovkahra.position import (
    PLAYED,
    TURN,
    copy,
    deal,
    lead_of,
    new_position,
    play,
    playable,
)

DEALS_A_STEP = 256
# The share of cards played at random, so that the policy also knows what follows a poor one.
STRAYING = 0.05


def kernel(function: F) -> F:
    options: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}
    return cast(F, numba.njit(**options)(function))


@kernel
def push(
    position: Ints, card: int, amount: float, weights: Floats, gradient: Floats, hidden: Floats
) -> None:
    """Add the gradient of this card's rating, times an amount."""
    rows = features(seen(position), card)
    for unit in range(WIDTH):
        hidden[unit] = 0
    for row in rows:
        for unit in range(WIDTH):
            hidden[unit] += weights[row, unit]
    for unit in range(WIDTH):
        hidden[unit] = (hidden[unit] > 0) * (amount if unit < WIDTH // 2 else -amount)
    for row in rows:
        for unit in range(WIDTH):
            gradient[row, unit] += hidden[unit]


@kernel
def study(
    position: Ints,
    trial: Ints,
    softness: float,
    weights: Floats,
    gradient: Floats,
    scratch: Floats,
    dice: Ints,
) -> int:
    """Learn from one choice, and return a card drawn from the policy."""
    ratings, shares, worths, hidden = scratch[0], scratch[1], scratch[2], scratch[3]
    cards = playable(position)
    drawn = rate(position, cards, weights, ratings)
    top, total, mean, rest = ratings[drawn], 0.0, 0.0, cards
    while rest:
        card, rest = lowest(rest), rest & (rest - 1)
        copy(position, trial)
        play(trial, card)
        while trial[PLAYED] != PACK:
            play(trial, favourite(trial, weights, hidden))
        # Softness rewards doubt, in points, so that cards of like worth keep like ratings.
        worths[card] = lead_of(trial, position[TURN]) - softness * ratings[card]
        shares[card] = math.exp(ratings[card] - top)
        total += shares[card]
        mean += shares[card] * worths[card]
        if chance(dice) * total < shares[card]:
            drawn = card
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        amount = shares[card] / total * (worths[card] - mean / total)
        if abs(amount) > 1e-3:
            push(position, card, amount, weights, gradient, hidden)
    return drawn


@kernel
def self_play(
    position: Ints,
    trial: Ints,
    deck: Ints,
    combinations: Ints,
    softness: float,
    weights: Floats,
    gradient: Floats,
    scratch: Floats,
    dice: Ints,
) -> None:
    for _ in range(DEALS_A_STEP):
        shuffle(deck, dice)
        when_void = (TRUMP, TRUMP, TRUMP, OVERTRUMP, FREE)[roll(dice, 5)]
        deal(position, deck, when_void, combinations)
        while position[PLAYED] != PACK:
            card = any_card(playable(position), dice)
            if count(playable(position)) > 1:
                drawn = study(position, trial, softness, weights, gradient, scratch, dice)
                card = card if chance(dice) < STRAYING else drawn
            play(position, card)


def train(steps: int, seed: int) -> Floats:
    weights = aligned(np.random.default_rng(seed).normal(0, 0.03, (ROWS, WIDTH)))
    gradient, drift, spread = (aligned(np.zeros_like(weights)) for _ in range(3))
    table = new_position(), new_position(), new_deck(), combination_points("club")
    scratch, dice = np.zeros((4, 32), np.float32), new_dice(Random(seed))
    started = time.perf_counter()
    for step in range(1, steps + 1):
        to_go = 1 - step / steps
        gradient[:] = 0
        self_play(*table, 0.4 + 1.1 * to_go, weights, gradient, scratch, dice)
        # Adam. The small constants keep rows that are never used from turning denormal.
        drift += 0.1 * (gradient - drift) + 1e-20
        spread += max(0.005, 1 / step) * (gradient * gradient - spread) + 1e-20
        weights += (0.0001 + 0.005 * to_go) * drift / (np.sqrt(spread) + 1)
        if step % 500 == 0:
            print(f"step {step} of {steps}, {time.perf_counter() - started:.0f} s", flush=True)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", default=Path(stovkahra.__file__).with_name("policy.npy"))
    options = parser.parse_args()
    np.save(options.out, train(options.steps, options.seed).astype(np.float16))
