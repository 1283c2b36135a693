"""Teach Chkobba's network by self-play: `python training/chkobba.py`.

The network plays every seat, mostly choosing the move that it likes best. After each hand, what it
thought of each position is moved toward what it thought at the same seat's later turns, and in the
end toward the count (temporal-difference learning). The networks for two and for four players
train side by side, on a core each.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from hayya.bots import chkobba
from hayya.bots.chkobba.ending import LAST_PACKET, MOST
from hayya.bots.chkobba.engine import (
    Position,
    after,
    card_of,
    deal_packet,
    deal_table,
    points,
)
from hayya.bots.chkobba.instinct import (
    FEATURES,
    NARROW,
    PLAIN,
    WIDE,
    Mind,
    glance,
    new_mind,
    pick,
    read_on,
    soften,
    weigh_moves,
)
from hayya.bots.chkobba.sampling import PLAIN_SHARE
from hayya.bots.kernel import Floats, Ints, chance, inlined, new_dice
from hayya.games.chkobba.rules import PLAYS

ROUNDS = 100
FIRST_RATE, LAST_RATE = 0.0015, 0.00001
# How much of a later turn's surprise reaches back to the turn before.
TRACE = 0.2
# Moves that look this many points worse are still tried often.
SLACK = 0.08
# The total matters only near the end of a match, so it gets less of the network.
TOTAL_WEIGHT = 0.3


@inlined
def learn(mind: Mind, found: int, lead_error: float, total_error: float, blame: Floats) -> None:
    """One step of gradient descent on the position last glanced at. The errors include the rate."""
    first, second, third, rows, scales, wide, narrow = mind[:7]
    for source in range(WIDE):
        blame[source] = 0
    third[0, NARROW] += lead_error
    third[1, NARROW] += total_error
    for unit in range(NARROW):
        if narrow[unit] > 0:
            share = np.float32(lead_error * third[0, unit] + total_error * third[1, unit])
            third[0, unit] += lead_error * narrow[unit]
            third[1, unit] += total_error * narrow[unit]
            row = second[unit]
            row[WIDE] += share
            for source in range(WIDE):
                blame[source] += share * row[source]
                row[source] += share * wide[source]
    for source in range(WIDE):
        blame[source] = blame[source] if wide[source] > 0 else 0
    for feature in range(found):
        row, scale = first[rows[feature]], scales[feature]
        for source in range(WIDE):
            row[source] += scale * blame[source]


@inlined
def play_hand(
    mind: Mind, hands: Ints, pack: Ints, dice: Ints, seen: Ints, regrets: Floats
) -> Position:
    """Play a hand, noting each position with its mover's cards, and what each choice gave up."""
    players, at, left, reading = len(hands), deal_table(pack, dice), PLAYS, 0
    # Some seats play plainly, so that the network learns to face and to partner such players.
    for seat in range(players):
        reading |= PLAIN << seat if chance(dice) < PLAIN_SHARE else 0
    for turn in range(PLAYS):
        seat = turn % players
        if not hands[seat]:
            left = deal_packet(hands, pack, left, dice)
        found = weigh_moves(mind, at, hands[seat], reading, players)
        soften(mind.worths, found, SLACK)
        chosen, likeliest = pick(mind.worths, found, dice), 0.0
        for index in range(found):
            likeliest = max(likeliest, mind.worths[index])
        regret = SLACK * np.log(likeliest / max(mind.worths[chosen], 1e-12))
        regrets[turn] = 0 if reading & PLAIN << seat else regret
        move = mind.moves[chosen]
        hands[seat] ^= 1 << card_of(move)
        reading, at = read_on(reading, at, move, players), after(at, move)
        for field, number in enumerate(at):
            seen[turn, field] = number
        seen[turn, 8], seen[turn, 9] = hands[seat], reading
    return at


@inlined
def self_play(
    mind: Mind,
    count: int,
    rate: float,
    hands: Ints,
    pack: Ints,
    dice: Ints,
    seen: Ints,
    working: Floats,
    outcomes: Floats,
) -> float:
    """Play and learn from this many hands. Returns the mean squared error of the lead."""
    players, squares = len(hands), 0.0
    # The last play is counted, and the last packet for two is solved.
    judged = LAST_PACKET if players == 2 else PLAYS - 1
    regrets, blame, leads, totals = working[0], working[1], working[2], working[3]
    for _ in range(count):
        first, other = points(play_hand(mind, hands, pack, dice, seen, regrets))
        if seen[0, 9] < PLAIN:
            outcomes[min(first, MOST), min(other, MOST)] += 1
        for seat in range(players):
            leads[seat] = other - first if seat & 1 else first - other
            totals[seat] = first + other
        for turn in range(judged - 1, -1, -1):
            seat, row = turn % players, seen[turn]
            at = Position(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7])
            lead, total, found = glance(mind, at, row[8], row[9], players)
            lead += (at.chkobbas - at.other_chkobbas) * (-1 if seat & 1 else 1)
            total += at.chkobbas + at.other_chkobbas
            lead_error, total_error = leads[seat] - lead, totals[seat] - total
            learn(mind, found, rate * lead_error, rate * TOTAL_WEIGHT * total_error, blame)
            squares += lead_error**2
            # The turn before is judged as if this one had been the best move.
            leads[seat] = lead + TRACE * lead_error + regrets[turn]
            totals[seat] = total + TRACE * total_error
    return squares / (count * judged)


def train(players: int, count: int, seed: int, folder: Path) -> None:
    numbers = np.random.default_rng([seed, players])
    shapes = {"first": (FEATURES, WIDE), "second": (NARROW, WIDE + 1), "third": (2, NARROW + 1)}
    spreads = {"first": 0.01, "second": 0.12, "third": 0.15}
    layers = {
        name: numbers.normal(0, spreads[name], shape).astype(np.float32)
        for name, shape in shapes.items()
    }
    mind, dice = new_mind(**layers), new_dice(Random(seed + players))
    hands, pack, seen = np.zeros(players, np.int64), np.arange(40), np.zeros((PLAYS, 10), np.int64)
    working = np.zeros((4, WIDE), np.float32)
    outcomes = np.zeros((MOST + 1, MOST + 1), np.float32)
    started = time.process_time()
    for number, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, ROUNDS), 1):
        # Old rounds fade, so that the outcomes are those of the finished player.
        outcomes *= 0.5
        error = self_play(mind, count // ROUNDS, rate, hands, pack, dice, seen, working, outcomes)
        if number % 10 == 0:
            seconds = time.process_time() - started
            print(f"{players} players, {number}%: error {error:.4f}, {seconds:.0f} s", flush=True)
    halves = {name: layer.astype(np.float16) for name, layer in layers.items()}
    saved = {**halves, "outcomes": outcomes / outcomes.sum()}
    np.savez_compressed(folder / f"instinct{players}.npz", allow_pickle=False, **saved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=[2, 4], default=[2, 4])
    parser.add_argument("--hands", type=int, default=3_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path(chkobba.__file__).parent)
    options = parser.parse_args()
    job = partial(train, count=options.hands, seed=options.seed, folder=options.folder)
    with ProcessPoolExecutor(len(options.players)) as pool:
        list(pool.map(job, options.players))


if __name__ == "__main__":
    main()
