"""The decorators that compile functions with Numba, and the array types of kernels.

Every integer in a kernel is signed and 64 bits wide, because Numba turns a mix of signed and
unsigned integers into a float.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from hayya.bots.kernel_cache import kernel_folder

F = TypeVar("F", bound=Callable[..., Any])
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]

# Without Numba's runtime no references are counted, which is most of the cost of passing an array.
# So a kernel cannot allocate, and its caller passes in every array.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "nogil": True,
    "fastmath": {"reassoc", "contract", "nsz"},
}


def inlined(function: F) -> F:
    """A helper that the compiler inlines into each kernel that calls it."""
    return cast(F, numba.njit(forceinline=True, **_OPTIONS)(function))


def compiled(function: F) -> F:
    """A kernel in a game's package. Its machine code is cached on disk, where possible."""
    kernel = numba.njit(**_OPTIONS)(function)
    if folder := kernel_folder(function.__module__.split(".")[2]):
        config: Any = numba.config
        usual, config.CACHE_DIR = config.CACHE_DIR, folder
        try:
            kernel.enable_caching()
        finally:
            config.CACHE_DIR = usual
    return cast(F, kernel)


def aligned(weights: NDArray[Any]) -> Floats:
    """A copy that starts on a cache line, so that no vector is read across two."""
    room = np.zeros(weights.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    copy = room[start : start + weights.size].reshape(weights.shape)
    copy[...] = weights
    return copy
