"""Trains the value network by temporal-difference learning, in self-play.

The network plays every seat. Each position's target mixes the network's values at the same seat's
later turns with the final count: TD(lambda), as in Tesauro, "Temporal Difference Learning and
TD-Gammon" (1995).
"""

from random import Random

import numpy as np

from hayya.bots.bits import popcount
from hayya.bots.chkobba.engine import Position, apply_move, card_of, deal_packet, deal_table, points
from hayya.bots.chkobba.exact_endgame import LAST_PACKET, MAX_POINTS
from hayya.bots.chkobba.network.features import FEATURES
from hayya.bots.chkobba.network.value_network import (
    GREEDY,
    HIDDEN_1,
    HIDDEN_2,
    STAGES,
    Network,
    evaluate_moves,
    forward,
    new_network,
    sample_index,
    softmax,
    stage_of,
    update_belief,
)
from hayya.bots.kernel import Floats, Ints, aligned, inlined
from hayya.bots.rng import new_rng, random_float
from hayya.games.chkobba.rules import PACKET, PLAYS
from training.chkobba.optimizer import BATCH_HANDS, Batch, add_example, fit

LEARNING_RATE = 0.002
# The share of seats that play greedily.
GREEDY_SHARE = 0.3
# The lambda of TD(lambda).
LAMBDA = 0.2
# The softmax temperature of self-play, in points.
TEMPERATURE = 0.08
# The weight of earlier batches in the outcome counts, so that those describe the final network.
OUTCOME_DECAY = 0.9995


@inlined
def greedy_seats(players: int, rng: Ints) -> int:
    """Some seats play greedily, so that the network learns to play with and against them."""
    belief = 0
    for seat in range(players):
        belief |= GREEDY << seat if random_float(rng) < GREEDY_SHARE else 0
    return belief if popcount(belief) < players else 0


@inlined
def play_hand(
    network: Network, hands: Ints, pack: Ints, rng: Ints, seen: Ints, regrets: Floats
) -> Position:
    """Play a hand, recording each position with its mover's cards, and each choice's regret."""
    players, position, left = len(hands), deal_table(pack, rng), PLAYS
    belief = greedy_seats(players, rng)
    for turn in range(PLAYS):
        seat = turn % players
        if not hands[seat]:
            left = deal_packet(hands, pack, left, rng)
        found = evaluate_moves(network, position, hands[seat], belief, players)
        softmax(network.values, found, TEMPERATURE)
        chosen, likeliest = sample_index(network.values, found, rng), 0.0
        for index in range(found):
            likeliest = max(likeliest, network.values[index])
        regret = TEMPERATURE * np.log(likeliest / max(network.values[chosen], 1e-12))
        regrets[turn] = 0 if belief & GREEDY << seat else regret
        move = network.moves[chosen]
        hands[seat] ^= 1 << card_of(move)
        belief = update_belief(belief, position, move, players)
        position = apply_move(position, move)
        for field, number in enumerate(position):
            seen[turn, field] = number
        seen[turn, 8], seen[turn, 9] = hands[seat], belief
    return position


@inlined
def self_play(
    network: Network,
    batch: Batch,
    hands: Ints,
    pack: Ints,
    rng: Ints,
    seen: Ints,
    scratch: Floats,
    outcomes: Floats,
) -> None:
    """Play one batch of hands, and add each position with its TD(lambda) target."""
    players = len(hands)
    # The last play is counted, and the last packet for two is solved.
    judged = LAST_PACKET if players == 2 else PLAYS - 1
    # The leads are all the first player's team's.
    regrets, leads, totals = scratch[0], scratch[1], scratch[2]
    for _ in range(BATCH_HANDS):
        first, other = points(play_hand(network, hands, pack, rng, seen, regrets))
        greedy = seen[0, 9] >> 40
        if not greedy:
            outcomes[min(first, MAX_POINTS), min(other, MAX_POINTS)] += 1
        for seat in range(players):
            leads[seat], totals[seat] = first - other, first + other
        for turn in range(judged - 1, -1, -1):
            seat, row, side = turn % players, seen[turn], -1 if turn & 1 else 1
            public = (turn + 1) % (PACKET * players) == 0
            if greedy >> seat & 1 and not public:
                continue
            # Between packets all seats know the same, so their targets are averaged.
            lead_target, total_target = 0.0, 0.0
            sharing = ((1 << players) - 1) & ~greedy if public else 1 << seat
            for each in range(players):
                lead_target += (sharing >> each & 1) * leads[each] / popcount(sharing)
                total_target += (sharing >> each & 1) * totals[each] / popcount(sharing)
            position = Position(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7])
            bucket = stage_of(position, players)
            output, rest, found, _ = forward(network, position, row[8], row[9], players, bucket)
            lead = side * output + position.chkobbas - position.other_chkobbas
            total = rest + position.chkobbas + position.other_chkobbas
            lead_error, total_error = lead_target - lead, total_target - total
            add_example(
                batch, network, found, bucket, output + side * lead_error, rest + total_error
            )
            for each in range(players):
                if sharing >> each & 1:
                    leads[each] = lead + LAMBDA * lead_error
                    totals[each] = total + LAMBDA * total_error
            # Add back the regret, so that the earlier target assumes the best move here.
            leads[seat] += side * regrets[turn]


def train_self_play(players: int, deals: int, seed: int) -> dict[str, Floats]:
    normal = np.random.default_rng([seed, players]).normal
    network = new_network(
        aligned(normal(0, 0.03, (FEATURES, HIDDEN_1))),
        # The buckets start equal, so that their gradients on the first layer agree.
        aligned(np.tile(normal(0, 0.07, (HIDDEN_1 + 1, HIDDEN_2)), (STAGES, 1))),
        aligned(np.tile(normal(0, 0.1, (2, HIDDEN_2 + 1)), (STAGES, 1, 1))),
    )
    hands, pack, seen = np.zeros(players, np.int64), np.arange(40), np.zeros((PLAYS, 10), np.int64)
    rng, scratch = new_rng(Random(seed + players)), np.zeros((3, PLAYS), np.float32)
    outcomes = np.zeros((MAX_POINTS + 1, MAX_POINTS + 1), np.float32)

    def play(batch: Batch) -> None:
        outcomes[:] *= OUTCOME_DECAY
        self_play(network, batch, hands, pack, rng, seen, scratch, outcomes)

    layers = fit(f"self-play for {players}", network, play, deals, LEARNING_RATE)
    return {**layers, "outcomes": outcomes / outcomes.sum()}
