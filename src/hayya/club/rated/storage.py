"""What rated play asks of the database."""

from typing import Protocol


class RatedStorage(Protocol):
    pass
