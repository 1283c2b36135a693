"""Single machine instructions on 64-bit integers, for use inside kernels only."""

from collections.abc import Callable
from typing import Any, cast

import numba
from numba.extending import intrinsic

from hayya.bots.kernel import inlined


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


popcount = _unary(lambda builder, bits: builder.ctpop(bits))
lowest_bit = _unary(lambda builder, bits: builder.cttz(bits, _defined_at_zero(builder)))
leading_zeros = _unary(lambda builder, bits: builder.ctlz(bits, _defined_at_zero(builder)))
# These treat their arguments as unsigned: they wrap around, and shift in zeros.
wrapping_add = _binary(lambda builder, left, right: builder.add(left, right))
wrapping_mul = _binary(lambda builder, left, right: builder.mul(left, right))
logical_shift = _binary(lambda builder, bits, places: builder.lshr(bits, places))


@inlined
def highest_bit(bits: int) -> int:
    return 63 - leading_zeros(bits)


def _emit_select(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    chosen = builder.select(*values)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


def _typed_select(context: Any, condition: Any, yes: Any, no: Any) -> Any:
    return numba.int64(numba.boolean, numba.int64, numba.int64), _emit_select


# `yes if condition else no` without a branch. A branch on random cards is often mispredicted.
select = cast(Callable[[int, int, int], int], intrinsic(_typed_select))
