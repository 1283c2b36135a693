"""Why the club refuses a request: a stable code, and a message for people."""

from functools import partial


class Refusal(Exception):
    def __init__(self, code: str, message: str, **data: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.data = {name: str(value) for name, value in data.items()}

    def __reduce__(self) -> tuple[object, ...]:
        # So that one raised in another process arrives whole.
        return partial(type(self), **self.data), (self.code, self.message)


class Unauthenticated(Refusal):
    """The request needs a player, and names none."""


class Forbidden(Refusal):
    """The player is not allowed to do this."""


class NotFound(Refusal):
    """What the request names does not exist."""


class Conflict(Refusal):
    """The request does not fit the present state."""


class Invalid(Refusal):
    """The request is wrong in any state."""


class TooMany(Refusal):
    """The request exceeds a limit."""


class Unavailable(Refusal):
    """The database failed. Nothing has changed, unless `data["outcome"]` is "unknown"."""
