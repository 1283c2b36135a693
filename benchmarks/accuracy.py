"""Check that a review's accuracy puts the four levels in order.

It reviews simulated matches and appends each decision's loss to a file, from which it also resumes.
The accuracies are worked out from that file, so a new formula needs no new matches.
"""

import argparse
import json
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

import hayya
from hayya.bots import LEVELS
from hayya.bots.protocol import Budget
from hayya.coach.accuracy import accuracy
from hayya.coach.judging import judge
from hayya.coach.model import ERROR_VERDICTS
from hayya.coach.protocol import analyst_for
from hayya.games import GAMES

Played: TypeAlias = dict[str, Any]

RULES: dict[str, dict[str, int]] = {"chkobba": {"target": 11}, "stovkahra": {}}
# Master's own limit is a time, which would make the result depend on the machine.
MASTER_ITERATIONS = 2048
# The formula was chosen on these matches between all four levels, so the report leaves them out.
TUNING_SEEDS = {seed for seed in range(84) if seed // 12 % 2 == 0}
RESAMPLES = 2000


def play(game: str, levels: tuple[str, ...], seed: int) -> Played:
    """One match: each seat's level, and the loss and verdict of each of its decisions."""
    analyst, match = analyst_for(game), hayya.new_match(game, seed=seed, decks=(), **RULES[game])
    bots = [
        hayya.bot(level, seed=seed + 1, iterations=MASTER_ITERATIONS if level == "master" else None)
        for level in levels
    ]
    seats: list[dict[str, Any]] = [
        {"level": levels[seat % 2], "decisions": []} for seat in range(match.rules.players)
    ]
    while (seat := match.to_move) is not None:
        move = bots[seat % 2].choose(view := match.view(seat))
        if [each for each in view.moves if analyst.is_plausible(view, each)] != [move]:
            judged = judge(analyst, view, move, Budget(iterations=analyst.iterations), 0.5)
            seats[seat]["decisions"].append([judged.loss, judged.verdict])
        match = match.play(move)
    return {"seed": seed, "deals": match.deal_number, "seats": seats}


def report(game: str, levels: list[str], matches: list[Played]) -> None:
    """The intervals come from resampling whole matches."""
    # For each level and match: the seats, their accuracies, and their counts of each verdict.
    totals = np.zeros((len(levels), len(matches), 2 + len(ERROR_VERDICTS)))
    each_seat: list[list[float]] = [[] for _ in levels]
    for number, match in enumerate(matches):
        for seat in (each for each in match["seats"] if each["decisions"]):
            losses, verdicts = zip(*seat["decisions"], strict=True)
            level, score = levels.index(seat["level"]), accuracy(game, losses)
            totals[level, number] += [1, score, *map(verdicts.count, ERROR_VERDICTS)]
            each_seat[level].append(score)
    draws = np.random.default_rng(0).integers(len(matches), size=(RESAMPLES, len(matches)))
    resampled = totals[:, draws, 1].sum(axis=2) / np.maximum(1, totals[:, draws, 0].sum(axis=2))
    means = totals.sum(axis=1)[:, 1:] / totals.sum(axis=1)[:, :1]

    def interval(mean: float, samples: Any) -> str:
        low, high = np.quantile(samples, [0.025, 0.975])
        return f"{mean:.1f} ({low:.1f} to {high:.1f})"

    gaps = [
        interval(means[high, 0] - means[low, 0], resampled[high] - resampled[low])
        for low, high in pairwise(range(len(levels)))
    ]
    print("| Level | Matches | Accuracy | Step up | Spread | Inaccuracies, mistakes, blunders |")
    print("|---|--:|--:|--:|--:|--:|")
    for at, (name, gap) in enumerate(zip(levels, ["", *gaps], strict=True)):
        print(
            f"| {name.title()} | {np.count_nonzero(totals[at, :, 0])}"
            f" | {interval(means[at, 0], resampled[at])} | {gap} | {np.std(each_seat[at]):.1f}"
            f" | {', '.join(f'{count:.1f}' for count in means[at, 1:])} |"
        )
    print(f"\n{len(matches)} matches.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("file", type=Path, help="for the matches of this game and these levels")
    parser.add_argument("--matches", type=int, default=240)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=list(LEVELS))
    asked = parser.parse_args()
    # Every level meets every other, from both sides.
    pairings = [pair[::way] for pair in combinations(asked.levels, 2) for way in (1, -1)]
    is_all = len(asked.levels) == len(LEVELS)
    # Matches between fewer levels get other cards, so that they are evidence of their own.
    first_seed = 0 if is_all else 100_000
    with asked.file.open("a+") as file:
        file.seek(0)
        matches = [json.loads(line) for line in file]
        for number in range(len(matches), asked.matches):
            matches.append(play(asked.game, pairings[number % len(pairings)], first_seed + number))
            print(json.dumps(matches[-1]), file=file, flush=True)
    reported = [each for each in matches[: asked.matches] if each["seed"] not in TUNING_SEEDS]
    report(asked.game, asked.levels, reported)


if __name__ == "__main__":
    main()
