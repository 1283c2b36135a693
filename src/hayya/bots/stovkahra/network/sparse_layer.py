"""The policy network's forward pass: one hidden ReLU layer, the sum of a few rows of weights."""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic

from hayya.bots.kernel import Floats

# The output adds the first half of the hidden units and subtracts the second half.
WIDTH = 32


def _emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    # Written as vector instructions, since the compiler does not vectorize the equivalent loops.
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
forward = cast(Callable[[Floats, tuple[int, ...]], float], intrinsic(_typed))
