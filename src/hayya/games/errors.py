"""The errors that the rules raise."""

import reprlib
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Reason:
    """A rule as a code with data, so that a client can word it in any language."""

    code: str
    message: str
    data: dict[str, str] = field(default_factory=dict)


class IllegalMove(ValueError):
    """A move that the rules refuse. The match stays as it was."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self._reason = reason

    @property
    def code(self) -> str:
        return self._reason.code

    def __str__(self) -> str:
        return self._reason.message


class BadOption(ValueError):
    """A game, option, deck, seat or bot that does not exist."""


def illegal(code: str, message: str, **data: str) -> IllegalMove:
    return IllegalMove(Reason(code, message, data))


def reason_of(error: IllegalMove) -> Reason:
    """A function of this module, so that it is no part of the public API."""
    return error._reason


def quote(value: object) -> str:
    """Show someone's input in a message: short, and with control characters escaped."""
    # reprlib stops at a few levels, where repr would overflow the stack on deep nesting.
    text = repr(value) if isinstance(value, str) else reprlib.repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
