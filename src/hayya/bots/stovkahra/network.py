"""A network of one hidden layer whose inputs are a few rows of a table, added up."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic
from numpy.typing import NDArray

from hayya.bots.kernel import Floats

# The first half of the hidden units count for a card, and the second half against it.
WIDTH = 32


def aligned(weights: NDArray[np.floating[Any]]) -> Floats:
    """A copy whose rows do not straddle the processor's cache lines."""
    room = np.zeros(weights.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    room[start : start + weights.size] = weights.ravel()
    return room[start : start + weights.size].reshape(weights.shape)


def _emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    # Spelt out in vectors, since the compiler does not find them in the same loops by itself.
    vector, lane = ir.VectorType(ir.FloatType(), WIDTH), ir.IntType(32)
    weights = context.make_array(signature.args[0])(context, builder, values[0])
    table = builder.bitcast(weights.data, vector.as_pointer())
    zero = hidden = ir.Constant(vector, None)
    for place in range(len(signature.args[1])):
        row = builder.extract_value(values[1], place)
        hidden = builder.fadd(hidden, builder.load(builder.gep(table, [row]), align=4))
    hidden = builder.select(builder.fcmp_ordered(">", hidden, zero), hidden, zero)
    width, combine = WIDTH // 2, builder.fsub
    while width:
        halves = [
            ir.Constant(ir.VectorType(lane, width), list(range(start, start + width)))
            for start in (0, width)
        ]
        hidden = combine(*(builder.shuffle_vector(hidden, hidden, half) for half in halves))
        width, combine = width // 2, builder.fadd
    return builder.extract_element(hidden, lane(0))


def _typed(context: Any, weights: Any, rows: Any) -> Any:
    return numba.float32(weights, rows), _emit


# For use inside kernels only.
output = cast(Callable[[Floats, tuple[int, ...]], float], intrinsic(_typed))
