"""Gradient descent, one position at a time."""

import time

import numpy as np

from hayya.bots.chkobba.instinct import (
    NARROW,
    WIDE,
    Mind,
)
from hayya.bots.kernel import Floats, inlined

ROUNDS = 100
LAST_RATE = 0.00001
# A rare feature learns up to this many times faster than one that is always there.
FASTEST_PACE = 8


def rates(first: float) -> list[float]:
    """The learning rate of each round."""
    return list(np.linspace(first, LAST_RATE, ROUNDS))


def set_paces(paces: Floats) -> None:
    paces[0] = np.minimum(FASTEST_PACE, np.sqrt(paces[1].max() / (paces[1] + 1)))


def report(name: str, players: int, percent: int, error: float, started: float) -> None:
    if percent % 10 == 0:
        seconds = time.process_time() - started
        print(f"{name} for {players}, {percent}%: error {error:.4f}, {seconds:.0f} s", flush=True)


def halved(layers: dict[str, Floats]) -> dict[str, Floats]:
    """As they are stored."""
    return {name: layer.astype(np.float16) for name, layer in layers.items()}


@inlined
def learn(
    mind: Mind,
    part: int,
    found: int,
    lit: int,
    errors: tuple[float, float],
    blames: Floats,
    paces: Floats,
) -> None:
    """One step of gradient descent on the position last glanced at. The errors include the rate.

    `paces` holds each feature's own rate, and under it a count of its uses.
    """
    first, second, third, rows, scales, lit_rows, lit_scales, _, narrow = mind[:9]
    lead_error, total_error = np.float32(errors[0]), np.float32(errors[1])
    leads, totals, blame, shares = third[part, 0], third[part, 1], blames[0], blames[1]
    leads[NARROW] += lead_error
    totals[NARROW] += total_error
    for unit in range(NARROW):
        share = lead_error * leads[unit] + total_error * totals[unit]
        shares[unit] = share if narrow[unit] > 0 else np.float32(0)
    for unit in range(NARROW):
        leads[unit] += lead_error * narrow[unit]
        totals[unit] += total_error * narrow[unit]
    for source in range(WIDE + 1):
        blame[source] = 0
    for index in range(lit + 1):
        row, scale, heard = second[lit_rows[index]], lit_scales[index], np.float32(0)
        for unit in range(NARROW):
            heard += shares[unit] * row[unit]
            row[unit] += scale * shares[unit]
        blame[lit_rows[index] - part * (WIDE + 1)] = heard
    for feature in range(found):
        row, scale = first[rows[feature]], scales[feature] * paces[0, rows[feature]]
        paces[1, rows[feature]] += 1
        for source in range(WIDE):
            row[source] += scale * blame[source]
