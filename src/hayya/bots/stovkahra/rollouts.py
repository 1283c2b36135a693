"""Master's rollouts: sample a deal, weight it by the plays so far, and play each card out."""

import math
from typing import NamedTuple

from hayya.bots.bits import lowest_bit, popcount
from hayya.bots.kernel import Floats, Ints, compiled, inlined
from hayya.bots.rng import random_float
from hayya.bots.stovkahra.determinization import DealSampler, determinize, set_hands
from hayya.bots.stovkahra.engine import NO_TRICK, PACK
from hayya.bots.stovkahra.match_equity import LOSE_ONE, LOSE_TWO, WIN_ONE, WIN_TWO
from hayya.bots.stovkahra.network.policy_network import best_scored_card, score_cards
from hayya.bots.stovkahra.position import PLAYED, SCORE, TRICK, TURN, lead_of, play, playable
from hayya.games.stovkahra.rules import HUNDRED

# Others do not play exactly as the policy does. The likelihood uses a flatter softmax, mixed with a
# share of uniformly random play.
_INVERSE_TEMPERATURE = 0.4
_EPSILON = 0.15
# A small weight on points, so that play stays sensible when the game is decided.
POINT_WEIGHT = 0.0003


class RolloutInputs(NamedTuple):
    """The cards to evaluate, and all that their rollouts need."""

    cards: Ints
    sampler: DealSampler
    start: Ints
    history: Ints
    current: Ints
    # How many deals are sampled and weighted for each one that is played out.
    draws: int
    weights: Floats
    outcome_probabilities: Floats
    outcome_values: Floats


class Scratch(NamedTuple):
    position: Ints
    drawn: Ints
    kept: Ints
    logits: Floats
    rng: Ints


@inlined
def _likelihood(inputs: RolloutInputs, scratch: Scratch) -> float:
    """How likely the other seats were to play as they did, had they held the drawn hands."""
    position, logits, likelihood = scratch.position, scratch.logits, 1.0
    set_hands(position, inputs.start, scratch.drawn)
    for card in inputs.history:
        cards = playable(position)
        if position[TURN] != inputs.sampler.seat and popcount(cards) > 1:
            top = logits[score_cards(position, cards, inputs.weights, logits)]
            total, noise = 0.0, _EPSILON / popcount(cards)
            while cards:
                total += math.exp(_INVERSE_TEMPERATURE * (logits[lowest_bit(cards)] - top))
                cards &= cards - 1
            likelihood *= (
                noise
                + (1 - _EPSILON) * math.exp(_INVERSE_TEMPERATURE * (logits[card] - top)) / total
            )
        play(position, card)
    return likelihood


@inlined
def _outcome(position: Ints, winners: int, us: int) -> int:
    double = position[SCORE + 1 - winners] < HUNDRED // 2
    if winners == us:
        return WIN_TWO if double else WIN_ONE
    return LOSE_TWO if double else LOSE_ONE


@inlined
def _rollout(inputs: RolloutInputs, scratch: Scratch, card: int) -> float:
    """Play this card and the rest of the deal. Returns the game's value after that."""
    position, us, outcome = scratch.position, inputs.sampler.seat & 1, -1
    # Opponents who have 100 and have not called can be beaten only by a call before the deal ends.
    overdue = inputs.current[SCORE + 1 - us] >= HUNDRED
    while True:
        play(position, card)
        over = position[PLAYED] == PACK
        if outcome < 0 and position[TRICK] == NO_TRICK:
            takers = 1 - us if over and overdue else position[TURN] & 1
            if position[SCORE + takers] >= HUNDRED and (takers == us or over or not overdue):
                outcome = _outcome(position, takers, us)
        if over:
            break
        card = best_scored_card(position, inputs.weights, scratch.logits)
    if outcome >= 0:
        return float(inputs.outcome_values[outcome])
    value = 0.0
    for outcome in range(4):
        # The other team leads the next deal, so the table is read from its side.
        share = inputs.outcome_probabilities[position[SCORE + 1], position[SCORE], outcome]
        value += share * inputs.outcome_values[outcome if us == 1 else 3 - outcome]
    return value


@compiled
def run_rollouts(inputs: RolloutInputs, scratch: Scratch, rollouts: Floats) -> None:
    """Fill each row: the sample's weight, then each card's value, then each card's points."""
    seat, choices = inputs.sampler.seat, len(inputs.cards)
    for rollout in range(len(rollouts)):
        # Importance resampling: keep one of several deals, in proportion to its likelihood.
        total = 0.0
        for _ in range(max(inputs.draws, 1)):
            determinize(inputs.sampler, scratch.drawn, scratch.rng)
            weight = _likelihood(inputs, scratch) if inputs.draws else 1.0
            total += weight
            if random_float(scratch.rng) * total <= weight:
                for each in range(4):
                    scratch.kept[each] = scratch.drawn[each]
        rollouts[rollout, 0] = total
        for choice in range(choices):
            set_hands(scratch.position, inputs.current, scratch.kept)
            value = _rollout(inputs, scratch, inputs.cards[choice])
            points = lead_of(scratch.position, seat) - lead_of(inputs.current, seat)
            rollouts[rollout, 1 + choice] = value + POINT_WEIGHT * points
            rollouts[rollout, 1 + choices + choice] = points
