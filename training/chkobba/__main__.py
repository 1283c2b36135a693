"""Train Chkobba's value networks for two and for four players, on a core each."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from hayya.bots.chkobba import network
from training.chkobba.self_play import train_self_play

HANDS = {2: 5_000_000, 4: 2_000_000}


def train(players: int, deals: int | None, seed: int, folder: Path) -> None:
    weights = train_self_play(players, deals or HANDS[players], seed)
    np.savez_compressed(folder / f"value_network_{players}p.npz", allow_pickle=False, **weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=[2, 4], default=[2, 4])
    parser.add_argument("--hands", type=int, help="by default 5 million for two, 2 for four")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path(network.__file__).parent)
    options = parser.parse_args()
    job = partial(train, deals=options.hands, seed=options.seed, folder=options.folder)
    with ProcessPoolExecutor(len(options.players)) as pool:
        list(pool.map(job, options.players))


if __name__ == "__main__":
    main()
