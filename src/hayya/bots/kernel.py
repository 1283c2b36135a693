"""The decorators that compile functions with Numba, and the array types of kernels.

Every integer in a kernel is signed and 64 bits wide, because Numba turns a mix of signed and
unsigned integers into a float.
"""

import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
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
_caching: Any = numba.core.caching
_serialize: Any = numba.core.serialize


class _Checksummed(_caching.CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code may still unpickle, and would then crash or play wrongly."""

    def reduce(self, result: Any) -> tuple[int, bytes]:
        data = _serialize.dumps(super().reduce(result))
        return zlib.crc32(data), data

    def rebuild(self, context: Any, payload: tuple[int, bytes]) -> Any:
        checksum, data = payload
        if zlib.crc32(data) != checksum:
            raise ValueError("The cached kernel is damaged.")
        return super().rebuild(context, pickle.loads(data))


class _SelfRepairingCache(_caching.FunctionCache):  # type: ignore[misc]
    """Treats a file that cannot be read as a cache miss. Numba's own cache raises for ever."""

    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:
            # Unpickling damaged bytes can raise almost any exception.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        # The kernel works without being saved, as on a full disk.
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().save_overload(signature, result)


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
            kernel._cache = _SelfRepairingCache(function)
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
