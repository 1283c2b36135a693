"""A notification. It lasts while something waits for its player, and never holds a card."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, TypedDict

from hayya.club.core.clock import DAY
from hayya.club.core.ids import hash_secret, new_id
from hayya.club.core.player import Player

Kind: TypeAlias = Literal["challenge", "friend_request", "rematch", "waiting", "your_turn", "round"]

# Published when a push is added to the outbox.
OUTBOX_TOPIC = "outbox"


def notifications_topic(player_id: str) -> str:
    return f"notifications {player_id}"


class Details(TypedDict, total=False):
    """No player's name is among them, so that a deleted player leaves none behind."""

    game: str
    # The table whose rematch it offers.
    previous: str
    # The name of a regular table.
    regular: str
    # In a tournament: the round, and the number of the match's table in the room.
    round: int
    number: int
    # When a scheduled round starts.
    starts: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """What a feature asks to have written. A player has at most one for each kind and subject."""

    player: str
    kind: Kind
    subject: str
    sender: str | None = None
    table: str | None = None
    tournament: str | None = None
    details: Details = field(default_factory=Details)
    # How long it lasts unless it is withdrawn.
    seconds: float = 14 * DAY
    # The player has probably seen its cause, so pages do not announce it and its push waits.
    reminder: bool = False
    id: str = field(default_factory=new_id, compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Notification:
    id: str
    kind: Kind
    subject: str
    sender: Player | None
    table: str | None
    tournament: str | None
    details: Details
    # The other people at its table, for a turn.
    players: tuple[str, ...]
    created: float
    expires: float
    reminder: bool
    seen: bool
    withdrawn: bool

    @property
    def tag(self) -> str:
        """A device shows one notification for each tag."""
        return hash_secret(f"{self.kind} {self.subject}")[:12]
