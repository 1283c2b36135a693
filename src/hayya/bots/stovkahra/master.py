"""Master: it estimates every legal card from the view, and plays the one that is worth most."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from hayya.bots.kernel import Floats, new_dice
from hayya.bots.protocol import Budget
from hayya.bots.stovkahra import baselines
from hayya.bots.stovkahra.knowledge import number, read
from hayya.bots.stovkahra.network import aligned
from hayya.bots.stovkahra.playouts import Question, Scratch, run_trials
from hayya.bots.stovkahra.position import new_position
from hayya.bots.stovkahra.sampling import fitting
from hayya.bots.stovkahra.stakes import outlook, settlement, stakes
from hayya.games.cards import Card, Move
from hayya.games.stovkahra.view import StovkahraView

DEFAULT = Budget(seconds=0.05)
_BATCH = 48
# Nearly everyone declares what they hold.
_SILENCE = 0.03
_DRAWS = 2
# A choice is clear once, over enough trials, no other card can be better by more than a trifle
# (about a tenth of a point) within this many standard errors.
_ENOUGH_TRIALS, _TRIFLE, _SURE = 200, 0.0005, 2.5


@dataclass(frozen=True, slots=True)
class Estimate:
    """What a card leads to, with standard errors."""

    # The team's points in the rest of the deal, less the opponents'.
    points: float
    points_error: float
    # About the chance of winning the game, with something more or less for a second matchstick.
    worth: float
    worth_error: float


class _Tally:
    """Weighted means of the trials' columns, and how their errors vary together."""

    def __init__(self, columns: int) -> None:
        self.sums = np.zeros(columns)
        self.products = np.zeros((columns, columns))

    def add(self, trials: Floats) -> None:
        rows = trials.astype(np.float64)
        rows[:, 1:] *= rows[:, :1]
        self.sums += rows.sum(axis=0)
        self.products += np.einsum("ti,tj->ij", rows, rows)

    @property
    def effective_trials(self) -> float:
        return float(self.sums[0] ** 2 / self.products[0, 0])

    def means(self) -> list[float]:
        means: list[float] = (self.sums[1:] / self.sums[0]).tolist()
        return means

    def covariance(self) -> list[list[float]]:
        means, products = self.sums[1:] / self.sums[0], self.products
        mixed = np.outer(means, products[0, 1:] - products[0, 0] * means / 2)
        table: list[list[float]] = (
            (products[1:, 1:] - mixed - mixed.T) / self.sums[0] ** 2
        ).tolist()
        return table

    def is_clear(self, choices: int) -> bool:
        if self.effective_trials < _ENOUGH_TRIALS:
            return False
        means, table = self.means(), self.covariance()
        best = max(range(choices), key=means.__getitem__)
        return all(
            _SURE**2 * (table[best][best] + table[other][other] - 2 * table[best][other])
            < (means[best] - means[other] + _TRIFLE) ** 2
            for other in range(choices)
        )


@cache
def weights() -> Floats:
    return aligned(np.load(Path(__file__).with_name("policy.npy")))


def estimates(
    view: StovkahraView,
    random: Random,
    budget: Budget,
    *,
    stop_when_clear: bool = False,
    reads_play: bool = True,
) -> dict[Card, Estimate]:
    """Each card that may be played. An iteration is one deal, in which all of them are tried."""
    cards, knowledge = baselines.playable(view), read(view)
    question = Question(
        np.array([number(card, view.trump_card) for card in cards], np.int64),
        fitting(knowledge, _SILENCE),
        knowledge.start,
        knowledge.history,
        knowledge.now,
        _DRAWS if reads_play else 0,
        weights(),
        outlook(),
        stakes(view),
    )
    drawn, kept = np.zeros((2, 4), np.int64)
    ratings = np.zeros(32, np.float32)
    scratch = Scratch(new_position(), drawn, kept, ratings, new_dice(random))
    choices = len(cards)
    trials, tally = np.zeros((_BATCH, 1 + 2 * choices), np.float32), _Tally(1 + 2 * choices)
    for batch in budget.batches(_BATCH, DEFAULT):
        run_trials(question, scratch, trials[:batch])
        tally.add(trials[:batch])
        if stop_when_clear and tally.is_clear(choices):
            break
    means = tally.means()
    errors = [max(row[column], 0) ** 0.5 for column, row in enumerate(tally.covariance())]
    return {
        card: Estimate(means[choices + at], errors[choices + at], means[at], errors[at])
        for at, card in enumerate(cards)
    }


def plain_move(view: StovkahraView) -> Move | None:
    """The move, where it needs no search.

    A true "enough" cannot gain by waiting, and a declaration's points count at once.
    """
    if view.phase == "settle":
        return settlement(view)
    cards = baselines.playable(view)
    return baselines.routine(view) or (cards[0] if len(cards) == 1 else None)


def master(view: StovkahraView, random: Random, budget: Budget, reads_play: bool = True) -> Move:
    if move := plain_move(view):
        return move
    found = estimates(view, random, budget, stop_when_clear=True, reads_play=reads_play)
    return max(found, key=lambda card: found[card].worth)
