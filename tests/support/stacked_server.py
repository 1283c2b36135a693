"""`hayya`, but a test may stack the next match's decks. The product has no way to do that."""

import json
import os
from pathlib import Path

import hayya
from hayya.cli import main
from hayya.club.table import play
from hayya.games.protocol import to_plain

fair_deal = play.first_deal


def stacked_deal(table):
    file = Path(os.environ["STACKED_DECKS"])
    if not file.exists():
        return fair_deal(table)
    stack = json.loads(file.read_text())
    file.unlink()
    return hayya.new_match(table.game, seed=0, **stack, **to_plain(table.rules))


if __name__ == "__main__":
    play.first_deal = stacked_deal
    main()
