"""A player's matches of one game, summed up. Nothing is claimed from too few of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, variance
from typing import Literal

from hayya.bots import LEVELS
from hayya.club.progress.model import OTHER_BOTS, PEOPLE, RANKED, Figures, PlayedMatch

# A match that ended sooner says nothing of accuracy.
MIN_DECISIONS = 4
# The latest matches are compared with as many or more before them.
MIN_RECENT, MAX_RECENT = 5, 20
MIN_FOR_MISTAKES, MAX_FOR_MISTAKES = 3, 40
# A level is being beaten with this share of the latest results against it.
MIN_RESULTS, MAX_RESULTS, WINNING_SHARE = 5, 10, 0.7
_CHARTED = 60
# Student's t at 95% for two groups of five, which is the fewest that are compared.
_SIGNIFICANT_ERRORS = 2.3


@dataclass(frozen=True, slots=True)
class ReviewedMatch:
    table: str
    finished: float
    accuracy: float
    points_per_deal: float
    assisted: bool


@dataclass(frozen=True, slots=True)
class Trend:
    # The means of the latest matches, and of those before them.
    now: float
    before: float | None
    change: Literal["too_early", "better", "worse", "unclear"]


@dataclass(frozen=True, slots=True)
class LevelResults:
    opponents: str
    wins: int
    losses: int
    assisted_wins: int
    assisted_losses: int


@dataclass(frozen=True, slots=True)
class MistakeKind:
    theme: str
    count: int
    # Of all that the player's mistakes lost.
    share: float
    # How many in a deal. None with too few matches.
    per_deal: Trend | None


@dataclass(frozen=True, slots=True)
class NextLevel:
    level: str
    beaten: str
    wins: int
    matches: int


@dataclass(frozen=True, slots=True)
class GameProgress:
    game: str
    matches: int
    # The latest ones, the oldest first.
    reviewed: list[ReviewedMatch]
    # Without assisted matches. None if there is no other.
    accuracy: Trend | None
    points_per_deal: Trend | None
    # How many matches `now` covers, and how many more a comparison needs.
    recent: int
    trend_needs: int
    results: list[LevelResults]
    # The costliest first, and how many more reviewed matches the list needs.
    mistakes: list[MistakeKind]
    mistakes_need: int
    next_level: NextLevel | None


def summarize(game: str, played: Sequence[PlayedMatch]) -> GameProgress:
    """`played` has the oldest first."""
    judged = [
        (match, match.figures)
        for match in played
        if match.figures and match.figures.decisions >= MIN_DECISIONS
    ]
    reviewed = [
        ReviewedMatch(it.table, it.finished, of.accuracy, of.points_lost / of.deals, it.assisted)
        for it, of in judged
    ]
    unaided = [each for each in reviewed if not each.assisted]
    mistakes_need = max(0, MIN_FOR_MISTAKES - len(judged))
    figures = [of for _, of in judged], [of for it, of in judged if not it.assisted]
    return GameProgress(
        game=game,
        matches=len(played),
        reviewed=reviewed[-_CHARTED:],
        accuracy=_trend([each.accuracy for each in unaided], higher_is_better=True),
        points_per_deal=_trend([each.points_per_deal for each in unaided], higher_is_better=False),
        recent=_recent(len(unaided)),
        trend_needs=max(0, 2 * MIN_RECENT - len(unaided)),
        results=_results(played),
        mistakes=[] if mistakes_need else _mistakes(*figures),
        mistakes_need=mistakes_need,
        next_level=_next_level(played),
    )


def _recent(matches: int) -> int:
    return matches if matches < 2 * MIN_RECENT else min(MAX_RECENT, matches // 2)


def _trend(values: Sequence[float], *, higher_is_better: bool) -> Trend | None:
    """Welch's test, with a match as the unit: its decisions are not independent."""
    if not values:
        return None
    count = _recent(len(values))
    earlier, latest = values[:-count], values[-count:]
    if not earlier:
        return Trend(fmean(latest), None, "too_early")
    now, before = fmean(latest), fmean(earlier)
    error = sqrt(variance(latest) / len(latest) + variance(earlier) / len(earlier))
    if abs(now - before) <= _SIGNIFICANT_ERRORS * error + 1e-9:
        return Trend(now, before, "unclear")
    return Trend(now, before, "better" if (now > before) == higher_is_better else "worse")


def _results(played: Sequence[PlayedMatch]) -> list[LevelResults]:
    """Every level, and other opponents if there have been any."""
    found = []
    for opponents in (*RANKED, OTHER_BOTS, PEOPLE):
        results = [(each.assisted, each.won) for each in played if each.opponents == opponents]
        counts = [results.count((helped, won)) for helped in (False, True) for won in (True, False)]
        if opponents in LEVELS or any(counts):
            found.append(LevelResults(opponents, *counts))
    return found


def _mistakes(every: Sequence[Figures], unaided: Sequence[Figures]) -> list[MistakeKind]:
    latest = [pair for each in every[-MAX_FOR_MISTAKES:] for pair in each.mistakes.items()]
    total = sum(mistakes.loss for _, mistakes in latest)

    def kind(theme: str) -> MistakeKind:
        own = [mistakes for name, mistakes in latest if name == theme]
        rates = [
            each.mistakes[theme].count / each.deals if theme in each.mistakes else 0.0
            for each in unaided
        ]
        trend = _trend(rates, higher_is_better=False) if len(rates) >= 2 * MIN_RECENT else None
        share = sum(each.loss for each in own) / total
        return MistakeKind(theme, sum(each.count for each in own), share, trend)

    return sorted(map(kind, dict(latest)), key=lambda each: (-each.share, each.theme))


def _next_level(played: Sequence[PlayedMatch]) -> NextLevel | None:
    """The one above the level that the player met last, if that is being beaten unaided."""
    against = [each for each in played if each.opponents in RANKED and each.won is not None]
    if not against or (level := against[-1].opponents) == LEVELS[-1]:
        return None
    results = [each.won for each in against if each.opponents == level and not each.assisted]
    results = results[-MAX_RESULTS:]
    wins = results.count(True)
    if len(results) < MIN_RESULTS or wins / len(results) < WINNING_SHARE:
        return None
    above = next(each for each in RANKED[RANKED.index(level) + 1 :] if each in LEVELS)
    return NextLevel(above, level, wins, len(results))
