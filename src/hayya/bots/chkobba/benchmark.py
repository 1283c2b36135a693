"""What `hayya bench` times."""

from random import Random

import numpy as np

from hayya.bots.chkobba.engine import deal_table, points, random_rollout
from hayya.bots.kernel import Ints, compiled
from hayya.bots.rng import new_rng
from hayya.games.chkobba.rules import PLAYS


def random_deals(count: int, seed: int) -> int:
    """Deal, play at random and count this many hands for two. Returns all their points."""
    return _random_hands(count, np.zeros(2, np.int64), np.arange(40), new_rng(Random(seed)))


@compiled
def _random_hands(count: int, hands: Ints, pack: Ints, rng: Ints) -> int:
    total = 0
    for _ in range(count):
        first, other = points(random_rollout(deal_table(pack, rng), hands, pack, PLAYS, rng))
        total += first + other
    return total
