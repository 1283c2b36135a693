"""A player's results, which their devices report in any order and any number of times.

Of two results for one item, `supersedes` always picks the same, so all devices end up agreeing.
The client's `learning/sync/results.ts` has the same rule, and works out ratings and streaks.
"""

import re
from dataclasses import dataclass, replace
from typing import Literal

from hayya.club.core.clock import DAY
from hayya.club.core.errors import Invalid
from hayya.games import GAMES

Kind = Literal["lesson", "puzzle", "daily", "mistake"]

MAX_PUZZLE_NUMBER = 3000
_OLDEST_DAY = 1000
_ITEMS: dict[Kind, str] = {
    "lesson": "",
    "puzzle": "[1-9][0-9]{0,3}",
    "daily": "0|[1-9][0-9]{0,7}",
    "mistake": "[0-9a-f]{12}",
}


@dataclass(frozen=True, slots=True)
class LearningResult:
    game: str
    kind: Kind
    # Empty for a lesson, a puzzle's number, a day since 1970 in UTC, or an own puzzle's id.
    item: str
    # When it happened. 0 for what release 1.0.0 stored, which kept no times.
    at: float
    # A lesson's steps done; 1 for a first try that solved a puzzle, and 0 for one that failed;
    # 1 for a day; how often in a row an own puzzle has been solved.
    value: int

    @property
    def key(self) -> tuple[str, str, str]:
        return self.game, self.kind, self.item


def supersedes(new: LearningResult, old: LearningResult) -> bool:
    if new.kind == "lesson":
        return (new.value, -new.at) > (old.value, -old.at)
    if new.kind == "mistake":
        return (new.at, -new.value) > (old.at, -old.value)
    return (new.at, new.value) < (old.at, old.value)


def checked(result: LearningResult, now: float) -> LearningResult | None:
    """Raises Invalid. A device's clock may be wrong, so a day that cannot be right gives None."""
    fits = result.game in GAMES and re.fullmatch(_ITEMS[result.kind], result.item)
    if not fits or (result.kind == "puzzle" and int(result.item) > MAX_PUZZLE_NUMBER):
        raise Invalid("bad_request", f"A {result.kind} result names no such game or item.")
    if result.kind == "daily" and not -1 <= now // DAY - int(result.item) <= _OLDEST_DAY:
        return None
    return replace(result, at=min(result.at, now))
