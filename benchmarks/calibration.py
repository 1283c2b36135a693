"""Compare a review's winning chances with how simulated matches really ended.

Every position but the last of each match counts. Those of one match share its outcome, so they are
far from independent: the intervals come from resampling whole matches.
"""

import argparse
import time

import numpy as np
from numpy.typing import NDArray

import hayya
from hayya.coach.protocol import analyst_for
from hayya.coach.review import WIN_PROBABILITY_BUDGET
from hayya.coach.win_probability import win_probabilities
from hayya.games import GAMES
from hayya.games.match import steps

Numbers = NDArray[np.float64]
# The matches take turns among these rules.
RULES: dict[str, list[dict[str, int]]] = {
    "chkobba": [{"target": 21}, {"target": 11}, {"target": 11, "players": 4}],
    "stovkahra": [{}] * 9 + [{"matchsticks": 3}],
}
RESAMPLES = 1000


def simulate(game: str, level: str, seed: int) -> tuple[Numbers, float]:
    """Team 0's chance after each move, and whether it won."""
    match = hayya.new_match(game, seed=seed, decks=(), **RULES[game][seed % len(RULES[game])])
    bot = hayya.bot(level, seed=seed, iterations=128)
    while match.to_move is not None:
        match = match.play(bot.choose(match.view(match.to_move)))
    *predicted, won = win_probabilities(
        analyst_for(game), list(steps(match)), WIN_PROBABILITY_BUDGET
    )
    return np.array(predicted), won


def fit_log_odds_scale(
    predicted: Numbers, won: Numbers, match_of: NDArray[np.int64]
) -> tuple[float, float]:
    """The factor on the log-odds that fits the outcomes best, and its standard error."""
    odds, factor = np.log(predicted / (1 - predicted)), 1.0
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-factor * odds))
        pull, curve = odds * (won - fitted), (odds**2 * fitted * (1 - fitted)).sum()
        factor += pull.sum() / curve
    return factor, float(np.linalg.norm(np.bincount(match_of, pull)) / curve)


def report(matches: list[tuple[Numbers, float]]) -> None:
    predicted = np.concatenate([each for each, _ in matches])
    match_of = np.repeat(np.arange(len(matches)), [len(each) for each, _ in matches])
    won = np.array([outcome for _, outcome in matches])[match_of]
    draws = np.random.default_rng(0).integers(len(matches), size=(RESAMPLES, len(matches)))

    def mean(values: Numbers, among: NDArray[np.bool_], digits: str) -> str:
        sums, counts = (
            np.bincount(match_of, each, len(matches)) for each in (values * among, among)
        )
        resampled = sums[draws].sum(axis=1) / np.maximum(1, counts[draws].sum(axis=1))
        low, high = np.quantile(resampled, [0.025, 0.975])
        return f"{values[among].mean():{digits}} ({low:{digits}} to {high:{digits}})"

    print("| Tenth | Positions | Matches | Predicted | Observed (95% interval) |")
    print("|---|--:|--:|--:|--:|")
    for tenth in range(10):
        if (among := (10 * predicted).astype(int) == tenth).any():
            print(
                f"| {10 * tenth} to {10 * tenth + 10}% | {among.sum():,}"
                f" | {len(set(match_of[among]))} | {predicted[among].mean():.0%}"
                f" | {mean(won, among, '.0%')} |"
            )
    brier = mean((predicted - won) ** 2, np.ones(len(won), np.bool_), ".3f")
    print(f"\nBrier score {brier}; a coin scores 0.250.")
    factor, error = fit_log_odds_scale(predicted, won, match_of)
    print(f"Best factor on the log-odds {factor:.2f} ± {1.96 * error:.2f}; 1 is unbiased.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--level", default="expert", help="who plays every seat")
    parser.add_argument("--seed", type=int, default=0, help="of the first match")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.matches)
    report([simulate(asked.game, asked.level, seed) for seed in seeds])
    print(f"{asked.matches} matches in {time.process_time():.0f} s of processor time.")


if __name__ == "__main__":
    main()
