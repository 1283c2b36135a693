"""A tournament. It is stored as one document, so these field names are stored data.

Each change reads the document under a lock, edits it in place, and stores it.
"""

import secrets
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from msgspec import Struct, field

from hayya.club.core.errors import Conflict, Forbidden, NotFound
from hayya.club.core.names import shown_name
from hayya.club.core.player import Player
from hayya.games import GAMES
from hayya.games.cards import Pair
from hayya.games.match import read_rules
from hayya.games.protocol import Rules

Format: TypeAlias = Literal["swiss", "round_robin", "knockout", "duplicate"]
# "forfeit": resigned, out of time or withdrawn. "void" counts for nobody.
Outcome: TypeAlias = Literal["played", "entered", "bye", "no_show", "forfeit", "void"]
Act: TypeAlias = Literal[
    "paired",
    "unpaired",
    "entered",
    "corrected",
    "voided",
    "restarted",
    "no_show",
    "paused",
    "resumed",
    "added",
    "withdrawn",
    "reinstated",
    "renamed",
    "drawn",
    "seeded",
    "claimed",
    "substituted",
    "organiser_added",
    "organiser_removed",
    "settings",
    "ended",
]
JobKind: TypeAlias = Literal["open", "start", "no_show", "close", "reseat", "par", "announce"]

MAX_ENTRANTS = 256
MAX_ROUND_ROBIN = 32
MAX_ROUNDS = 20
MAX_DEALS = 16
MAX_LOG = 10_000


@dataclass(frozen=True, slots=True)
class Person:
    """A row apart from the document, so that deleting a player takes their name with them."""

    # As the organiser listed it. Otherwise the player's own name is shown.
    listed_name: str | None = None
    player: Player | None = None
    banned: bool = False

    @property
    def name(self) -> str | None:
        return self.listed_name or (shown_name(self.player) if self.player else None)


class Stored(Struct, forbid_unknown_fields=True):
    """A field that was renamed is an error when it is read, and not a silent default."""


class Entrant(Stored):
    id: str
    # The ids of one person or two partners.
    people: list[str]
    # In order of entry, from 1. It tells entrants of one name apart, and seeding leaves it alone.
    number: int
    # From the organiser's list, where one name may stand for a whole pair.
    listed: bool = False
    real_cards: bool = False
    withdrawn: bool = False
    # With which a partner joins.
    code: str | None = None
    # Their own randomness for duplicate's shuffles.
    entropy: list[str] = []


class Report(Stored):
    entrant: str
    scores: Pair
    winner: str | None


class Match(Stored):
    id: str
    # The table's number, from 1. A bye has none.
    number: int | None
    entrants: list[str]
    # In a knockout, its position in the bracket's column.
    slot: int | None = None
    # Empty with real cards. Duplicate has one for each deal so far.
    tables: list[str] = []
    # The scores of duplicate's finished deals.
    deals: list[Pair] = []
    # Its table was closed without a result.
    stopped: bool = False
    paused: bool = False
    reports: list[Report] = []
    outcome: Outcome | None = None
    scores: Pair | None = None
    winner: str | None = None


class Round(Stored):
    knockout: bool
    starts: float
    ends: float | None
    matches: list[Match]
    # Duplicate: all the entrants' randomness, how many deals every table has finished, and
    # Master's scores on each of those.
    entropy: list[str] = []
    revealed: int = 0
    pars: dict[int, Pair] = {}

    @property
    def complete(self) -> bool:
        return all(match.outcome for match in self.matches)


class Claim(Stored):
    """A guest's request, which waits for an organiser."""

    person: str
    # Whose place they want, or None to become a co-organiser.
    place: str | None


class LogEntry(Stored):
    at: float
    # None for what the club did by itself.
    by: str | None
    act: Act
    round: int | None = None
    number: int | None = None
    entrants: list[str] = []
    people: list[str] = []
    scores: Pair | None = None
    before: Pair | None = None


class Job(Stored):
    """Work on a table that follows from a change. It is stored with it, so a crash loses none."""

    kind: JobKind
    # A table's id, or for a par "ROUND DEAL". Empty to announce a round with real cards.
    subject: str
    at: float = 0
    # How much of the date was untrusted when it was scheduled.
    lag: float = 0


class Tournament(Stored, kw_only=True):
    version: int = 1
    id: str
    revision: int = 0
    created: float
    updated: float
    name: str
    game: str
    options: dict[str, Any]
    format: Format
    # Of a Swiss or duplicate. If left open, it is set at the first pairing.
    planned_rounds: int | None
    # How many of the best go on to a knockout.
    playoff: int | None
    deals: int | None
    turn_seconds: float | None
    grace_seconds: float | None
    # Duplicate's shuffles follow from it.
    secret: str
    # The first made the tournament.
    organisers: list[str]
    # In order of seeding.
    entrants: list[Entrant] = []
    rounds: list[Round] = []
    ended: bool = False
    claims: list[Claim] = []
    log: list[LogEntry] = []
    jobs: list[Job] = []
    # The latest idempotency keys of lists.
    keys: list[str] = []
    # Not in the document. A deleted player's is missing.
    people: dict[str, Person] = field(default_factory=dict)
    # Not in the document: the players whom its first organiser has blocked.
    blocked: frozenset[str] = frozenset()

    @property
    def rules(self) -> Rules:
        return read_rules(GAMES[self.game], self.options)

    @property
    def team_size(self) -> int:
        return self.rules.players // 2

    @property
    def latest_matches(self) -> list[Match]:
        return self.rounds[-1].matches if self.rounds else []

    def person(self, person_id: str) -> Person:
        return self.people.get(person_id, Person())

    def person_of(self, player: Player | None) -> str | None:
        own = (
            key
            for key, each in self.people.items()
            if each.player and player and each.player.id == player.id
        )
        return next(own, None)

    def add_person(self, player: Player) -> str:
        if (person_id := self.person_of(player)) is None:
            self.people[person_id := new_key()] = Person(player=player)
        return person_id

    def entrant_of(self, person_id: str | None) -> Entrant | None:
        return next((each for each in self.entrants if person_id in each.people), None)

    def entrant(self, entrant_id: str) -> Entrant:
        for each in self.entrants:
            if each.id == entrant_id:
                return each
        raise NotFound("no_entrant", "This tournament has no such entrant.")

    def match(self, match_id: str) -> tuple[int, Match]:
        """With its round's number."""
        for number, each in enumerate(self.rounds, 1):
            for match in each.matches:
                if match.id == match_id:
                    return number, match
        raise NotFound("no_match", "This tournament has no such match.")

    def match_at(self, table_id: str) -> tuple[int, Match] | None:
        """The match that is waiting for this table's result."""
        for match in self.latest_matches:
            if match.tables[-1:] == [table_id] and not match.outcome:
                return len(self.rounds), match
        return None

    def paired(self) -> set[str]:
        return {one for each in self.rounds for match in each.matches for one in match.entrants}

    def is_whole(self, entrant: Entrant) -> bool:
        return entrant.listed or len(entrant.people) == self.team_size

    def on_phones(self, entrant: Entrant) -> bool:
        players = [self.person(each).player for each in entrant.people]
        return not entrant.real_cards and len(players) == self.team_size and all(players)

    def active(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.withdrawn and self.is_whole(each)]

    def is_organiser(self, player: Player | None) -> bool:
        return self.person_of(player) in self.organisers

    def require_organiser(self, player: Player) -> str:
        if (person_id := self.person_of(player)) is None or person_id not in self.organisers:
            raise not_organiser()
        return person_id

    def record(self, now: float, by: str | None, act: Act, **details: Any) -> None:
        if len(self.log) >= MAX_LOG and by is not None:
            raise Conflict("log_full", f"A tournament's log holds {MAX_LOG:,} acts.", most=MAX_LOG)
        self.log.append(LogEntry(now, by, act, **details))


def new_key() -> str:
    """An id within one tournament. It opens nothing, so it can be short."""
    return secrets.token_hex(5)


def not_organiser() -> Forbidden:
    return Forbidden("not_organiser", "Only the tournament's organisers may do that.")


def needs_phones() -> Conflict:
    return Conflict("needs_phones", "In duplicate, every entrant must play on phones.")


def tournament_topic(tournament_id: str) -> str:
    return f"tournament {tournament_id}"
