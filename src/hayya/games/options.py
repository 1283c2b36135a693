"""Checks for the values of options."""

from hayya.games.errors import BadOption, quote


def check_choice(name: str, value: object, *choices: object) -> None:
    # Types are compared too, because True == 1 and 2.0 == 2.
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        allowed = " or ".join(repr(choice) for choice in choices)
        raise BadOption(f"{name} must be {allowed}, not {quote(value)}")


def check_range(name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise BadOption(f"{name} must be a whole number from {low} to {high}, not {quote(value)}")
