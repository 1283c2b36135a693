"""Teach Chkobba's networks: for two and for four players side by side, on a core each."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from hayya.bots import chkobba
from training.chkobba.habit import learn_drift, learn_habit
from training.chkobba.judgement import learn_judgement

HANDS = {2: 5_000_000, 4: 2_000_000}


def train(players: int, deals: int | None, seed: int, folder: Path) -> None:
    deals = deals or HANDS[players]
    judgement = learn_judgement(players, deals, seed)
    drift = learn_drift(judgement, players, deals // 5, seed)
    habit = learn_habit(judgement, drift, players, deals // 2, seed)
    both = {name: np.concatenate([judgement[name], habit[name]]) for name in habit}
    np.savez_compressed(folder / f"instinct{players}.npz", allow_pickle=False, **judgement | both)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=[2, 4], default=[2, 4])
    parser.add_argument("--hands", type=int, help="by default 5 million for two, 2 for four")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path(chkobba.__file__).parent)
    options = parser.parse_args()
    job = partial(train, deals=options.hands, seed=options.seed, folder=options.folder)
    with ProcessPoolExecutor(len(options.players)) as pool:
        list(pool.map(job, options.players))


if __name__ == "__main__":
    main()
