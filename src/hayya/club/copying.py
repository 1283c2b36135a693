"""`dataclasses.replace` for a table, which has many fields and is copied several times a move."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # So that the names and types of the changes are still checked.
    from dataclasses import replace
else:

    def replace(table, /, **changes):
        copy = object.__new__(type(table))
        copy.__dict__.update(table.__dict__, **changes)
        return copy


__all__ = ["replace"]
