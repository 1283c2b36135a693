"""Why the club refuses a request: a stable code, and a message for people."""


class Refusal(Exception):
    def __init__(self, code: str, message: str, **data: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.data = {name: str(value) for name, value in data.items()}


class Stranger(Refusal):
    """The request needs a player, and names none."""


class Forbidden(Refusal):
    """Not this player's to do."""


class Unknown(Refusal):
    """No such thing."""


class Conflict(Refusal):
    """Not as the table stands now."""


class Invalid(Refusal):
    """Never right, whoever asks and whenever."""


class TooMany(Refusal):
    """Over a limit."""


class Unavailable(Refusal):
    """The database failed. Nothing has changed, and trying again later may work."""
