"""Random numbers inside kernels. They are for searches only: real decks never use them."""

from random import Random

import numpy as np

from hayya.bots.bits import logical_shift, wrapping_add, wrapping_mul
from hayya.bots.kernel import Ints, inlined


def new_rng(random: Random) -> Ints:
    """The generator's state, seeded from `random`."""
    return np.array([random.getrandbits(63)], np.int64)


@inlined
def random_bits(rng: Ints) -> int:
    """64 random bits, by SplitMix64 (Steele, Lea and Flood, 2014)."""
    bits = rng[0] = wrapping_add(rng[0], -0x61C8864680B583EB)
    bits = wrapping_mul(bits ^ logical_shift(bits, 30), -0x40A7B892E31B1A47)
    bits = wrapping_mul(bits ^ logical_shift(bits, 27), -0x6B2FB644ECCEEE15)
    return bits ^ logical_shift(bits, 31)


@inlined
def random_below(rng: Ints, bound: int) -> int:
    """A number from 0 to bound - 1."""
    return (logical_shift(random_bits(rng), 32) * bound) >> 32


@inlined
def random_float(rng: Ints) -> float:
    """A number from 0 up to 1."""
    return logical_shift(random_bits(rng), 11) / 2.0**53
