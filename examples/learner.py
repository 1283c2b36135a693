"""Learn Chkobba from rewards alone, through the PettingZoo environment, until `random` is beaten.

    pip install -e '.[pettingzoo]'
    python examples/learner.py

The policy is a softmax over a few features of each legal action, trained by REINFORCE.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import hayya
from hayya.adapters import bot_action, layout_of, move_of
from hayya.adapters.pettingzoo import env

Numbers = NDArray[np.float64]

FEATURES = ["cards", "diamonds", "sevens", "the 7D", "clears the table"]
TABLE = layout_of("chkobba")["table"]
LEARNER = "player_0"


def features(action: int, on_table: int) -> list[float]:
    """What an action does. Whether any of it is good is left to be learnt."""
    card, _, takes = move_of("chkobba", action).partition(":")
    won = [card, *takes.split("+")] if takes else []
    diamonds, sevens = sum(each[1] == "D" for each in won), sum(each[0] == "7" for each in won)
    return [len(won) / 2, diamonds, sevens, "7D" in won, len(won) > on_table]


def play(table: Any, weights: Numbers, seed: int) -> tuple[float, Numbers]:
    """One deal against `random`: its reward, and the gradient of its choices' log-probability."""
    rng, opponent = np.random.default_rng(seed), hayya.bot("random", seed=seed)
    gradient = np.zeros_like(weights)
    table.reset(seed=seed)
    while not table.terminations[LEARNER]:
        if table.agent_selection != LEARNER:
            table.step(bot_action(opponent, table.view(table.agent_selection)))
            continue
        seen = table.observe(LEARNER)
        actions = np.flatnonzero(seen["action_mask"] == 1).tolist()
        on_table = int(seen["observation"][TABLE].sum())
        rows = np.array([features(action, on_table) for action in actions])
        logits = rows @ weights
        probabilities = np.exp(logits - logits.max())
        probabilities /= probabilities.sum()
        chosen = rng.choice(len(actions), p=probabilities)
        gradient += rows[chosen] - probabilities @ rows
        table.step(actions[chosen])
    return table.rewards[LEARNER], gradient


def train(table: Any, deals: int = 200, rate: float = 0.01) -> Numbers:
    weights, baseline = np.zeros(len(FEATURES)), 0.0
    for seed in range(deals):
        reward, gradient = play(table, weights, seed)
        weights += rate * (reward - baseline) * gradient
        baseline += 0.05 * (reward - baseline)
    return weights


def report(name: str, table: Any, weights: Numbers, deals: int = 100) -> None:
    """The mean reward on deals that training never sees, with its 95% interval."""
    rewards = [play(table, weights, 10**6 + seed)[0] for seed in range(deals)]
    margin = 1.96 * np.std(rewards, ddof=1) / deals**0.5
    print(f"{name}: {np.mean(rewards):+.2f} +/- {margin:.2f} points a deal against random")


if __name__ == "__main__":
    table = env("chkobba")
    report("Before", table, np.zeros(len(FEATURES)))
    weights = train(table)
    # Scaled up, the weights choose what they think best, and no longer explore.
    report("After", table, 100 * weights)
    for feature, weight in zip(FEATURES, weights, strict=True):
        print(f"{weight:+6.2f} {feature}")
