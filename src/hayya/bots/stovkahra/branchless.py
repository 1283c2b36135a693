"""A choice that the compiler keeps free of branches.

Cards are as good as random, so the processor guesses a branch on them wrong half the time.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
from numba.extending import intrinsic


def _emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    chosen = builder.select(*values)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


def _typed(context: Any, condition: Any, yes: Any, no: Any) -> Any:
    return numba.int64(numba.boolean, numba.int64, numba.int64), _emit


# `yes if condition else no`, for use inside kernels only.
either = cast(Callable[[int, int, int], int], intrinsic(_typed))
