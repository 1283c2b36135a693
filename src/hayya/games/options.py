"""Checks for the values of options."""

import operator
from numbers import Integral
from typing import Any

from hayya.games.errors import BadOption, quote


def to_builtin_int(value: Any) -> Any:
    """NumPy's integers as Python's, so that they pass the checks. Anything else as it is."""
    if type(value) is int:
        return value
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    return operator.index(value) if is_whole else value


def check_choice(name: str, value: object, *choices: object) -> None:
    # Types are compared too, because True == 1 and 2.0 == 2.
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        allowed = " or ".join(repr(choice) for choice in choices)
        raise BadOption(f"{name} must be {allowed}, not {quote(value)}")


def check_range(name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise BadOption(f"{name} must be a whole number from {low} to {high}, not {quote(value)}")
