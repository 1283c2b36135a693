"""Habit: the opinion of a player who looks one round ahead, and beyond that only vaguely.

It is learned in two steps, each starting from the network before it. *Drift* is what a position is
worth if everybody plays on at random. *Habit* is the drift after a round of fairly good play, with
a share of judgement. Neither reads anything into the plays so far.
"""

import time
from random import Random

import numpy as np

from hayya.bots.chkobba.engine import (
    ALL,
    MOST_MOVES,
    Position,
    after,
    card_of,
    deal_packet,
    deal_table,
    draw,
    list_moves,
    play,
    points,
    random_move,
    spread,
    unseen_by,
)
from hayya.bots.chkobba.features import FEATURES
from hayya.bots.chkobba.instinct import (
    WIDE,
    Mind,
    aligned,
    glance,
    new_mind,
    pick,
    soften,
    stage_of,
)
from hayya.bots.kernel import Floats, Ints, inlined, new_dice, random_bits
from hayya.games.chkobba.rules import PACKET, PLAYS
from training.chkobba.descent import ROUNDS, halved, learn, rates, report, set_paces

RATE = 0.001
# How loosely the hands that teach are played.
SLACK = 0.15
# How loosely the next round is imagined, and judgement's share. Both fit the plays of ismcts.
ROUND_SLACK, JUDGEMENT_SHARE = 0.5, 0.25
# An error that all of a turn's moves share is mostly the luck of the deal.
SHARED_WEIGHT = 0.3


@inlined
def lead_at(mind: Mind, at: Position, hand: int, players: int) -> float:
    """The lead of the team that has just moved."""
    side = 1 if at.plays & 1 else -1
    if at.plays == PLAYS:
        first, other = points(at)
        return float(side * (first - other))
    lead = glance(mind, at, hand, at.plays * 0, players, stage_of(at, players))[0]
    return lead + side * (at.chkobbas - at.other_chkobbas)


@inlined
def loose_move(mind: Mind, at: Position, hand: int, players: int, dice: Ints) -> int:
    found = list_moves(at, hand, mind.moves)
    mind.worths[0] = 0
    for index in range(found if found > 1 else 0):
        move = mind.moves[index]
        mind.worths[index] = lead_at(mind, after(at, move), hand ^ 1 << card_of(move), players)
    soften(mind.worths, found, ROUND_SLACK)
    return mind.moves[pick(mind.worths, found, dice)]  # type: ignore[no-any-return]


@inlined
def drift_after_round(
    drift: Mind, at: Position, hand: int, skilled: bool, hands: Ints, pack: Ints, dice: Ints
) -> float:
    """Deal the cards that the last mover cannot see, and play on until they have moved again."""
    players, start = len(hands), at.plays
    own, left = (start - 1) % players, spread(unseen_by(at, hand), pack)
    for later in range(players - 1):
        held = PACKET - ((start - 1) % (PACKET * players) + 1 + later) // players
        hands[(start + later) % players], left = draw(pack, left, held, dice), left - held
    hands[own] = hand
    for _ in range(min(players, PLAYS - start)):
        seat = at.plays % players
        if not hands[seat]:
            left = deal_packet(hands, pack, left, dice)
        if skilled:
            move = loose_move(drift, at, hands[seat], players, dice)
            card, takes = card_of(move), move & ALL
        else:
            card, takes = random_move(at, hands[seat], dice)
        hands[seat] ^= 1 << card
        at = play(at, card, takes)
    return (-1 if (at.plays - start) & 1 else 1) * lead_at(drift, at, hands[own], players)


@inlined
def practise(
    minds: tuple[Mind, Mind, Mind],
    skilled: bool,
    deals: int,
    rate: float,
    hands: Ints,
    packs: Ints,
    dice: Ints,
    moves: Ints,
    working: Floats,
    paces: Floats,
) -> float:
    """Teach the first mind every move of every turn. Returns the mean squared error of a gap."""
    mind, drift, judge = minds
    players, errors, blames = hands.shape[1], working[0], working[3:]
    held, imagined, squares, steps = hands[0], hands[1], 0.0, 0
    for _ in range(deals):
        at, left = deal_table(packs[0], dice), PLAYS
        while at.plays < PLAYS - 1:
            seat = at.plays % players
            if not held[seat]:
                left = deal_packet(held, packs[0], left, dice)
            found, luck, mean = list_moves(at, held[seat], moves), random_bits(dice), 0.0
            for index in range(found):
                then, rest = after(at, moves[index]), held[seat] ^ 1 << card_of(moves[index])
                dice[0] = luck
                goal = drift_after_round(drift, then, rest, skilled, imagined, packs[1], dice)
                if skilled:
                    goal += JUDGEMENT_SHARE * (lead_at(judge, then, rest, players) - goal)
                mind.worths[index] = lead_at(mind, then, rest, players)
                errors[index] = goal - mind.worths[index]
                mean += errors[index] / found
            for index in range(found):
                then, rest = after(at, moves[index]), held[seat] ^ 1 << card_of(moves[index])
                part, error = stage_of(then, players), errors[index] - (1 - SHARED_WEIGHT) * mean
                _, _, used, lit = glance(mind, then, rest, at.plays * 0, players, part)
                learn(mind, part, used, lit, (rate * error, 0.0), blames, paces)
                squares, steps = squares + (errors[index] - mean) ** 2, steps + 1
            soften(mind.worths, found, SLACK)
            move = moves[pick(mind.worths, found, dice)]
            held[seat] ^= 1 << card_of(move)
            at = after(at, move)
        held[players - 1] = 0
    return squares / steps


def mind_of(layers: dict[str, Floats]) -> Mind:
    return new_mind(*(aligned(layers[name]) for name in ("first", "second", "third")))


def teach(
    minds: tuple[Mind, Mind, Mind],
    skilled: bool,
    players: int,
    deals: int,
    dice: Ints,
) -> dict[str, Floats]:
    hands, packs = np.zeros((2, players), np.int64), np.tile(np.arange(40), (2, 1))
    working, paces = aligned(np.zeros((5, WIDE + 16))), np.ones((2, FEATURES), np.float32)
    room = hands, packs, dice, np.zeros(MOST_MOVES, np.int64), working, paces
    started = time.process_time()
    for number, rate in enumerate(rates(RATE), 1):
        paces[1] = 0
        error = practise(minds, skilled, deals // ROUNDS, rate, *room)
        set_paces(paces)
        report("habit" if skilled else "drift", players, number, error, started)
    return halved({"first": minds[0].first, "second": minds[0].second, "third": minds[0].third})


def learn_drift(
    judgement: dict[str, Floats], players: int, deals: int, seed: int
) -> dict[str, Floats]:
    drift = mind_of(judgement)
    dice = new_dice(Random(f"drift {seed} {players}"))
    return teach((drift, drift, drift), False, players, deals, dice)


def learn_habit(
    judgement: dict[str, Floats], drift: dict[str, Floats], players: int, deals: int, seed: int
) -> dict[str, Floats]:
    minds = mind_of(drift), mind_of(drift), mind_of(judgement)
    dice = new_dice(Random(f"habit {seed} {players}"))
    return teach(minds, True, players, deals, dice)
