"""Judgement, by self-play.

The network plays every seat, mostly choosing the move that it likes best. After each hand, what it
thought of each position is moved toward what it thought at the same seat's later turns, and in the
end toward the count (temporal-difference learning).
"""

import time
from random import Random

import numpy as np

from hayya.bots.chkobba.ending import LAST_PACKET, MOST
from hayya.bots.chkobba.engine import (
    Position,
    after,
    card_of,
    deal_packet,
    deal_table,
    points,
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
    pick,
    read_on,
    soften,
    stage_of,
    weigh_moves,
)
from hayya.bots.kernel import Floats, Ints, chance, count, inlined, new_dice
from hayya.games.chkobba.rules import PACKET, PLAYS
from training.chkobba.descent import ROUNDS, halved, learn, rates, report, set_paces

FIRST_RATE = 0.002
# The share of seats that play plainly.
PLAIN_SHARE = 0.3
# How much of a later turn's surprise reaches back to the turn before.
TRACE = 0.2
# Moves that look this many points worse are still tried often.
SLACK = 0.08
# The total matters only near the end of a match, so it gets less of the network.
TOTAL_WEIGHT = 0.3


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
    for number, rate in enumerate(rates(FIRST_RATE), 1):
        # Old rounds fade, so that the outcomes are those of the finished player.
        outcomes *= 0.5
        paces[1] = 0
        error = self_play(
            mind, deals // ROUNDS, rate, hands, pack, dice, seen, working, paces, outcomes
        )
        set_paces(paces)
        used |= paces[1] > 0
        report("judgement", players, number, error, started)
    # Features that never came up would keep their random start.
    layers["first"][~used] = 0
    return {**halved(layers), "outcomes": outcomes / outcomes.sum()}
