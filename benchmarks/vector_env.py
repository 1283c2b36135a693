"""Steps a second of the batched environment, beside OpenSpiel's skat and, if installed, pgx.

Every loop is driven from Python, picks uniformly random legal actions, and gets the observation and
the mask of the seat to move at each step. Times are processor times, so more cores gain nothing.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from random import Random
from statistics import median
from typing import Any, TypeAlias

import numpy as np

from hayya.vector import VectorEnv

# Makes some steps, and returns how many.
Loop: TypeAlias = Callable[[], int]

SKAT = "OpenSpiel skat"
PGX_GAMES = ("leduc_holdem", "sparrow_mahjong")


def skat() -> Loop:
    """Dealing is timed, as in the others, and its chance nodes count as steps."""
    game, random = import_module("pyspiel").load_game("skat"), Random(0)

    def deal() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
        return steps

    return deal


def hayya(game: str, size: int, **options: Any) -> Loop:
    env, rng = VectorEnv(game, size, seed=0, **options), np.random.default_rng(0)
    mask, starts = env.reset().mask, np.arange(size) * env.action_count

    def step() -> int:
        nonlocal mask
        legal = np.flatnonzero(mask)
        counts = np.bincount(legal // env.action_count)
        picks = counts.cumsum() - 1 - (rng.random(size) * counts).astype(np.int64)
        mask = env.step(legal[picks] - starts).mask
        return size

    return step


def pgx(game: str, size: int) -> Loop:
    jax, env = import_module("jax"), import_module("pgx").make(game)
    wrapped = import_module("pgx.experimental").auto_reset(env.step, env.init)

    def advance(state: Any, key: Any) -> Any:
        key, choosing, stepping = jax.random.split(key, 3)
        actions = jax.random.categorical(choosing, jax.numpy.log(state.legal_action_mask))
        return jax.vmap(wrapped)(state, actions, jax.random.split(stepping, size)), key

    key = jax.random.PRNGKey(0)
    compiled, carried = jax.jit(advance), (jax.vmap(env.init)(jax.random.split(key, size)), key)

    def step() -> int:
        nonlocal carried
        carried = jax.block_until_ready(compiled(*carried))
        return size

    return step


def steps_per_second(loop: Loop, seconds: float) -> float:
    started, steps = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        steps += loop()
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1024, help="deals in a batch")
    parser.add_argument("--seconds", type=float, default=0.5, help="for each loop in each repeat")
    parser.add_argument("--repeats", type=int, default=7)
    options = parser.parse_args()
    batched = partial(hayya, size=options.size)
    loops = {
        SKAT: skat(),
        "Chkobba for two": batched("chkobba"),
        "Chkobba for four": batched("chkobba", players=4),
        "Stovkahra": batched("stovkahra"),
    }
    if find_spec("pgx"):
        loops |= {f"pgx {game}": pgx(game, options.size) for game in PGX_GAMES}
    else:
        print("pgx is not installed, so it is left out: pip install pgx")
    for loop in loops.values():
        loop()
    # Interleaved, so that a change in the machine's load affects all alike.
    rounds = [
        {name: steps_per_second(loop, options.seconds) for name, loop in loops.items()}
        for _ in range(options.repeats)
    ]
    print(f"Steps a second, in batches of {options.size:,}; median of {options.repeats} repeats")
    for name in loops:
        ratios = [each[name] / each[SKAT] for each in rounds]
        spread = f"{median(ratios):6.1f} × skat ({min(ratios):.1f} to {max(ratios):.1f})"
        print(f"{name:22}{median(each[name] for each in rounds):12,.0f}{spread}")


if __name__ == "__main__":
    main()
