"""Sweep the exploration constant of ismcts: python benchmarks/chkobba_exploration.py

Every constant chooses in the same positions, and its regret is measured by Master's search. That
separates close constants far sooner than duels would.
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

import numpy as np

import hayya
from hayya.bots.chkobba.ismcts import ismcts
from hayya.bots.chkobba.search.monte_carlo import estimate
from hayya.bots.protocol import Budget
from hayya.games.chkobba.view import ChkobbaView

CONSTANTS = [1.0, 2.0, 3.0, 4.5, 7.0]
POSITIONS = 1500


def choices(random: Random) -> Iterator[ChkobbaView]:
    """Views with a choice, from hands that a quick ismcts plays against itself."""
    for seed in count():
        match = hayya.new_match("chkobba", seed=seed)
        while match.deal_number == 1:
            view = match.view(match.to_move)
            assert isinstance(view, ChkobbaView)
            if len(view.moves) > 1:
                yield view
            match = match.play(ismcts(view, random, Budget(iterations=500)))


def losses(view: ChkobbaView, random: Random) -> list[float]:
    found = estimate(view, random, Budget(iterations=1000), for_match=False)
    best, seed = max(each.mean for each in found.values()), random.getrandbits(64)
    return [best - found[ismcts(view, Random(seed), Budget(), each)].mean for each in CONSTANTS]


if __name__ == "__main__":
    rng = Random(1)
    table = np.array([losses(view, rng) for view in islice(choices(rng), POSITIONS)])
    least = table[:, table.mean(axis=0).argmin()]
    for constant, column in zip(CONSTANTS, table.T, strict=True):
        error = (column - least).std() / POSITIONS**0.5
        print(f"{constant}: {column.mean():.4f} points lost a choice (± {error:.4f} to the best)")
