"""What `hayya bench` times."""

from random import Random

import numpy as np

from hayya.bots.chkobba.engine import deal_table, play_out, points
from hayya.bots.kernel import Ints, compiled, new_dice
from hayya.games.chkobba.rules import PLAYS


def random_deals(count: int, seed: int) -> int:
    """Deal, play at random and count this many hands for two. Returns all their points."""
    return _random_hands(count, np.zeros(2, np.int64), np.arange(40), new_dice(Random(seed)))


@compiled
def _random_hands(count: int, hands: Ints, pack: Ints, dice: Ints) -> int:
    total = 0
    for _ in range(count):
        first, other = points(play_out(deal_table(pack, dice), hands, pack, PLAYS, dice))
        total += first + other
    return total
