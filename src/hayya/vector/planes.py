"""Writes the pieces of an observation that have a number for each card, eight cards at a time.

Numba unrolls such short loops and then does not vectorize them, so the LLVM is written out.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic

from hayya.bots.kernel import Floats, Ints, inlined

_EIGHT_FLOATS = ir.VectorType(ir.FloatType(), 8)


def unpacker(width: int, divisor: int) -> Callable[[Floats, int, int], None]:
    """Stores the eight lowest fields of an integer, each `width` bits wide, over the divisor."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        numbers = context.make_array(signature.args[0])(context, builder, values[0])
        packed = builder.trunc(values[2], ir.IntType(8 * width))
        fields = builder.bitcast(packed, ir.VectorType(ir.IntType(width), 8))
        divisors = ir.Constant(_EIGHT_FLOATS, [float(divisor)] * 8)
        place = builder.bitcast(builder.gep(numbers.data, [values[1]]), _EIGHT_FLOATS.as_pointer())
        builder.store(builder.fdiv(builder.uitofp(fields, _EIGHT_FLOATS), divisors), place, align=4)

    def typed(typing: Any, numbers: Any, start: Any, packed: Any) -> Any:
        return numba.void(numbers, numba.int64, numba.int64), emit

    return cast(Callable[[Floats, int, int], None], intrinsic(typed))


_unpack_bits = unpacker(1, 1)


@inlined
def write_cards(numbers: Floats, start: int, pack_size: int, cards: int) -> None:
    for card in range(0, pack_size, 8):
        _unpack_bits(numbers, start + card, cards >> card)


@inlined
def set_time(row: Ints, start: int, card: int, play: int) -> None:
    """The fields from `start` hold a byte for each card."""
    row[start + (card >> 3)] |= play << 8 * (card & 7)
