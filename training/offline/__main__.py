"""Write the weights of the browser's computer players, from those of the server's."""

import argparse
import json
from pathlib import Path

import numpy as np

from hayya.bots.kernel import Floats
from hayya.bots.stovkahra.match_equity import outcome_probabilities
from hayya.bots.stovkahra.network.policy_network import load_weights
from training.offline.distil import distil

FOLDER = Path(__file__).resolve().parents[2] / "web/src/engine/bots/weights"


def quantized(weights: Floats, step: float) -> dict[str, object]:
    """Whole multiples of a step, which compress well. A row of zeros is written empty."""
    rows = np.rint(weights / step).astype(int).reshape(-1, weights.shape[-1]).tolist()
    return {
        "step": step,
        "width": weights.shape[-1],
        "rows": [it if any(it) else [] for it in rows],
    }


def chkobba(layers: dict[str, Floats]) -> dict[str, object]:
    steps = {"first": 0.02, "second": 0.005, "third": 0.002}
    return {name: quantized(layers[name], step) for name, step in steps.items()}


def stovkahra() -> dict[str, object]:
    # The mean over each two scores of each team.
    outcomes = outcome_probabilities().reshape(50, 2, 50, 2, 4).mean(axis=(1, 3))
    return {"policy": quantized(load_weights(), 0.03), "outcomes": quantized(outcomes, 0.002)}


def write(folder: Path, name: str, layers: dict[str, object]) -> None:
    (folder / f"{name}.json").write_text(json.dumps(layers, separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=32_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    write(options.folder, "stovkahra", stovkahra())
    for players in (2, 4):
        layers = distil(players, options.hands, options.seed)
        write(options.folder, f"chkobba{players}", chkobba(layers))


if __name__ == "__main__":
    main()
