"""Fits a small copy of Chkobba's value network to the network's own values.

This is distillation: Hinton, Vinyals and Dean, "Distilling the Knowledge in a Neural Network"
(2015). The copy has the same features, but is a sixth as wide.
"""

from random import Random

import numpy as np
import torch

from hayya.bots.chkobba.engine import apply_move, card_of, deal_packet, deal_table, list_moves
from hayya.bots.chkobba.exact_endgame import LAST_PACKET
from hayya.bots.chkobba.network.features import FEATURES
from hayya.bots.chkobba.network.value_network import (
    STAGES,
    Network,
    forward,
    load_network,
    sample_index,
    softmax,
    stage_of,
    update_belief,
)
from hayya.bots.kernel import Floats, Ints, inlined
from hayya.bots.rng import new_rng
from hayya.games.chkobba.rules import PACKET, PLAYS
from training.chkobba.optimizer import Batch, add_example, new_batch

WIDTH = 32
BATCH_HANDS = 16
LEARNING_RATE, WEIGHT_DECAY = 0.008, 0.01
# The softmax temperature of the training hands, in points. The search also meets poor moves.
TEMPERATURE = 0.2
# The weight of the error that all of a turn's moves share, since it does not change the choice.
SHARED_WEIGHT = 0.3
# The weight of a position between packets, where a rollout ends.
PACKET_END_WEIGHT = 4.0


@inlined
def play_batch(network: Network, batch: Batch, hands: Ints, pack: Ints, rng: Ints) -> None:
    """Add every move of every turn. An example's second target is the number of its turn."""
    players, turns = len(hands), 0
    for _ in range(BATCH_HANDS):
        position, left, belief = deal_table(pack, rng), PLAYS, players * 0
        hands[:] = 0
        # The last play is counted, and the last packet for two is solved.
        while position.plays < (LAST_PACKET if players == 2 else PLAYS - 1):
            seat = position.plays % players
            if not hands[seat]:
                left = deal_packet(hands, pack, left, rng)
            found = list_moves(position, hands[seat], network.moves)
            for index in range(found):
                move = network.moves[index]
                child, rest = apply_move(position, move), hands[seat] ^ 1 << card_of(move)
                bucket, after = (
                    stage_of(child, players),
                    update_belief(belief, position, move, players),
                )
                lead, _, used, _ = forward(network, child, rest, after, players, bucket)
                add_example(batch, network, used, bucket, lead, turns)
                network.values[index] = lead + (child.table == 0)
            softmax(network.values, found, TEMPERATURE)
            move = network.moves[sample_index(network.values, found, rng)]
            hands[seat] ^= 1 << card_of(move)
            belief = update_belief(belief, position, move, players)
            position, turns = apply_move(position, move), turns + 1


def errors_of(layers: list[torch.Tensor], batch: Batch) -> torch.Tensor:
    """The copy's errors, by the same arithmetic as the browser's `valueNetwork.ts`."""
    first, second, third = layers
    size = batch.size[0]
    end, buckets = batch.offsets[size], torch.from_numpy(batch.buckets[:size])
    hidden = torch.nn.functional.embedding_bag(
        torch.from_numpy(batch.rows[:end]),
        first,
        torch.from_numpy(batch.offsets[:size]),
        mode="sum",
        per_sample_weights=torch.from_numpy(batch.scales[:end]),
    ).relu()
    hidden = (hidden @ second[:, :-1] + second[:, -1:]).relu()
    leads = (hidden @ third[:, 0, :, None] + third[:, 1:, :1])[buckets, torch.arange(size), 0]
    return leads - torch.from_numpy(batch.targets[:size, 0])


def distil(players: int, hands: int, seed: int) -> dict[str, Floats]:
    """The three layers. In each stage's part of the last two, the last row is the bias."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    layers = [
        (0.02 * torch.randn(FEATURES, WIDTH)).requires_grad_(),
        (0.15 * torch.randn(WIDTH + 1, WIDTH)).repeat(STAGES, 1, 1).requires_grad_(),
        (0.15 * torch.randn(2, WIDTH)).repeat(STAGES, 1, 1).requires_grad_(),
    ]
    steps = max(1, hands // BATCH_HANDS)
    optimizer = torch.optim.AdamW(layers, LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.005, steps)
    teacher, batch, used = load_network(players), new_batch(), np.zeros(FEATURES, np.bool_)
    scratch = np.zeros(players, np.int64), np.arange(40), new_rng(Random(seed))
    for step in range(1, steps + 1):
        batch.size[0] = 0
        play_batch(teacher, batch, *scratch)
        size = batch.size[0]
        used[batch.rows[: batch.offsets[size]]] = True
        errors, turns = errors_of(layers, batch), torch.from_numpy(batch.targets[:size, 1]).long()
        shared = (torch.zeros(size).index_add(0, turns, errors)[turns]) / turns.bincount()[turns]
        at_end = batch.buckets[:size] % 4 == PACKET
        weights = torch.from_numpy(np.where(at_end, PACKET_END_WEIGHT, SHARED_WEIGHT))
        optimizer.zero_grad()
        ((errors - shared).square() + weights * shared.square()).mean().backward()
        optimizer.step()
        schedule.step()
        if step % 1000 == 0:
            among, between = (errors - shared).std().item(), errors[at_end].std().item()
            print(f"{step}/{steps}: errors {among:.3f} in a turn, {between:.3f} between packets")
    first, second, third = (each.detach().numpy() for each in layers)
    first[~used] = 0
    return {"first": first, "second": second, "third": third}
