"""Master's trials: draw a deal that explains the play so far, and play each card out in it."""

import math
from typing import NamedTuple

from hayya.bots.kernel import Floats, Ints, chance, compiled, count, inlined, lowest
from hayya.bots.stovkahra.engine import NO_TRICK, PACK
from hayya.bots.stovkahra.policy import favourite, rate
from hayya.bots.stovkahra.position import (
    PLAYED,
    SCORE,
    TRICK,
    TURN,
    lead_of,
    play,
    playable,
)
from hayya.bots.stovkahra.sampling import Deals, draw, set_up
from hayya.bots.stovkahra.stakes import LOSE_ONE, LOSE_TWO, WIN_ONE, WIN_TWO
from hayya.games.stovkahra.rules import HUNDRED

# Others do not play just as the policy does: its ratings are softened, and any card is allowed
# to have been a whim.
_TRUST = 0.4
_WHIM = 0.15
# Points still count for a little when the game is as good as decided.
PRIDE = 0.0003


class Question(NamedTuple):
    """Which of these cards is best?"""

    cards: Ints
    deals: Deals
    start: Ints
    history: Ints
    now: Ints
    # How many deals are drawn and weighed for each one that is played out.
    draws: int
    weights: Floats
    outlook: Floats
    stakes: Floats


class Scratch(NamedTuple):
    position: Ints
    drawn: Ints
    kept: Ints
    ratings: Floats
    dice: Ints


@inlined
def _plausibility(question: Question, scratch: Scratch) -> float:
    """How likely the other seats were to play as they did, had they held the drawn hands."""
    position, ratings, plausibility = scratch.position, scratch.ratings, 1.0
    set_up(position, question.start, scratch.drawn)
    for card in question.history:
        cards = playable(position)
        if position[TURN] != question.deals.seat and count(cards) > 1:
            top = ratings[rate(position, cards, question.weights, ratings)]
            total, whim = 0.0, _WHIM / count(cards)
            while cards:
                total += math.exp(_TRUST * (ratings[lowest(cards)] - top))
                cards &= cards - 1
            plausibility *= whim + (1 - _WHIM) * math.exp(_TRUST * (ratings[card] - top)) / total
        play(position, card)
    return plausibility


@inlined
def _end(position: Ints, winners: int, us: int) -> int:
    double = position[SCORE + 1 - winners] < HUNDRED // 2
    if winners == us:
        return WIN_TWO if double else WIN_ONE
    return LOSE_TWO if double else LOSE_ONE


@inlined
def _play_out(question: Question, scratch: Scratch, card: int) -> float:
    """Play this card and the rest of the deal. Returns what the game is then worth."""
    position, us, end = scratch.position, question.deals.seat & 1, -1
    # Opponents who have 100 and have not called can be beaten only by a call before the deal ends.
    overdue = question.now[SCORE + 1 - us] >= HUNDRED
    while True:
        play(position, card)
        over = position[PLAYED] == PACK
        if end < 0 and position[TRICK] == NO_TRICK:
            takers = 1 - us if over and overdue else position[TURN] & 1
            if position[SCORE + takers] >= HUNDRED and (takers == us or over or not overdue):
                end = _end(position, takers, us)
        if over:
            break
        card = favourite(position, question.weights, scratch.ratings)
    if end >= 0:
        return float(question.stakes[end])
    worth = 0.0
    for end in range(4):
        # The lead passes to the other team, and the outlook is theirs.
        share = question.outlook[position[SCORE + 1], position[SCORE], end]
        worth += share * question.stakes[end if us == 1 else 3 - end]
    return worth


@compiled
def run_trials(question: Question, scratch: Scratch, trials: Floats) -> None:
    """Fill each row: the trial's weight, then each card's worth, then each card's points."""
    seat, choices = question.deals.seat, len(question.cards)
    for trial in range(len(trials)):
        # Keeping one of several deals by its plausibility spends the playouts on likely ones.
        total = 0.0
        for _ in range(max(question.draws, 1)):
            draw(question.deals, scratch.drawn, scratch.dice)
            weight = _plausibility(question, scratch) if question.draws else 1.0
            total += weight
            if chance(scratch.dice) * total <= weight:
                for each in range(4):
                    scratch.kept[each] = scratch.drawn[each]
        trials[trial, 0] = total
        for choice in range(choices):
            set_up(scratch.position, question.now, scratch.kept)
            worth = _play_out(question, scratch, question.cards[choice])
            points = lead_of(scratch.position, seat) - lead_of(question.now, seat)
            trials[trial, 1 + choice] = worth + PRIDE * points
            trials[trial, 1 + choices + choice] = points
