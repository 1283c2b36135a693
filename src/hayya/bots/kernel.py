"""What the compiled kernels share: how they are compiled and cached, bit tricks, and dice.

Every number in a kernel is a signed 64-bit integer, because Numba turns a mix of signed and
unsigned ones into a float.
"""

import hashlib
import inspect
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.extending import intrinsic
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]

# Without Numba's runtime no references are counted, which is most of the cost of passing an
# array. In return a kernel cannot allocate: its caller hands it every array.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "nogil": True,
    "fastmath": {"reassoc", "contract", "nsz"},
}


def inlined(function: F) -> F:
    """A helper of kernels, which the compiler folds into each caller."""
    return cast(F, numba.njit(forceinline=True, **_OPTIONS)(function))


def compiled(function: F) -> F:
    """A kernel. Its machine code is kept in the user's cache folder, if that can be written."""
    kernel = numba.njit(**_OPTIONS)(function)
    if folder := _cache_folder(Path(inspect.getfile(function)).parent):
        config: Any = numba.config
        usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            kernel.enable_caching()
        finally:
            config.CACHE_DIR = usual
    return cast(F, kernel)


@cache
def _cache_folder(package: Path) -> Path | None:
    # Numba notices a change only in a kernel's own file, not in those of the helpers that it uses.
    texts = [file.read_bytes() for file in [Path(__file__), *sorted(package.glob("*.py"))]]
    kernels = [text for text in texts if b"@compiled" in text or b"@inlined" in text]
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("hayya", False)
    folder = Path(root, f"{package.name}-{hashlib.sha256(b''.join(kernels)).hexdigest()[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def _unary(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, value: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, values: emit(builder, *values)

    return cast(Callable[[int], int], intrinsic(typed))


def _binary(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int, int], int]:
    def typed(context: Any, left: Any, right: Any) -> Any:
        signature = numba.int64(numba.int64, numba.int64)
        return signature, lambda _, builder, __, values: emit(builder, *values)

    return cast(Callable[[int, int], int], intrinsic(typed))


def _defined_at_zero(builder: Any) -> Any:
    return numba.core.cgutils.false_bit


# Single instructions, for use inside kernels only.
count = _unary(lambda builder, bits: builder.ctpop(bits))
lowest = _unary(lambda builder, bits: builder.cttz(bits, _defined_at_zero(builder)))
leading_zeros = _unary(lambda builder, bits: builder.ctlz(bits, _defined_at_zero(builder)))
# These treat their numbers as 64 plain bits: they wrap around, and shift in zeros.
plus = _binary(lambda builder, left, right: builder.add(left, right))
times = _binary(lambda builder, left, right: builder.mul(left, right))
shift_down = _binary(lambda builder, bits, places: builder.lshr(bits, places))


@inlined
def highest(bits: int) -> int:
    return 63 - leading_zeros(bits)


def new_dice(random: Random) -> Ints:
    """The state of a kernel's random numbers."""
    return np.array([random.getrandbits(63)], np.int64)


@inlined
def random_bits(dice: Ints) -> int:
    """64 random bits, by SplitMix64. Good for thinking; real decks never come from here."""
    bits = dice[0] = plus(dice[0], -0x61C8864680B583EB)
    bits = times(bits ^ shift_down(bits, 30), -0x40A7B892E31B1A47)
    bits = times(bits ^ shift_down(bits, 27), -0x6B2FB644ECCEEE15)
    return bits ^ shift_down(bits, 31)


@inlined
def roll(dice: Ints, sides: int) -> int:
    """A number from 0 to sides - 1."""
    return (shift_down(random_bits(dice), 32) * sides) >> 32


@inlined
def chance(dice: Ints) -> float:
    """A number from 0 up to 1."""
    return shift_down(random_bits(dice), 11) / 2.0**53
