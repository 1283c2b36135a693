"""Trains the opponent model: a player who looks one round ahead, and then expects random play.

There are two steps, each starting from the network before it. The first learns a position's value
under random play. The second learns that value after one round of fairly good play, mixed with the
self-play network's value. Neither uses the belief.
"""

from random import Random

import numpy as np

from hayya.bots.chkobba.engine import (
    ALL,
    MAX_MOVES,
    Position,
    apply_move,
    card_of,
    deal_packet,
    deal_table,
    draw,
    list_moves,
    play,
    points,
    random_move,
    unpack_cards,
    unseen_by,
)
from hayya.bots.chkobba.network.value_network import (
    Network,
    forward,
    new_network,
    sample_index,
    softmax,
    stage_of,
)
from hayya.bots.kernel import Floats, Ints, aligned, inlined
from hayya.bots.rng import new_rng, random_bits
from hayya.games.chkobba.rules import PACKET, PLAYS
from training.chkobba.optimizer import BATCH_HANDS, Batch, add_example, fit

LEARNING_RATE = 0.001
# The softmax temperature of the training hands, in points.
TEMPERATURE = 0.15
# The temperature of the lookahead round, and the self-play network's weight in a target. Both are
# fitted to the plays of ismcts.
LOOKAHEAD_TEMPERATURE, SELF_PLAY_WEIGHT = 0.5, 0.25
# The weight of the error that all of a turn's moves share, which is mostly the luck of the deal.
SHARED_WEIGHT = 0.3


@inlined
def lead_at(network: Network, position: Position, hand: int, players: int) -> float:
    """The lead of the team that has just moved."""
    side = 1 if position.plays & 1 else -1
    if position.plays == PLAYS:
        first, other = points(position)
        return float(side * (first - other))
    lead = forward(
        network, position, hand, position.plays * 0, players, stage_of(position, players)
    )[0]
    return lead + side * (position.chkobbas - position.other_chkobbas)


@inlined
def softmax_move(network: Network, position: Position, hand: int, players: int, rng: Ints) -> int:
    found = list_moves(position, hand, network.moves)
    network.values[0] = 0
    for index in range(found if found > 1 else 0):
        move = network.moves[index]
        network.values[index] = lead_at(
            network, apply_move(position, move), hand ^ 1 << card_of(move), players
        )
    softmax(network.values, found, LOOKAHEAD_TEMPERATURE)
    return network.moves[sample_index(network.values, found, rng)]  # type: ignore[no-any-return]


@inlined
def lead_after_round(
    random_play: Network,
    position: Position,
    hand: int,
    skilled: bool,
    hands: Ints,
    pack: Ints,
    rng: Ints,
) -> float:
    """Deal the cards that the last mover cannot see, and play on until they have moved again."""
    players, start = len(hands), position.plays
    own, left = (start - 1) % players, unpack_cards(unseen_by(position, hand), pack)
    for later in range(players - 1):
        held = PACKET - ((start - 1) % (PACKET * players) + 1 + later) // players
        hands[(start + later) % players], left = draw(pack, left, held, rng), left - held
    hands[own] = hand
    for _ in range(min(players, PLAYS - start)):
        seat = position.plays % players
        if not hands[seat]:
            left = deal_packet(hands, pack, left, rng)
        if skilled:
            move = softmax_move(random_play, position, hands[seat], players, rng)
            card, takes = card_of(move), move & ALL
        else:
            card, takes = random_move(position, hands[seat], rng)
        hands[seat] ^= 1 << card
        position = play(position, card, takes)
    return (-1 if (position.plays - start) & 1 else 1) * lead_at(
        random_play, position, hands[own], players
    )


@inlined
def play_batch(
    networks: tuple[Network, Network, Network],
    batch: Batch,
    skilled: bool,
    hands: Ints,
    packs: Ints,
    rng: Ints,
    moves: Ints,
    errors: Floats,
) -> None:
    """Play one batch of hands with the first network, and add every move of every turn."""
    network, random_play, self_play = networks
    players, held, sampled = hands.shape[1], hands[0], hands[1]
    for _ in range(BATCH_HANDS):
        position, left = deal_table(packs[0], rng), PLAYS
        while position.plays < PLAYS - 1:
            seat = position.plays % players
            if not held[seat]:
                left = deal_packet(held, packs[0], left, rng)
            found = list_moves(position, held[seat], moves)
            shared_seed = random_bits(rng)
            mean = 0.0
            for index in range(found):
                child = apply_move(position, moves[index])
                rest = held[seat] ^ 1 << card_of(moves[index])
                rng[0] = shared_seed
                target = lead_after_round(random_play, child, rest, skilled, sampled, packs[1], rng)
                if skilled:
                    target += SELF_PLAY_WEIGHT * (lead_at(self_play, child, rest, players) - target)
                network.values[index] = lead_at(network, child, rest, players)
                errors[index] = target - network.values[index]
                mean += errors[index] / found
            for index in range(found):
                child = apply_move(position, moves[index])
                rest = held[seat] ^ 1 << card_of(moves[index])
                bucket, error = stage_of(child, players), errors[index] - (1 - SHARED_WEIGHT) * mean
                lead, total, used, _ = forward(
                    network, child, rest, position.plays * 0, players, bucket
                )
                add_example(batch, network, used, bucket, lead + error, total)
            softmax(network.values, found, TEMPERATURE)
            move = moves[sample_index(network.values, found, rng)]
            held[seat] ^= 1 << card_of(move)
            position = apply_move(position, move)
        held[players - 1] = 0


def copy_of(layers: dict[str, Floats]) -> Network:
    return new_network(*(aligned(layers[name]) for name in ("first", "second", "third")))


def train_opponent_model(
    self_play: dict[str, Floats], players: int, deals: int, seed: int
) -> dict[str, Floats]:
    """`deals` is the number that trained the self-play network."""
    hands, packs = np.zeros((2, players), np.int64), np.tile(np.arange(40), (2, 1))
    rng = new_rng(Random(f"opponent {seed} {players}"))
    scratch = hands, packs, rng, np.zeros(MAX_MOVES, np.int64), np.zeros(MAX_MOVES, np.float32)

    def train(
        name: str, networks: tuple[Network, Network, Network], skilled: bool, count: int
    ) -> dict[str, Floats]:
        def play(batch: Batch) -> None:
            play_batch(networks, batch, skilled, *scratch)

        return fit(f"{name} for {players}", networks[0], play, count, LEARNING_RATE)

    network = copy_of(self_play)
    random_play = train("random play", (network, network, network), False, deals // 5)
    networks = copy_of(random_play), copy_of(random_play), copy_of(self_play)
    return train("opponent model", networks, True, deals // 2)
