"""The rollout policy: Master's prediction of each seat's moves.

It is a softmax over the value network's evaluations, blended late in a hand with the sampled
endgame search.
"""

import sys
from typing import NamedTuple

from hayya.bots.chkobba.engine import Position, apply_move, card_of, list_moves
from hayya.bots.chkobba.exact_endgame import LAST_PACKET
from hayya.bots.chkobba.network.value_network import (
    GREEDY,
    Network,
    evaluate,
    evaluate_moves,
    load_network,
    softmax,
    update_belief,
)
from hayya.bots.chkobba.search.sampled_endgame import ENDGAME_START, endgame_value
from hayya.bots.chkobba.search.transposition_table import (
    ENDGAME_VALUE,
    NETWORK_VALUE,
    TranspositionTable,
    contains,
    new_transposition_table,
    position_key,
    probe,
    store,
)
from hayya.bots.kernel import compiled
from hayya.games.chkobba.rules import PLAYS

# The softmax temperature for the other seats, in points, and the endgame search's share of a value.
# Neither is fitted to any bot's plays.
_TEMPERATURE, _ENDGAME_WEIGHT = 0.1, 0.75
# The searcher's own seat is close to an argmax.
_OWN_TEMPERATURE = 0.001
# Inference from past plays runs before the first time check, so its work is capped: about 40 ms.
_MAX_INFERENCE_STORES = 11_000


class RolloutPolicy(NamedTuple):
    network: Network
    transpositions: TranspositionTable
    players: int
    # The searcher's seat.
    own: int
    # The first play that uses the endgame search, and the number of table stores at which it stops.
    endgame_from: int
    max_stores: int


def new_policies(players: int, plays: int) -> tuple[RolloutPolicy, RolloutPolicy]:
    """The policies for inference from past plays and for rollouts, after this many plays.

    The endgame search costs several times as much for each earlier play. These starting plays are
    the earliest that leave enough of 50 ms for rollouts.
    """
    if players == 2:
        past = ENDGAME_START if plays < LAST_PACKET else PLAYS
        coming = ENDGAME_START + 2 if plays > ENDGAME_START else PLAYS
    else:
        past, coming = ENDGAME_START + 2, ENDGAME_START + (4 if plays > ENDGAME_START + 1 else 5)
    policy = RolloutPolicy(
        load_network(players),
        new_transposition_table(),
        players,
        plays % players,
        past,
        _MAX_INFERENCE_STORES,
    )
    return policy, policy._replace(endgame_from=coming, max_stores=sys.maxsize)


@compiled
def move_probabilities(policy: RolloutPolicy, position: Position, hand: int, belief: int) -> int:
    """Fill the network's moves, and its values with their probabilities. Returns how many."""
    network, transpositions, players, own, endgame_from, max_stores = policy
    seat = position.plays & (players - 1)
    uses_endgame = endgame_from <= position.plays < (PLAYS if players == 4 else LAST_PACKET)
    uses_endgame &= transpositions.stores[0] < max_stores
    if belief & GREEDY << seat:
        found = evaluate_moves(network, position, hand, belief, players)
    else:
        found, network.values[0] = list_moves(position, hand, network.moves), 0
        for index in range(found if found > 1 else 0):
            move = network.moves[index]
            child, rest = apply_move(position, move), hand ^ 1 << card_of(move)
            next_belief = update_belief(belief, position, move, players)
            key = position_key(
                child, rest, next_belief, ENDGAME_VALUE if uses_endgame else NETWORK_VALUE
            )
            if not contains(transpositions, key):
                value = evaluate(network, child, rest, next_belief, players)[0]
                if uses_endgame:
                    lead = endgame_value(child, rest, players, network, transpositions)
                    value += _ENDGAME_WEIGHT * (lead - value)
                store(transpositions, key, value)
            network.values[index] = probe(transpositions, key)
    softmax(network.values, found, _OWN_TEMPERATURE if seat == own else _TEMPERATURE)
    return found
