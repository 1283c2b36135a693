"""A layer with sparse input and ReLU, as LLVM vector instructions.

Numba would keep the running sum of rows in memory. Here a block of it stays in registers. Arrays
must be contiguous, and a whole number of blocks wide.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic

from hayya.bots.kernel import Floats, Ints, inlined

BLOCK = 64
_VECTOR = ir.VectorType(ir.FloatType(), BLOCK)
_ZEROS = ir.Constant(_VECTOR, None)
_FIRST_LANE = ir.Constant(ir.VectorType(ir.IntType(32), BLOCK), None)
_cgutils: Any = numba.core.cgutils


def _block(builder: Any, array: Any, start: Any) -> Any:
    return builder.bitcast(builder.gep(array.data, [start]), _VECTOR.as_pointer())


def _typed(
    typing: Any, units: Any, start: Any, weights: Any, rows: Any, scales: Any, found: Any
) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        units, weights, rows, scales = (
            context.make_array(signature.args[place])(context, builder, values[place])
            for place in (0, 2, 3, 4)
        )
        start, found, width = values[1], values[5], builder.extract_value(weights.shape, 1)
        total = _cgutils.alloca_once_value(builder, _ZEROS)
        with _cgutils.for_range(builder, found) as loop:
            row, scale = (
                builder.load(builder.gep(each.data, [loop.index])) for each in (rows, scales)
            )
            place = builder.add(builder.mul(row, width), start)
            lane = builder.insert_element(_ZEROS, scale, ir.IntType(32)(0))
            term = builder.fmul(
                builder.load(_block(builder, weights, place), align=4),
                builder.shuffle_vector(lane, lane, _FIRST_LANE),
                flags=["contract"],
            )
            builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
        active = builder.fcmp_ordered(">", builder.load(total), _ZEROS)
        kept = builder.select(active, builder.load(total), _ZEROS)
        builder.store(kept, _block(builder, units, start), align=4)
        return builder.bitcast(active, ir.IntType(BLOCK))

    return numba.int64(units, numba.int64, weights, rows, scales, numba.int64), emit


_sparse_layer = cast(Callable[[Floats, int, Floats, Ints, Floats, int], int], intrinsic(_typed))


@inlined
def sparse_layer(
    units: Floats, start: int, weights: Floats, rows: Ints, scales: Floats, found: int
) -> int:
    """Set a block of units to the ReLU of the scaled sum of the first `found` rows.

    Returns a bit for each unit that is above zero.
    """
    return _sparse_layer(units, start, weights, rows, scales, found)
