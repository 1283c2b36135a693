"""A first bot, for both games. docs/writing-a-bot.md explains it.

python examples/first_bot.py
hayya arena chkobba examples/first_bot.py:FirstBot master --seconds 0.05
"""

import random
from typing import Any

import hayya


class FirstBot:
    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)

    def choose(self, view: Any) -> str:
        moves: list[str] = view.legal_moves()
        self.random.shuffle(moves)  # So that ties fall at random.
        worth = chkobba_worth if view.game == "chkobba" else stovkahra_worth
        return max(moves, key=lambda move: worth(view, move))


def chkobba_worth(view: Any, move: str) -> int:
    """Sweep the table, or else take the most, minding diamonds and sevens."""
    for choice in view.choices:
        if choice.move == move and choice.takes:
            won = (choice.card, *choice.takes)
            worth = sum(1 + ("D" in card) + 3 * ("7" in card) for card in won)
            return worth + 20 if choice.chkobba else worth
    return 0


def stovkahra_worth(view: Any, move: str) -> int:
    """Declare everything, call "enough" only when it is true, lead high, and follow low."""
    if move == "enough":
        return 100 if view.scores[view.seat % 2] >= 100 else -100
    if move in view.hand:
        height = "789TJQKA".index(move[0])
        if view.trick:
            return -height
        return height - 8 if move[1] == view.trump_card[1] else height  # Keep trumps for later.
    return 1 if move.startswith("declare") else 0


if __name__ == "__main__":
    for game in ("chkobba", "stovkahra"):
        won = 0
        for seed in range(20):
            match = hayya.new_match(game, seed=seed)
            teams: list[hayya.Bot] = [FirstBot(seed), hayya.bot("random", seed=seed)]
            while (seat := match.to_move) is not None:
                match = match.play(teams[seat % 2].choose(match.view(seat)))
            won += match.winner == 0
        print(f"{game}: FirstBot won {won} of 20 matches against random")
