"""`hayya`, but a test may stack the decks, step the clock and shorten timeouts."""

import gc
import json
import os
import time
from importlib import import_module
from pathlib import Path

import hayya
from hayya.cli import main
from hayya.club.table import play
from hayya.games.protocol import to_json_data

fair_deal = play.first_deal


def stacked_deal(table):
    file = Path(os.environ["STACKED_DECKS"])
    if not file.exists():
        return fair_deal(table)
    stack = json.loads(file.read_text())
    file.unlink()
    return hayya.new_match(table.game, seed=0, **stack, **to_json_data(table.rules))


def follow_clock_file(file):
    real = time.time
    time.time = lambda: real() + float(file.read_text())


if __name__ == "__main__":
    # Collections take a sixth of a start. The server sets its own thresholds once it runs.
    gc.set_threshold(200_000)
    if "CLOCK_FILE" in os.environ:
        follow_clock_file(Path(os.environ["CLOCK_FILE"]))
    for name, value in json.loads(os.environ.get("CONSTANTS", "{}")).items():
        module, _, constant = f"hayya.{name}".rpartition(".")
        assert hasattr(import_module(module), constant)
        setattr(import_module(module), constant, value)
    play.first_deal = stacked_deal
    main()
