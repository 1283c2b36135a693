"""Time random deals in Hayya's kernels beside OpenSpiel's C++ loop, and measure a worker's memory.

Hayya's figures include the shuffle, the deal and the count. OpenSpiel's start from cards already
dealt, because its search crashes on a state that is not.
"""

import argparse
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from importlib.util import find_spec
from random import Random
from statistics import median

import hayya
from hayya.bots import warm
from hayya.bots.processes import CONTEXT
from hayya.games import GAMES

MISSING = "This needs OpenSpiel. In the checkout: pip install -e '.[openspiel]'"
EUCHRE = "OpenSpiel euchre"
ROLLOUTS = 2000


def euchre_deals(count: int, seed: int) -> None:
    """A search of one simulation does nothing but the evaluator's playouts, all of them in C++."""
    spiel, random = import_module("pyspiel"), Random(seed)
    game = spiel.load_game("euchre")
    for done in range(0, count, ROLLOUTS):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(random.choice(state.legal_actions()))
        evaluator = spiel.RandomRolloutEvaluator(min(ROLLOUTS, count - done), seed + done)
        spiel.MCTSBot(game, evaluator, 2.0, 1, 1000, False, seed, False).mcts_search(state)


def peak_megabytes() -> float:
    """Of this process, once it has done what a worker does: load both games, and play Master."""
    import_module("hayya.cli")
    for game in GAMES:
        warm(game)
        match, master = hayya.new_match(game, seed=1), hayya.bot("master", seed=1)
        for _ in range(12):
            match = match.play(master.choose(match.view(match.to_move)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def worker_megabytes() -> float:
    # A server's workers never compile, so one process fills the cache and a fresh one is measured.
    with ProcessPoolExecutor(1, CONTEXT, max_tasks_per_child=1) as pool:
        for game in GAMES:
            pool.submit(warm, game).result()
        return pool.submit(peak_megabytes).result()


def compare(deals: int, repeats: int) -> None:
    # Imported only now: a new process inherits its parent's peak of memory.
    from hayya.bots.bench import Work, seconds_each
    from hayya.bots.chkobba import benchmark as chkobba
    from hayya.bots.stovkahra.benchmark import workloads as stovkahra

    loops: dict[str, Work] = {
        EUCHRE: euchre_deals,
        "Hayya Chkobba": chkobba.random_deals,
        "Hayya Stovkahra": stovkahra.random_deals,
    }
    # Interleaved, so that a change in the machine's load affects all three alike.
    rounds = [
        {name: 1 / seconds_each(work, deals, seed) for name, work in loops.items()}
        for seed in range(repeats)
    ]
    print(f"Random whole deals per second of processor time, median of {repeats} repeats")
    for name in loops:
        line = f"{name:18}{median(each[name] for each in rounds):12,.0f}"
        if name != EUCHRE:
            ratios = [each[name] / each[EUCHRE] for each in rounds]
            line += f"  {median(ratios):.2f} × euchre ({min(ratios):.2f} to {max(ratios):.2f})"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200_000, help="for each loop in each repeat")
    parser.add_argument("--repeats", type=int, default=7)
    options = parser.parse_args()
    if min(options.deals, options.repeats) < 1:
        parser.error("--deals and --repeats must be 1 or more")
    if find_spec("pyspiel") is None:
        sys.exit(MISSING)
    megabytes = worker_megabytes()
    compare(options.deals, options.repeats)
    print(f"A worker's peak memory, with both games warm: {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
