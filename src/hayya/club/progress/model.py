"""What one finished match adds to one player's progress."""

from dataclasses import dataclass, replace

from hayya.bots import LEVELS
from hayya.club.table.events import replacements
from hayya.club.table.model import Table
from hayya.club.table.seating import BROWSER_LEVELS
from hayya.coach.accuracy import decisions_of
from hayya.coach.model import Review
from hayya.games.cards import team

# The weakest first. A browser's own level is met only in offline matches.
RANKED = (*LEVELS[:-1], *BROWSER_LEVELS, LEVELS[-1])
# Opponents that are not a level.
PEOPLE, OTHER_BOTS = "people", "bots"


@dataclass(frozen=True, slots=True)
class Mistakes:
    count: int
    loss: float


@dataclass(frozen=True, slots=True)
class Figures:
    """From the review, for the moves that the player chose."""

    decisions: int
    deals: int
    accuracy: float
    points_lost: float
    # By theme.
    mistakes: dict[str, Mistakes]


@dataclass(frozen=True, slots=True)
class PlayedMatch:
    table: str
    game: str
    finished: float
    # A level, PEOPLE or OTHER_BOTS.
    opponents: str
    # None if nobody won.
    won: bool | None
    assisted: bool
    figures: Figures | None = None


def played_matches(table: Table, review: Review | None = None) -> dict[str, PlayedMatch]:
    """By the id of each player for whom this table counts."""
    # An import may be anyone's match, and a second try is played with the cards known.
    if table.result is None or table.started is None or table.origin in ("imported", "retry"):
        return {}
    found = {}
    for number, seat in enumerate(table.seats):
        if seat.player and not seat.program:
            won = None if table.winner is None else table.winner == team(number)
            opponents = _opponents(table, number)
            played = PlayedMatch(
                table.id, table.game, table.result.at, opponents, won, table.assisted
            )
            found[seat.player] = replace(
                played, figures=_figures(review, number) if review else None
            )
    return found


def _opponents(table: Table, seat: int) -> str:
    """A team of two levels counts as the weaker."""
    rivals = [each for number, each in enumerate(table.seats) if team(number) != team(seat)]
    replaced = (event.seat for event in replacements(table) if event.seat is not None)
    began_as_people = any(team(each) != team(seat) for each in replaced)
    if began_as_people or any(each.bot is None and not each.program for each in rivals):
        return PEOPLE
    levels = [each.bot for each in rivals if each.bot in RANKED and each.bot]
    return min(levels, key=RANKED.index) if len(levels) == len(rivals) else OTHER_BOTS


def _figures(review: Review, seat: int) -> Figures:
    decisions = decisions_of(review.moves, seat)
    losses: dict[str, list[float]] = {}
    for each in decisions:
        if each.theme:
            losses.setdefault(each.theme, []).append(each.loss)
    return Figures(
        decisions=len(decisions),
        deals=len({each.deal_number for each in decisions}),
        accuracy=review.accuracy[seat],
        points_lost=round(sum(each.points_lost for each in decisions), 3),
        mistakes={name: Mistakes(len(each), round(sum(each), 3)) for name, each in losses.items()},
    )
