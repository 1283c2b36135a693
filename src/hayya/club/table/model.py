"""A table as an immutable value. A change makes a new one, which is valid once it is stored."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from hayya.club.core.errors import Conflict, Forbidden, Invalid
from hayya.club.core.names import distinct_name, shown_name
from hayya.club.core.player import Picture, Player
from hayya.club.table.log_entries import ChatMessage, Event, LoggedMove
from hayya.club.table.policy import FRIENDLY, TablePolicy
from hayya.games.cards import Move, Pair
from hayya.games.match import Match, deals_of
from hayya.games.protocol import Rules
from hayya.games.shuffle import Shuffler
from hayya.record import proof
from hayya.record.model import Ending

# Dealt here, read from a record, set up from a position of another match, or dealt in a browser.
Origin: TypeAlias = Literal["dealt", "imported", "retry", "offline"]
# "ended" is for a rematch that has been played.
RematchStatus: TypeAlias = Literal["offered", "playing", "ended"]


@dataclass(frozen=True, slots=True)
class Challenge:
    """Who asked a seat's owner to come, and until when the seat is kept."""

    sender: str
    expires: float


@dataclass(frozen=True, slots=True)
class Seat:
    """Owned by a player, given to a computer player, or open."""

    player: str | None = None
    name: str | None = None
    bot: str | None = None
    entropy: str = field(default="", repr=False)
    # False while the seat is reserved for its owner, who has not yet joined.
    ready: bool = True
    offline: bool = False
    away: bool = False
    wants_pause: bool = False
    # Turns in a row that ran out of time.
    timeouts: int = 0
    # A computer player holds the seat until its owner returns.
    stand_in: bool = False
    # Its owner is a program.
    program: bool = False
    # Moves that a weaker bot made for its computer player, since the server was busy or starting.
    weaker_moves: int = 0
    picture: Picture | None = None
    # Until its owner accepts. The seat is not `ready` meanwhile.
    challenge: Challenge | None = None

    @classmethod
    def of(cls, player: Player, entropy: str = "") -> "Seat":
        return cls(
            player.id,
            shown_name(player),
            entropy=entropy,
            program=player.program,
            picture=player.picture,
        )

    @property
    def open(self) -> bool:
        # An imported match has names, but no owners.
        return self.player is None and self.bot is None and self.name is None

    @property
    def former(self) -> bool:
        """Whether its player has been deleted."""
        return self.player is not None and self.name is None


@dataclass(frozen=True, slots=True)
class Settings:
    turn_seconds: float | None = None
    auto_start: bool = True
    # None leaves it on against the computer, and off between people.
    running_score: bool | None = None
    public: bool = False


@dataclass(frozen=True, slots=True)
class RematchOffer:
    """The state of a table's rematch, copied here from the new table."""

    # The seat of the player who offered it.
    seat: int
    status: RematchStatus = "offered"
    # The seats whose players have no seat in it any more.
    without: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class TurnClock:
    deadline: float | None = None
    # What is left of the turn while the clock is stopped.
    time_left: float | None = None
    # Until then nobody's time counts, so that a score sheet can be read.
    reading_until: float = 0
    paused: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    at: float
    winner: int | None
    # Set if the match ended before the rules ended it.
    ending: Ending | None


@dataclass(frozen=True, slots=True)
class Skill:
    mu: float
    sigma: float
    # Matches played, a discounted one counting for less.
    experience: float


@dataclass(frozen=True, slots=True)
class RatedMatch:
    """The players' ratings, by seat. Only `club.rated` and the API read them."""

    mode: str
    # A player has one rated match at a time, so these stay current until it ends.
    before: tuple[Skill, ...]
    # What a win by each team counts for.
    weights: tuple[float, ...]
    after: tuple[Skill, ...] | None = None


@dataclass(frozen=True, slots=True)
class Schedule:
    """When a match may start, and what ends it before the rules do."""

    starts: float | None = None
    # No new deal begins after this time, or after so many.
    ends: float | None = None
    deals: int | None = None
    # With this, a level match goes on past its limit.
    needs_winner: bool = False


@dataclass(frozen=True, slots=True)
class TournamentLink:
    """A table's place in a tournament. Only `club.tournaments` and the API read it."""

    id: str
    match: str
    round: int
    number: int
    deals: int | None
    # In duplicate: which of the match's deals this table plays, and the table of the next.
    deal: int | None = None
    next: str | None = None


# No repr, so that a log or a traceback cannot show the secret.
@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Table:
    id: str
    game: str
    rules: Rules
    settings: Settings
    policy: TablePolicy = FRIENDLY
    seats: tuple[Seat, ...]
    # Empty if the policy has no host.
    host: str
    # Players whom the host has removed.
    removed: tuple[str, ...] = ()
    secret: str
    origin: Origin = "dealt"
    # An imported or offline match's own record, which keeps its times and its proof.
    imported: str | None = None
    rated: RatedMatch | None = None
    tournament: TournamentLink | None = None
    schedule: Schedule = Schedule()
    # Other tables have yet to play these cards, so only its own players may see it.
    withheld: bool = False

    created: float
    updated: float
    started: float | None = None
    # Set while nobody is present: when the table closes unless someone comes.
    closes: float | None = None
    # One more with each stored change, for optimistic locking.
    revision: int = 0

    # None before the start, and in listings, which do not replay the moves.
    match: Match | None = None
    first_dealer: int | None = None
    # The length of the move log.
    seq: int = 0
    last: LoggedMove | None = None
    # Copied from the match for listings. The scores are those of finished deals.
    to_move: int | None = None
    scores: Pair = (0, 0)
    # None in a listing of a table that release 1.0.0 stored last.
    matchsticks: Pair | None = (0, 0)
    # The seat that made each move of this deal, as far as moves can be taken back.
    movers: tuple[int, ...] = ()
    # The match before those moves, so that a takeback replays one deal at most.
    checkpoint: Match | None = None
    assisted: bool = False

    clock: TurnClock = TurnClock()
    result: Result | None = None
    rematch: str | None = None
    rematch_offer: RematchOffer | None = None
    # The table whose rematch this is.
    previous: str | None = None
    # The latest events, and how many there have been.
    events: tuple[Event, ...] = ()
    event_count: int = 0
    chat: tuple[ChatMessage, ...] = ()

    @property
    def status(self) -> Literal["waiting", "playing", "finished"]:
        return "finished" if self.result else "waiting" if self.started is None else "playing"

    @property
    def winner(self) -> int | None:
        return self.result.winner if self.result else None

    @property
    def ending(self) -> Ending | None:
        return self.result.ending if self.result else None

    @property
    def listed(self) -> bool:
        """Whether the lobby shows it."""
        return self.settings.public and self.result is None and not self.asleep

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
    def offered(self) -> bool:
        """Whether it is an offer, such as a rematch, that someone has not answered yet."""
        waiting = self.status == "waiting" and self.policy.has_host
        return waiting and not all(seat.ready or seat.challenge for seat in self.seats)

    @property
    def computer_owes_move(self) -> bool:
        """Whether, without a timer, a computer player is to move between people's turns."""
        if self.settings.turn_seconds is not None or self.to_move is None or self.clock.paused:
            return False
        mover = self.seats[self.to_move]
        if not (mover.bot or mover.stand_in) or len(self.people) < 2:
            return False
        return any(seat.player and not seat.stand_in for seat in self.seats)

    def ready_to_start(self, now: float) -> bool:
        """Whether it starts by itself now. The policy says if it waits for someone offline."""
        if self.status != "waiting" or not (self.full and self.settings.auto_start):
            return False
        if self.schedule.starts is not None and now < self.schedule.starts:
            return False
        absent = any(seat.offline and not seat.program for seat in self.seats)
        return not (absent and self.policy.sleeps and not self.policy.unhurried)

    @property
    def running(self) -> bool:
        return self.status == "playing" and not self.asleep and not self.clock.paused

    @property
    def opponents_hidden(self) -> bool:
        return self.policy.hides_opponents and self.started is None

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

    @property
    def undoable_moves(self) -> tuple[Move, ...]:
        """The moves since the checkpoint."""
        moves = deals_of(self.require_started())[-1].moves
        return moves[len(moves) - len(self.movers) :]

    @property
    def quota_size(self) -> int | None:
        """What a new table that was not dealt here counts toward its owner's quota, in moves."""
        if self.origin == "dealt":
            return None
        # A record can be large without having moves, and even an empty one takes room.
        return max(self.seq, len(self.imported or "") // 20, 20)

    def seat_of(self, player: Player | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if player and seat.player == player.id:
                return number
        return None

    def require_seat(self, player: Player) -> int:
        if (seat := self.seat_of(player)) is None:
            raise Forbidden("no_seat", "You have no seat at this table.")
        return seat

    def require_member(self, player: Player) -> None:
        """Refuse everyone but the players and the host."""
        if player.id != self.host:
            self.require_seat(player)

    def require_waiting(self) -> None:
        if self.status == "finished" and self.started is None:
            raise Conflict("match_over", "The table is closed.")
        if self.status != "waiting":
            raise Conflict("already_started", "The match has already started.")

    def require_playing(self) -> Match:
        if self.status == "finished":
            raise Conflict("match_over", "The match is over.")
        return self.require_started()

    def require_finished(self) -> Match:
        """The match, once all its cards may be shown."""
        if self.status != "finished":
            raise Conflict("not_finished", "The match is not over yet.")
        self.require_revealed()
        return self.require_started()

    def require_revealed(self) -> None:
        if self.withheld:
            raise Forbidden("withheld", "This deal stays hidden until every table has played it.")

    def require_started(self) -> Match:
        if self.match is None:
            raise Conflict("not_started", "The match has not started.")
        return self.match

    def name_for(self, player: Player) -> str:
        """The player's name as this table shows it, which no other seat's can be taken for."""
        others = [seat.name for seat in self.seats if seat.name and seat.player != player.id]
        return distinct_name(shown_name(player), others)

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def change_seat(self, number: int, **changes: Any) -> "Table":
        seat = replace(self.seats[number], **changes)
        return self if seat == self.seats[number] else self.with_seat(number, seat)

    def copy(self, **changes: Any) -> "Table":
        """`dataclasses.replace` for the path of a move, where that took 5% of the time."""
        copy = object.__new__(Table)
        copy.__dict__.update(self.__dict__, **changes)
        return copy

    def change_clock(self, **changes: Any) -> "Table":
        return self.copy(clock=replace(self.clock, **changes))

    def require_seat_number(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise Invalid("bad_seats", f"This table's seats are 0 to {len(self.seats) - 1}.")


# A function from a table and the time to the next table. Returning the same one changes nothing.
Change: TypeAlias = Callable[[Table, float], Table]
