"""A control variate for a hand of Chkobba: how much each packet's deal favoured team 0.

It is the value of the hands dealt, less the mean value of hands drawn from the same cards. Its
expectation is zero whatever the players do, so subtracting it adds no bias (White and Bowling,
"Learning a Value Analysis Tool for Agent Evaluation", 2009).
"""

from random import Random

import numpy as np

from hayya.bots.chkobba.engine import Position, deal_packet, unpack_cards, unseen_by
from hayya.bots.chkobba.information_state import from_view, to_bitboard
from hayya.bots.chkobba.search.match_equity import payoff_table
from hayya.bots.chkobba.search.monte_carlo import finish_packet
from hayya.bots.chkobba.search.rollout_policy import RolloutPolicy, new_policies
from hayya.bots.kernel import Floats, Ints, inlined
from hayya.bots.rng import new_rng
from hayya.games.chkobba.rules import PACKET, PLAYS
from hayya.games.chkobba.state import ChkobbaState

_ROLLOUTS_OF_DEALT, _ROLLOUTS_OF_DRAWN = 64, 256


def packet_luck(state: ChkobbaState, for_match: bool, random: Random) -> float:
    """Zero unless a packet has just been dealt. Seat 0 must be the first player."""
    players, plays = state.rules.players, len(state.plays)
    if state.phase != "play" or plays % (PACKET * players):
        return 0.0
    if not plays and state.cut == "keep":
        # The first player chose one of these cards, so the hands are not a uniform draw.
        return 0.0
    policy = new_policies(players, plays)[1]._replace(endgame_from=PLAYS)
    payoffs = payoff_table(state.rules, state.scores, PLAYS - plays - PACKET * players, for_match)
    dealt = np.array([to_bitboard(hand) for hand in state.hands])
    scratch = np.zeros_like(dealt), np.zeros(40, np.int64), new_rng(random)
    return _luck(from_view(state.view(0)).position, dealt, policy, payoffs, *scratch)


@inlined
def _luck(
    position: Position,
    dealt: Ints,
    policy: RolloutPolicy,
    payoffs: Floats,
    hands: Ints,
    pack: Ints,
    rng: Ints,
) -> float:
    # Typed, so that the kernel is not compiled again for a literal zero.
    luck, belief = 0.0, len(hands) * 0
    for _ in range(_ROLLOUTS_OF_DEALT):
        for seat in range(len(hands)):
            hands[seat] = dealt[seat]
        luck += finish_packet(position, belief, hands, policy, payoffs, rng) / _ROLLOUTS_OF_DEALT
    unseen = unpack_cards(unseen_by(position, 0), pack)
    for _ in range(_ROLLOUTS_OF_DRAWN):
        deal_packet(hands, pack, unseen, rng)
        luck -= finish_packet(position, belief, hands, policy, payoffs, rng) / _ROLLOUTS_OF_DRAWN
    return luck
