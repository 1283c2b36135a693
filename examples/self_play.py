"""Train a network to play Chkobba for two by self-play, with PPO (Schulman et al., 2017).

    pip install autograd
    python examples/self_play.py
    hayya arena chkobba examples/self_play.py:Trained greedy

The policy scores each card in hand, and makes that card's first capture. It learns from the
deals' rewards alone, and meets `greedy` only to be measured.
"""

import argparse
import time
from collections.abc import Iterator
from typing import Any, TypeAlias

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam
from numpy.typing import NDArray

import hayya
from hayya.adapters import layout_of, observation_of
from hayya.vector import VectorEnv, actions_of

Array: TypeAlias = NDArray[Any]
Weights: TypeAlias = dict[str, Array]

WEIGHTS_FILE = "self_play.npz"
LAYOUT = layout_of("chkobba")
DEALS, PLAYS, MINIBATCHES, HIDDEN = 256, 36, 8, 64
CLIP, GAE_LAMBDA, ENTROPY_WEIGHT, LEARNING_RATE = 0.2, 0.7, 0.01, 0.003
CARD, VALUE = np.arange(40), np.arange(40) // 4 + 1
DIAMOND, HAYYA = CARD % 4 == 1, CARD == 25
# Multiplying a set of cards by these counts each value, and each thing that scores.
BY_VALUE = (VALUE[:, None] == np.arange(12)).astype(np.float32)
SCORING = np.array([CARD >= 0, DIAMOND, VALUE == 7, VALUE == 6, HAYYA], np.float32).T


def features(observation: Array) -> tuple[Array, Array, Array]:
    """The three cards in hand (-1 for none), the facts of each, and the facts of the position."""
    hand, table, piles = (observation[:, LAYOUT[name]] for name in ("hand", "table", "piles"))
    ours, theirs, rows = piles[:, :40], piles[:, 40:], np.arange(len(hand))[:, None]
    unseen, held = (1 - hand - table - ours - theirs) @ BY_VALUE, hand @ BY_VALUE
    lying = (table @ BY_VALUE).astype(int)
    # Bit n is set if some of the table's cards add up to n.
    sums = np.ones(len(hand), int)
    for value in range(1, 11):
        for copy in (1, 2):
            sums |= (sums << value) * (lying[:, value] >= copy) & 2047
    cards = np.argsort(-hand, axis=1, kind="stable")[:, :3]
    values, total = VALUE[cards], (lying @ np.arange(12))[:, None]
    equal, takes = lying[rows, values] > 0, sums[:, None] >> values & 1
    left = np.minimum(np.where(takes, total - values, total + values), 11)
    card = [takes, equal, left == 0, unseen[rows, left], held[rows, left], unseen[rows, values]]
    card += [table[rows, cards // 4 * 4 + 1], held[rows, values], DIAMOND[cards], HAYYA[cards]]
    others = [observation[:, LAYOUT[name]] for name in ("stock", "last_capturer")]
    chkobbas = 18 * observation[:, LAYOUT["chkobbas"]] @ [[1], [-1]]
    counts = [(ours - theirs) @ SCORING / [6, 3, 2, 2, 1], table @ SCORING / 2, hand @ SCORING / 2]
    position = np.hstack([*counts, *others, chkobbas, lying], dtype=np.float32)
    each = np.dstack([*card, BY_VALUE[cards], position[:, None].repeat(3, axis=1)])
    return np.where(hand[rows, cards], cards, -1), each.astype(np.float32), position


def layers(weights: Weights, name: str, inputs: Array) -> Any:
    hidden = anp.tanh(anp.dot(inputs, weights[f"{name} 1"]) + weights[f"{name} bias"])
    return anp.dot(hidden, weights[f"{name} 2"])


def log_policy(weights: Weights, cards: Array, each: Array) -> Any:
    logits = layers(weights, "policy", each.reshape(-1, each.shape[2])).reshape(-1, 3)
    logits = anp.where(cards >= 0, logits, -50)
    return logits - anp.log(anp.sum(anp.exp(logits), axis=1, keepdims=True))


def self_play(env: VectorEnv, weights: Weights, rng: np.random.Generator) -> list[Array]:
    """One deal in every row. Returns the arguments of `loss`, with a row for each play."""
    step, rows, plays = env.reset(), np.arange(env.size), []
    for _ in range(PLAYS):
        seats, (cards, each, position) = step.to_move, features(step.observation)
        logs = log_policy(weights, cards, each)
        chosen = (logs + rng.gumbel(size=logs.shape)).argmax(axis=1)
        step = env.step(cards[rows, chosen])
        plays.append((cards, each, position, chosen, logs[rows, chosen]))
    columns = [np.concatenate(column) for column in zip(*plays, strict=True)]
    values = layers(weights, "value", columns[2]).reshape(PLAYS, -1)
    # Lambda returns. The seats alternate, so the sign changes with every play.
    returns = np.empty_like(values)
    returns[-1] = step.reward[rows, seats]
    for play in reversed(range(PLAYS - 1)):
        returns[play] = -(GAE_LAMBDA * returns[play + 1] + (1 - GAE_LAMBDA) * values[play + 1])
    return [*columns, (returns - values).ravel(), returns.ravel()]


def loss(weights: Weights, batch: list[Array]) -> Any:
    cards, each, position, chosen, old_logs, advantages, returns = batch
    logs = log_policy(weights, cards, each)
    ratio = anp.exp(anp.sum(logs * (chosen[:, None] == np.arange(3)), axis=1) - old_logs)
    gain = anp.minimum(ratio * advantages, anp.clip(ratio, 1 - CLIP, 1 + CLIP) * advantages)
    entropy = -anp.sum(anp.exp(logs) * logs, axis=1)
    error = (layers(weights, "value", position) - returns) ** 2
    return anp.mean(error - gain - ENTROPY_WEIGHT * entropy)


def best_moves(weights: Weights, views: list[hayya.View]) -> Iterator[str]:
    cards, each, _ = features(np.array([observation_of(view) for view in views]))
    best = log_policy(weights, cards, each).argmax(axis=1)
    return (actions_of(view)[row[at]] for view, row, at in zip(views, cards, best, strict=True))


def lead_over_greedy(weights: Weights, pairs: int) -> tuple[float, float]:
    """Points a deal, with each deal played from both seats, and half of the 95% interval."""
    greedy, leads = hayya.bot("greedy", seed=0), np.zeros(pairs)
    for seat in (0, 1):
        matches = [hayya.new_match("chkobba", seed=seed, dealer=1) for seed in range(pairs)]
        for play in range(PLAYS):
            views = [match.view(play % 2) for match in matches]
            moves = best_moves(weights, views) if play % 2 == seat else map(greedy.choose, views)
            matches = [match.play(move) for match, move in zip(matches, moves, strict=True)]
        leads += [(match.scores[seat] - match.scores[1 - seat]) / 2 for match in matches]
    return leads.mean(), 1.96 * leads.std(ddof=1) / pairs**0.5


def train(rounds: int, pairs: int, seed: int) -> Weights:
    env, rng = VectorEnv("chkobba", DEALS, seed=seed), np.random.default_rng(seed)
    _, each, position = features(env.reset().observation)
    first: Weights = {}
    for name, inputs in (("policy", each.shape[2]), ("value", position.shape[1])):
        first[f"{name} 1"] = rng.normal(0, inputs**-0.5, (inputs, HIDDEN))
        first[f"{name} bias"], first[f"{name} 2"] = np.zeros(HIDDEN), rng.normal(0, 0.01, HIDDEN)
    batches: list[list[Array]] = []
    started = time.monotonic()

    def report(weights: Weights, done: int) -> None:
        lead, margin = lead_over_greedy(weights, pairs)
        spent = f"{done * DEALS:9,} deals {time.monotonic() - started:4.0f} s"
        print(f"{spent}  {lead:+.2f} +/- {margin:.2f} points a deal against greedy", flush=True)

    def gradient(weights: Weights, update: int) -> Any:
        if not batches:
            done = update // MINIBATCHES
            if done in (0, rounds // 16, rounds // 4):
                report(weights, done)
            columns = self_play(env, weights, rng)
            parts = np.array_split(rng.permutation(DEALS * PLAYS), MINIBATCHES)
            batches.extend([column[part] for column in columns] for part in parts)
        return grad(loss)(weights, batches.pop())

    weights: Weights = adam(
        gradient, first, num_iters=rounds * MINIBATCHES, step_size=LEARNING_RATE
    )
    report(weights, rounds)
    return weights


class Trained:
    """The saved network as a bot for the arena."""

    def __init__(self) -> None:
        with np.load(WEIGHTS_FILE) as saved:
            self.weights = dict(saved)

    def choose(self, view: hayya.View) -> str:
        return "keep" if "keep" in view.moves else next(best_moves(self.weights, [view]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learn Chkobba by self-play.")
    parser.add_argument("--rounds", type=int, default=640, help=f"of {DEALS} deals each")
    parser.add_argument("--pairs", type=int, default=500, help="of deals in each measurement")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    trained: dict[str, Any] = train(options.rounds, options.pairs, options.seed)
    np.savez(WEIGHTS_FILE, **trained)
