"""Train Stovkahra's policy network by self-play: python training/stovkahra_policy.py

At each choice of a deal the policy rolls out every legal card, and the policy gradient is summed
over all of them, with an entropy bonus. The policy sees only its own seat's cards, so it learns
what is good on average over the hidden ones.
"""

import argparse
import math
import time
from random import Random
from typing import Any, NamedTuple, cast

import numba
import numpy as np
import torch

from hayya.bots.bits import lowest_bit, popcount
from hayya.bots.kernel import F, Floats, Ints, aligned
from hayya.bots.rng import new_rng, random_below, random_float
from hayya.bots.stovkahra.engine import (
    FREE,
    OVERTRUMP,
    PACK,
    TRUMP,
    combination_points,
    new_deck,
    random_card,
    shuffle,
)
from hayya.bots.stovkahra.network.policy_network import (
    ROWS,
    WEIGHTS_FILE,
    best_scored_card,
    features,
    observe,
    score_cards,
)
from hayya.bots.stovkahra.network.sparse_layer import WIDTH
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

BATCH_DEALS = 256
# The share of cards played at random, so that the policy also learns what follows a poor one.
EPSILON = 0.05


class Batch(NamedTuple):
    # For each card considered: its features, and the gradient of the objective by its logit.
    rows: Ints
    gradients: Floats
    size: Ints


def kernel(function: F) -> F:
    options: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}
    return cast(F, numba.njit(**options)(function))


@kernel
def add_choice(
    position: Ints,
    rollout: Ints,
    entropy_weight: float,
    weights: Floats,
    batch: Batch,
    scratch: Floats,
    rng: Ints,
) -> int:
    """Add the legal cards of one choice to the batch, and return one sampled from the policy."""
    logits, odds, values, rollout_logits = scratch[0], scratch[1], scratch[2], scratch[3]
    cards = playable(position)
    drawn = score_cards(position, cards, weights, logits)
    top, total, mean, rest = logits[drawn], 0.0, 0.0, cards
    while rest:
        card, rest = lowest_bit(rest), rest & (rest - 1)
        copy(position, rollout)
        play(rollout, card)
        while rollout[PLAYED] != PACK:
            play(rollout, best_scored_card(rollout, weights, rollout_logits))
        # The entropy bonus, in points, gives cards of similar value similar logits.
        values[card] = lead_of(rollout, position[TURN]) - entropy_weight * logits[card]
        odds[card] = math.exp(logits[card] - top)
        total += odds[card]
        mean += odds[card] * values[card]
        if random_float(rng) * total < odds[card]:
            drawn = card
    while cards:
        card, cards = lowest_bit(cards), cards & (cards - 1)
        gradient = odds[card] / total * (values[card] - mean / total)
        if abs(gradient) > 1e-3:
            for column, row in enumerate(features(observe(position), card)):
                batch.rows[batch.size[0], column] = row
            batch.gradients[batch.size[0]] = gradient
            batch.size[0] += 1
    return drawn


@kernel
def self_play(
    position: Ints,
    rollout: Ints,
    deck: Ints,
    combinations: Ints,
    entropy_weight: float,
    weights: Floats,
    batch: Batch,
    scratch: Floats,
    rng: Ints,
) -> None:
    batch.size[0] = 0
    for _ in range(BATCH_DEALS):
        shuffle(deck, rng)
        when_void = (TRUMP, TRUMP, TRUMP, OVERTRUMP, FREE)[random_below(rng, 5)]
        deal(position, deck, when_void, combinations)
        while position[PLAYED] != PACK:
            card = random_card(playable(position), rng)
            if popcount(playable(position)) > 1:
                drawn = add_choice(position, rollout, entropy_weight, weights, batch, scratch, rng)
                card = card if random_float(rng) < EPSILON else drawn
            play(position, card)


def surrogate_loss(weights: torch.Tensor, batch: Batch) -> torch.Tensor:
    """A loss whose gradient is minus the policy gradient. The logits are `sparse_layer`'s."""
    size = batch.size[0]
    rows = torch.from_numpy(batch.rows[:size])
    hidden = torch.nn.functional.embedding_bag(rows, weights, mode="sum").relu()
    logits = hidden[:, : WIDTH // 2].sum(1) - hidden[:, WIDTH // 2 :].sum(1)
    return -logits @ torch.from_numpy(batch.gradients[:size])


def train(steps: int, seed: int) -> Floats:
    torch.set_num_threads(1)
    # Adam's moments for rare features would otherwise decay to denormals, which are slow.
    torch.set_flush_denormal(True)
    weights = aligned(np.random.default_rng(seed).normal(0, 0.03, (ROWS, WIDTH)))
    # The tensor shares the array's memory, so self-play sees each update at once.
    parameters = torch.from_numpy(weights).requires_grad_()
    optimizer = torch.optim.Adam([parameters], 0.005, betas=(0.9, 0.995), eps=1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.02, steps)
    capacity, columns = BATCH_DEALS * 32 * 8, len(features(observe(new_position()), 0))
    rows = np.zeros((capacity, columns), np.int64)
    batch = Batch(rows, np.zeros(capacity, np.float32), np.zeros(1, np.int64))
    table = new_position(), new_position(), new_deck(), combination_points("club")
    scratch, rng = np.zeros((4, 32), np.float32), new_rng(Random(seed))
    started = time.perf_counter()
    for step in range(1, steps + 1):
        self_play(*table, 0.4 + 1.1 * (1 - step / steps), weights, batch, scratch, rng)
        optimizer.zero_grad()
        surrogate_loss(parameters, batch).backward()
        optimizer.step()
        schedule.step()
        if step % 500 == 0:
            print(f"step {step} of {steps}, {time.perf_counter() - started:.0f} s", flush=True)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", default=WEIGHTS_FILE)
    options = parser.parse_args()
    np.save(options.out, train(options.steps, options.seed).astype(np.float16))
