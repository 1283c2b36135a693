"""Sweep the exploration constant of ismcts: python benchmarks/stovkahra_exploration.py

Duels would need hours to separate close constants. So every constant chooses in the same positions,
and its regret is measured by a long search of Master's.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from hayya.bots.protocol import Budget
from hayya.bots.stovkahra.ismcts import ismcts
from hayya.bots.stovkahra.master import estimates, move_without_search
from hayya.games.stovkahra.rules import CARDS, StovkahraRules
from hayya.games.stovkahra.state import StovkahraState
from hayya.games.stovkahra.view import StovkahraView


def choices(random: Random) -> Iterator[StovkahraView]:
    """Views with a choice of cards, from deals that a quick ismcts plays against itself."""
    while True:
        state = StovkahraState(StovkahraRules(), dealer=3).deal(tuple(random.sample(CARDS, 32)))
        while state.last_sheet is None:
            view = state.view(state.turn)
            if not move_without_search(view):
                yield view
            state = state.play(ismcts(view, random, Budget(iterations=500), exploration=40.0))


def losses(view: StovkahraView, constants: list[float], random: Random) -> list[float]:
    found = estimates(view, random, Budget(iterations=600))
    best, seed = max(each.points for each in found.values()), random.getrandbits(64)
    return [best - found[ismcts(view, Random(seed), Budget(), each)].points for each in constants]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--constants", type=float, nargs="+", default=[10, 20, 30, 45, 70, 120])
    options = parser.parse_args()
    random = Random(options.seed)
    views = islice(choices(random), options.positions)
    table = np.array([losses(view, options.constants, random) for view in views])
    least = table[:, table.mean(axis=0).argmin()]
    for constant, column in zip(options.constants, table.T, strict=True):
        row = {
            "exploration": constant,
            "points_lost_per_choice": round(column.mean(), 3),
            "error_against_best": round((column - least).std() / len(column) ** 0.5, 3),
        }
        print(json.dumps(row))
