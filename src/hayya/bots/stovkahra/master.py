"""Master: Monte Carlo evaluation of every legal card over weighted determinizations."""

from dataclasses import dataclass
from random import Random

import numpy as np

from hayya.bots.kernel import Floats
from hayya.bots.protocol import Budget
from hayya.bots.rng import new_rng
from hayya.bots.stovkahra import baselines
from hayya.bots.stovkahra.determinization import new_sampler
from hayya.bots.stovkahra.information_state import card_index, from_view
from hayya.bots.stovkahra.match_equity import best_settlement, outcome_probabilities, outcome_values
from hayya.bots.stovkahra.network.policy_network import load_weights
from hayya.bots.stovkahra.position import new_position
from hayya.bots.stovkahra.rollouts import RolloutInputs, Scratch, run_rollouts
from hayya.games.cards import Card, Move
from hayya.games.stovkahra.view import StovkahraView

DEFAULT = Budget(seconds=0.05)
_BATCH = 48
# The weight of a deal in which a seat passed with a combination. Nearly everyone declares.
UNDECLARED_WEIGHT = 0.03
_DRAWS = 2
# The search stops once, after enough rollouts, no other card can be better by more than the
# tolerance (about a tenth of a point) within this many standard errors.
_MIN_ROLLOUTS, _TOLERANCE, _STOP_ERRORS = 200, 0.0005, 2.5


@dataclass(frozen=True, slots=True)
class CardEstimate:
    """A card's estimated results, with standard errors."""

    # The team's points in the rest of the deal, less the opponents'.
    points: float
    points_error: float
    # The chance of winning the game, adjusted for the second matchstick.
    value: float
    value_error: float


class _WeightedMoments:
    """Importance-weighted means of the rollouts' columns, and the covariance of those means."""

    def __init__(self, columns: int) -> None:
        self.sums = np.zeros(columns)
        self.products = np.zeros((columns, columns))

    def add(self, rollouts: Floats) -> None:
        rows = rollouts.astype(np.float64)
        rows[:, 1:] *= rows[:, :1]
        self.sums += rows.sum(axis=0)
        self.products += np.einsum("ti,tj->ij", rows, rows)

    @property
    def effective_sample_size(self) -> float:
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

    def is_decided(self, choices: int) -> bool:
        if self.effective_sample_size < _MIN_ROLLOUTS:
            return False
        means, table = self.means(), self.covariance()
        best = max(range(choices), key=means.__getitem__)
        return all(
            _STOP_ERRORS**2 * (table[best][best] + table[other][other] - 2 * table[best][other])
            < (means[best] - means[other] + _TOLERANCE) ** 2
            for other in range(choices)
        )


def estimates(
    view: StovkahraView,
    random: Random,
    budget: Budget,
    *,
    stop_when_decided: bool = False,
    infers_from_play: bool = True,
) -> dict[Card, CardEstimate]:
    """Estimate each legal card. An iteration is one determinization, used for all of them."""
    cards, info = baselines.playable(view), from_view(view)
    inputs = RolloutInputs(
        np.array([card_index(card, view.trump_card) for card in cards], np.int64),
        new_sampler(info, UNDECLARED_WEIGHT),
        info.start,
        info.history,
        info.current,
        _DRAWS if infers_from_play else 0,
        load_weights(),
        outcome_probabilities(),
        outcome_values(view),
    )
    drawn, kept = np.zeros((2, 4), np.int64)
    logits = np.zeros(32, np.float32)
    scratch = Scratch(new_position(), drawn, kept, logits, new_rng(random))
    choices = len(cards)
    rollouts = np.zeros((_BATCH, 1 + 2 * choices), np.float32)
    moments = _WeightedMoments(1 + 2 * choices)
    for batch in budget.batches(_BATCH, DEFAULT):
        run_rollouts(inputs, scratch, rollouts[:batch])
        moments.add(rollouts[:batch])
        if stop_when_decided and moments.is_decided(choices):
            break
    means = moments.means()
    errors = [max(row[column], 0) ** 0.5 for column, row in enumerate(moments.covariance())]
    return {
        card: CardEstimate(means[choices + at], errors[choices + at], means[at], errors[at])
        for at, card in enumerate(cards)
    }


def move_without_search(view: StovkahraView) -> Move | None:
    """The move, where it needs no search.

    A true "enough" cannot gain by waiting, and a declaration's points count at once.
    """
    if view.phase == "settle":
        return best_settlement(view)
    cards = baselines.playable(view)
    return baselines.non_card_move(view) or (cards[0] if len(cards) == 1 else None)


def master(
    view: StovkahraView, random: Random, budget: Budget, infers_from_play: bool = True
) -> Move:
    if move := move_without_search(view):
        return move
    found = estimates(
        view, random, budget, stop_when_decided=True, infers_from_play=infers_from_play
    )
    return max(found, key=lambda card: found[card].value)
