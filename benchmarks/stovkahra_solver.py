"""Time the exact solver beside plain alpha-beta: python benchmarks/stovkahra_solver.py

The plain search has the same bitboards and compiler settings, and a table of bounds at the start
of each trick. Both start every deal with an empty table, and only the search is timed.
"""

import argparse
import json
import time
from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from hayya.bots.bits import logical_shift, lowest_bit, popcount, wrapping_mul
from hayya.bots.kernel import Ints
from hayya.bots.stovkahra.benchmark.double_dummy import new_table, solve
from hayya.bots.stovkahra.benchmark.workloads import open_deals
from hayya.bots.stovkahra.engine import (
    NO_TRICK,
    WHEN_VOID,
    best_place,
    legal,
    trick_points,
    trick_size,
    with_card,
)

TABLE_BITS = 18
INFINITY = 999
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}


@numba.njit("i8(i8[::1], i8, i8, i8, i8, i8, i8[:, ::1])", **OPTIONS)
def alpha_beta(
    hands: Ints, seat: int, trick: int, alpha: int, beta: int, when_void: int, table: Ints
) -> int:
    """The points still to come to seats 0 and 2, less the others'."""
    key = slot = 0
    floor, ceiling = -INFINITY, INFINITY
    if trick == NO_TRICK:
        if hands[seat] == 0:
            return 0
        key = (hands[0] | hands[1] | hands[2] | hands[3]) << 2 | seat
        slot = logical_shift(wrapping_mul(key, -0x61C8864680B583EB), 64 - TABLE_BITS)
        if table[slot, 0] == key:
            floor, ceiling = int(table[slot, 1]), int(table[slot, 2])
            if floor >= beta or floor == ceiling:
                return floor
            if ceiling <= alpha:
                return ceiling
            alpha, beta = max(alpha, floor), min(beta, ceiling)
    low, high = alpha, beta
    best = INFINITY if seat & 1 else -INFINITY
    cards = legal(hands[seat], trick, when_void)
    while cards and low < high:
        card, cards = lowest_bit(cards), cards & (cards - 1)
        hands[seat] ^= 1 << card
        after, turn, points = with_card(trick, card), (seat + 1) & 3, 0
        if trick_size(after) == 4:
            turn = (turn + best_place(after)) & 3
            points = trick_points(after, popcount(hands[seat])) * (1 - 2 * (turn & 1))
            after = NO_TRICK
        rest = alpha_beta(hands, turn, after, low - points, high - points, when_void, table)
        hands[seat] ^= 1 << card
        if seat & 1:
            best = min(best, points + rest)
            high = min(high, best)
        else:
            best = max(best, points + rest)
            low = max(low, best)
    if trick == NO_TRICK:
        table[slot, 0] = key
        table[slot, 1] = best if best > alpha else floor
        table[slot, 2] = best if best < beta else ceiling
    return best


def timed(search: Callable[..., int], *arguments: Any) -> tuple[int, float]:
    arguments[-1].fill(0)
    started = time.process_time()
    return search(*arguments), time.process_time() - started


def compare(deals: Ints, when_void: str) -> dict[str, object]:
    rule = WHEN_VOID.index(when_void)
    cache, table = new_table(), np.zeros((1 << TABLE_BITS, 3), np.int64)
    solve(deals[0], rule, cache)
    quick = plain = 0.0
    for hands in deals:
        value, seconds = timed(solve, hands, rule, cache)
        expected, plain_seconds = timed(
            alpha_beta, hands, 0, NO_TRICK, -INFINITY, INFINITY, rule, table
        )
        if value != expected:
            raise SystemExit(f"The values differ on {hands}: {value} and {expected}")
        quick, plain = quick + seconds, plain + plain_seconds
    return {
        "when_void": when_void,
        "deals": len(deals),
        "solver_ms": round(1000 * quick / len(deals), 3),
        "alpha_beta_ms": round(1000 * plain / len(deals), 3),
        "times_faster": round(plain / quick, 1),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--when-void", choices=WHEN_VOID, nargs="+", default=WHEN_VOID)
    options = parser.parse_args()
    for when_void in options.when_void:
        print(json.dumps(compare(open_deals(options.deals, options.seed), when_void)), flush=True)
