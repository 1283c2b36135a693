"""Teach Chkobba's network by self-play: `python training/chkobba.py`.

Judgement comes first. The network plays every seat, mostly choosing the move that it likes best.
After each hand, what it thought of each position is moved toward what it thought at the same seat's
later turns, and in the end toward the count (temporal-difference learning). Habit then starts as a
copy of judgement's later layers, and learns a blend of judgement and random play.

The networks for two and for four players train side by side, on a core each.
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
    ALL,
    Position,
    after,
    card_of,
    deal_packet,
    deal_table,
    draw,
    play_out,
    points,
    spread,
)
from hayya.bots.chkobba.features import FEATURES
from hayya.bots.chkobba.instinct import (
    NARROW,
    PLAIN,
    STAGES,
    WIDE,
    Mind,
    aligned,
    glance,
    new_mind,
    outlook,
    pick,
    read_on,
    soften,
    stage_of,
    weigh_moves,
)
from hayya.bots.kernel import Floats, Ints, chance, count, inlined, new_dice, random_bits
from hayya.games.chkobba.rules import PACKET, PLAYS

ROUNDS = 100
HANDS = {2: 5_000_000, 4: 2_000_000}
FIRST_RATE, LAST_RATE = 0.002, 0.00001
# A rare feature learns up to this many times faster than one that is always there.
FASTEST_PACE = 8
# The share of seats that play plainly.
PLAIN_SHARE = 0.3
# How much of a later turn's surprise reaches back to the turn before.
TRACE = 0.2
# Moves that look this many points worse are still tried often.
SLACK = 0.08
# The total matters only near the end of a match, so it gets less of the network.
TOTAL_WEIGHT = 0.3
HABIT_RATE, PLAYOUTS = 0.002, 4
# Random play's share in habit, at the first play and in the last packet. Fitted to ismcts's plays.
FIRST_SHARE, LAST_SHARE = 0.28, 0.65


@inlined
def learn(
    mind: Mind,
    part: int,
    found: int,
    lit: int,
    errors: tuple[float, float],
    blames: Floats,
    paces: Floats,
) -> None:
    """One step of gradient descent on the position last glanced at. The errors include the rate.

    `paces` holds each feature's own rate, and under it a count of its uses.
    """
    first, second, third, rows, scales, lit_rows, lit_scales, _, narrow = mind[:9]
    lead_error, total_error = np.float32(errors[0]), np.float32(errors[1])
    leads, totals, blame, shares = third[part, 0], third[part, 1], blames[0], blames[1]
    leads[NARROW] += lead_error
    totals[NARROW] += total_error
    for unit in range(NARROW):
        share = lead_error * leads[unit] + total_error * totals[unit]
        shares[unit] = share if narrow[unit] > 0 else np.float32(0)
    for unit in range(NARROW):
        leads[unit] += lead_error * narrow[unit]
        totals[unit] += total_error * narrow[unit]
    for source in range(WIDE + 1):
        blame[source] = 0
    for index in range(lit + 1):
        row, scale, heard = second[lit_rows[index]], lit_scales[index], np.float32(0)
        for unit in range(NARROW):
            heard += shares[unit] * row[unit]
            row[unit] += scale * shares[unit]
        blame[lit_rows[index] - part * (WIDE + 1)] = heard
    for feature in range(found):
        row, scale = first[rows[feature]], scales[feature] * paces[0, rows[feature]]
        paces[1, rows[feature]] += 1
        for source in range(WIDE):
            row[source] += scale * blame[source]


@inlined
def plain_seats(players: int, dice: Ints) -> int:
    """Some seats play plainly, so that the network learns to face and to partner such players."""
    reading = 0
    for seat in range(players):
        reading |= PLAIN << seat if chance(dice) < PLAIN_SHARE else 0
    return reading if count(reading) < players else 0


@inlined
def play_hand(
    mind: Mind, hands: Ints, pack: Ints, dice: Ints, seen: Ints, regrets: Floats
) -> Position:
    """Play a hand, noting each position with its mover's cards, and what each choice gave up."""
    players, at, left = len(hands), deal_table(pack, dice), PLAYS
    reading = plain_seats(players, dice)
    for turn in range(PLAYS):
        seat = turn % players
        if not hands[seat]:
            left = deal_packet(hands, pack, left, dice)
        found = weigh_moves(mind, at, hands[seat], reading, players, False)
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
    deals: int,
    rate: float,
    hands: Ints,
    pack: Ints,
    dice: Ints,
    seen: Ints,
    working: Floats,
    paces: Floats,
    outcomes: Floats,
) -> float:
    """Play and learn from this many hands. Returns the mean squared error of the lead."""
    players, squares, steps = len(hands), 0.0, 0
    # The last play is counted, and the last packet for two is solved.
    judged = LAST_PACKET if players == 2 else PLAYS - 1
    # The leads are all the first player's team's.
    regrets, leads, totals, blames = working[0], working[1], working[2], working[3:]
    for _ in range(deals):
        first, other = points(play_hand(mind, hands, pack, dice, seen, regrets))
        plain = seen[0, 9] >> 40
        if not plain:
            outcomes[min(first, MOST), min(other, MOST)] += 1
        for seat in range(players):
            leads[seat], totals[seat] = first - other, first + other
        for turn in range(judged - 1, -1, -1):
            seat, row, side = turn % players, seen[turn], -1 if turn & 1 else 1
            public = (turn + 1) % (PACKET * players) == 0
            if plain >> seat & 1 and not public:
                continue
            # Between packets all seats know the same, so they pool what they came to think.
            lead_goal, total_goal = 0.0, 0.0
            sharing = ((1 << players) - 1) & ~plain if public else 1 << seat
            for each in range(players):
                lead_goal += (sharing >> each & 1) * leads[each] / count(sharing)
                total_goal += (sharing >> each & 1) * totals[each] / count(sharing)
            at = Position(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7])
            part = stage_of(at, players)
            lead, total, found, lit = glance(mind, at, row[8], row[9], players, part)
            lead = side * lead + at.chkobbas - at.other_chkobbas
            total += at.chkobbas + at.other_chkobbas
            lead_error, total_error = lead_goal - lead, total_goal - total
            errors = rate * side * lead_error, rate * TOTAL_WEIGHT * total_error
            learn(mind, part, found, lit, errors, blames, paces)
            squares, steps = squares + lead_error**2, steps + 1
            for each in range(players):
                if sharing >> each & 1:
                    leads[each] = lead + TRACE * lead_error
                    totals[each] = total + TRACE * total_error
            # The turn before is judged as if this one had been the best move.
            leads[seat] += side * regrets[turn]
    return squares / steps


def learn_judgement(players: int, deals: int, seed: int) -> dict[str, Floats]:
    numbers = np.random.default_rng([seed, players])
    layers = {
        "first": aligned(numbers.normal(0, 0.03, (FEATURES, WIDE))),
        # The parts start alike, so that they ask the same of the first layer.
        "second": aligned(np.tile(numbers.normal(0, 0.07, (WIDE + 1, NARROW)), (STAGES, 1))),
        "third": aligned(np.tile(numbers.normal(0, 0.1, (2, NARROW + 1)), (STAGES, 1, 1))),
    }
    mind, dice = new_mind(**layers), new_dice(Random(seed + players))
    hands, pack, seen = np.zeros(players, np.int64), np.arange(40), np.zeros((PLAYS, 10), np.int64)
    working, paces = aligned(np.zeros((5, WIDE + 16))), np.ones((2, FEATURES), np.float32)
    outcomes, used = np.zeros((MOST + 1, MOST + 1), np.float32), np.zeros(FEATURES, np.bool_)
    started = time.process_time()
    for number, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, ROUNDS), 1):
        # Old rounds fade, so that the outcomes are those of the finished player.
        outcomes *= 0.5
        paces[1] = 0
        error = self_play(
            mind, deals // ROUNDS, rate, hands, pack, dice, seen, working, paces, outcomes
        )
        paces[0] = np.minimum(FASTEST_PACE, np.sqrt(paces[1].max() / (paces[1] + 1)))
        used |= paces[1] > 0
        if number % 10 == 0:
            seconds = time.process_time() - started
            print(f"{players} players, {number}%: error {error:.4f}, {seconds:.0f} s", flush=True)
    # Features that never came up would keep their random start.
    layers["first"][~used] = 0
    halves = {name: layer.astype(np.float16) for name, layer in layers.items()}
    return {**halves, "outcomes": outcomes / outcomes.sum()}


@inlined
def random_lead(at: Position, hand: int, hands: Ints, pack: Ints, dice: Ints) -> float:
    """The last mover's lead if the unseen cards lie anyhow, and everybody plays on at random."""
    players, lead = len(hands), 0
    unseen, side = ALL & ~(at.table | at.pile | at.other_pile | hand), 1 if at.plays & 1 else -1
    size = spread(unseen, pack)
    for _ in range(PLAYOUTS):
        left = size
        for later in range(players - 1):
            turn = at.plays + later
            held = PACKET - ((at.plays - 1) % (PACKET * players) + 1 + later) // players
            hands[turn % players], left = draw(pack, left, held, dice), left - held
        hands[(at.plays - 1) % players] = hand
        first, other = points(play_out(at, hands, pack, left, dice))
        lead += side * (first - other)
    return lead / PLAYOUTS


@inlined
def form_habit(
    mind: Mind,
    deals: int,
    rate: float,
    hands: Ints,
    packs: Ints,
    dice: Ints,
    working: Floats,
    paces: Floats,
) -> None:
    """At each choice, teach habit how the moves differ by judgement and by random play."""
    players, errors, blames = hands.shape[1], working[0], working[3:]
    held, imagined = hands[0], hands[1]
    for _ in range(deals):
        at, left, reading = deal_table(packs[0], dice), PLAYS, plain_seats(players, dice)
        while at.plays < (LAST_PACKET if players == 2 else PLAYS - 1):
            seat = at.plays % players
            if not held[seat]:
                left = deal_packet(held, packs[0], left, dice)
            found = weigh_moves(mind, at, held[seat], reading & ~(PLAIN << seat), players, False)
            share = FIRST_SHARE + (LAST_SHARE - FIRST_SHARE) * min(1, at.plays / LAST_PACKET)
            luck, mean = random_bits(dice), 0.0
            for index in range(found if found > 1 else 0):
                move = mind.moves[index]
                then, rest = after(at, move), held[seat] ^ 1 << card_of(move)
                dice[0] = luck
                goal = share * random_lead(then, rest, imagined, packs[1], dice)
                goal += (1 - share) * mind.worths[index]
                errors[index] = goal - outlook(mind, then, rest, 0, players, True)[0]
                mean += errors[index] / found
            for index in range(found if found > 1 else 0):
                move = mind.moves[index]
                then, rest = after(at, move), held[seat] ^ 1 << card_of(move)
                part = STAGES + stage_of(then, players)
                lit = glance(mind, then, rest, 0, players, part)[3]
                # No features are named, so the first layer stays as judgement needs it.
                learn(mind, part, 0, lit, (rate * (errors[index] - mean), 0.0), blames, paces)
            soften(mind.worths, found, SLACK)
            move = mind.moves[pick(mind.worths, found, dice)]
            held[seat] ^= 1 << card_of(move)
            reading, at = read_on(reading, at, move, players), after(at, move)
        for seat in range(players):
            held[seat] = 0


def learn_habit(
    judgement: dict[str, Floats], players: int, deals: int, seed: int
) -> dict[str, Floats]:
    layers = {name: aligned(np.concatenate([judgement[name]] * 2)) for name in ("second", "third")}
    mind, dice = new_mind(aligned(judgement["first"]), **layers), new_dice(Random(seed - players))
    hands, packs = np.zeros((2, players), np.int64), np.tile(np.arange(40), (2, 1))
    working, paces = aligned(np.zeros((5, WIDE + 16))), np.ones((2, FEATURES), np.float32)
    for rate in np.linspace(HABIT_RATE, LAST_RATE, ROUNDS):
        form_habit(mind, deals // ROUNDS, rate, hands, packs, dice, working, paces)
    return judgement | {name: layer.astype(np.float16) for name, layer in layers.items()}


def train(players: int, deals: int | None, seed: int, folder: Path) -> None:
    deals = deals or HANDS[players]
    weights = learn_habit(learn_judgement(players, deals, seed), players, deals // 20, seed)
    np.savez_compressed(folder / f"instinct{players}.npz", allow_pickle=False, **weights)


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
