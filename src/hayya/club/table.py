"""A table as a value. Every change makes a new one, which counts only once it is stored."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal, TypeAlias

from hayya.club.errors import Conflict, Forbidden
from hayya.club.rated.stakes import Stakes
from hayya.games.cards import Move, Pair
from hayya.games.match import Match
from hayya.games.protocol import Rules
from hayya.games.shuffle import Shuffler
from hayya.record import model, proof

Mover: TypeAlias = Literal["person", "bot", "timeout", "stand_in", "takeback"]
# Dealt here, read from a record, or set up from a position of another match.
Origin: TypeAlias = Literal["dealt", "imported", "retry"]
# Quick phrases travel as codes, so that everyone reads them in their own language.
Phrase: TypeAlias = Literal[
    "hello", "good_luck", "well_played", "thanks", "oops", "your_turn", "one_moment", "good_game"
]

# How many lines of chat a table carries with it.
CHAT_LINES = 20
# This many timeouts in a row bring a stand-in.
TIMEOUTS = 2


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    # The ids of those whom this player has blocked.
    blocked: frozenset[str] = frozenset()
    # Someone's own bot, which plays over HTTP. The club's computer players are not guests.
    program: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    """Owned by a player, given to a computer player, or open."""

    player: str | None = None
    name: str | None = None
    bot: str | None = None
    entropy: str = field(default="", repr=False)
    # False while the seat is only kept for its owner, who has not yet accepted a rematch.
    ready: bool = True
    offline: bool = False
    away: bool = False
    wants_pause: bool = False
    # Turns in a row that ran out of time.
    timeouts: int = 0
    # Its owner is a program.
    program: bool = False

    @classmethod
    def of(cls, player: Player, entropy: str = "") -> "Seat":
        return cls(player.id, player.name, entropy=entropy, program=player.program)

    @property
    def open(self) -> bool:
        # An imported match has names, but no owners.
        return self.player is None and self.bot is None and self.name is None

    @property
    def stand_in(self) -> bool:
        """Whether a computer player holds the seat for its owner."""
        return self.timeouts >= TIMEOUTS


@dataclass(frozen=True, slots=True)
class Settings:
    turn_seconds: float | None = None
    auto_start: bool = True
    # None leaves it on against the computer, and off between people.
    running_score: bool | None = None
    public: bool = False


@dataclass(frozen=True, slots=True)
class Played:
    """One line of the move log."""

    seat: int
    move: Move
    by: Mover
    at: float


@dataclass(frozen=True, slots=True)
class Line:
    """One line of chat."""

    number: int
    player: str
    name: str
    text: str | None
    phrase: Phrase | None
    at: float


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Table:
    id: str
    game: str
    rules: Rules
    settings: Settings
    seats: tuple[Seat, ...]
    # Empty at a rated table, which has none.
    host: str
    secret: str
    created: float
    updated: float
    status: Literal["waiting", "playing", "finished"] = "waiting"
    seq: int = 0
    revision: int = 0
    # None before the start, and in listings, which do not replay the moves.
    match: Match | None = None
    last: Played | None = None
    # Kept beside the match for listings. The scores are those of finished deals.
    to_move: int | None = None
    scores: Pair = (0, 0)
    winner: int | None = None
    started: float | None = None
    finished: float | None = None
    ending: model.Ending | None = None
    rematch: str | None = None
    deadline: float | None = None
    # What is left of the turn while the clock stands still.
    time_left: float | None = None
    reading_until: float = 0
    paused: bool = False
    # Set while nobody is present: when the table closes unless someone comes.
    closes: float | None = None
    # Players whom the host has removed.
    removed: tuple[str, ...] = ()
    chat: tuple[Line, ...] = ()
    # The seat that made each move of this deal, as far as moves can be taken back.
    movers: tuple[int, ...] = ()
    assisted: bool = False
    origin: Origin = "dealt"
    # An imported match's own record, which keeps its times and its proof.
    imported: str | None = None
    rated: Stakes | None = None

    @property
    def asleep(self) -> bool:
        return self.closes is not None

    @property
    def people(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def full(self) -> bool:
        return all(seat.ready and not seat.open for seat in self.seats)

    @property
    def running(self) -> bool:
        return self.status == "playing" and not self.asleep and not self.paused

    @property
    def veiled(self) -> bool:
        """Nobody learns whom the queue has found while they could still refuse at no cost."""
        return self.rated is not None and self.started is None

    @property
    def running_score(self) -> bool:
        if self.settings.running_score is None:
            return sum(seat.bot is None for seat in self.seats) <= 1
        return self.settings.running_score

    @property
    def commitment(self) -> str:
        return proof.commit(self.secret)

    @property
    def shuffler(self) -> Shuffler:
        return proof.mix(self.secret, [seat.entropy for seat in self.seats])

    def seat_of(self, player: Player | None) -> int | None:
        owners = [seat.player for seat in self.seats]
        return owners.index(player.id) if player and player.id in owners else None

    def own_seat(self, player: Player) -> int:
        if (seat := self.seat_of(player)) is None:
            raise Forbidden("no_seat", "You have no seat at this table.")
        return seat

    def check_member(self, player: Player) -> None:
        """Refuse everyone but the players and the host."""
        if player.id != self.host:
            self.own_seat(player)

    def waiting(self) -> None:
        if self.status == "finished" and self.started is None:
            raise Conflict("match_over", "The table is closed.")
        if self.status != "waiting":
            raise Conflict("already_started", "The match has already started.")

    def playing(self) -> Match:
        if self.status == "finished":
            raise Conflict("match_over", "The match is over.")
        return self.begun()

    def ended(self) -> Match:
        """The match, once nothing in it is secret any more."""
        if self.status != "finished":
            raise Conflict("not_finished", "The match is not over yet.")
        return self.begun()

    def begun(self) -> Match:
        if self.match is None:
            raise Conflict("not_started", "The match has not started.")
        return self.match

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def change_seat(self, number: int, **changes: Any) -> "Table":
        seat = replace(self.seats[number], **changes)
        return self if seat == self.seats[number] else self.with_seat(number, seat)

    def record(self) -> str:
        """The whole record once the match is over, and until then only what is harmless."""
        if self.imported:
            return self.imported
        players = tuple(model.Player(seat.name, seat.bot, seat.program) for seat in self.seats)
        record = model.Record(self.begun(), players, _iso(self.started), assisted=self.assisted)
        if self.status != "finished":
            return model.write_running(record)
        entropy = tuple(seat.entropy for seat in self.seats)
        revealed = proof.Proof(proof.VERSION, self.commitment, self.secret, entropy)
        record = replace(record, finished=_iso(self.finished), ending=self.ending)
        # A retry's first decks come from another match, not from its own secret.
        return model.write_record(
            replace(record, proof=None if self.origin == "retry" else revealed)
        )


def _iso(at: float | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
