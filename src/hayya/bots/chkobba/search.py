"""Master's judgement of each move.

Between packets nobody holds a hidden card, so the network's value of that position can be trusted.
The search therefore deals the hidden hands again and again, as their holders' plays suggest, and
tries each move to the end of the packet. In these trials every seat plays by the network from its
own cards alone, so nobody, the partner included, is imagined to see more than they do. The
opponents play by its habit, and the searcher's team by its judgement; see foresight.py.
"""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.chkobba import stakes
from hayya.bots.chkobba.ending import LAST_PACKET, solve
from hayya.bots.chkobba.engine import (
    ALL,
    DIAMONDS,
    MOST_MOVES,
    Position,
    after,
    card_of,
    deal_packet,
    deal_table,
    draw,
    list_moves,
    must_redeal,
    opening,
    spread,
    unseen_by,
)
from hayya.bots.chkobba.foresight import Foresight, foresight, foretell
from hayya.bots.chkobba.instinct import (
    BY_JUDGEMENT,
    outlook,
    pick,
    read_on,
    weigh_moves,
)
from hayya.bots.chkobba.knowledge import NUMBER, Knowledge, know, numbered
from hayya.bots.chkobba.notes import PACKET_END, is_noted, key_of, note, noted, stir
from hayya.bots.chkobba.sampling import Guesses, chance_of_plain, deal_likely, guess
from hayya.bots.kernel import (
    Floats,
    Ints,
    compiled,
    count,
    inlined,
    new_dice,
    random_bits,
)
from hayya.bots.protocol import Budget, Estimate
from hayya.games.cards import Move, Pair, team
from hayya.games.chkobba.rules import PACKET, PLAYS
from hayya.games.chkobba.view import ChkobbaView

DEFAULT = Budget(seconds=0.05)
_BATCH = 128
# The search stops once the best move leads each other by this many standard errors, or is known
# to within this share of a point.
_CLEAR, _CLOSE = 4.0, 0.004
# Room for this many plans, each starting from the network's opinion as if from this many trials.
_PLANS, _TRUST = 2048, 8


class Plans(NamedTuple):
    """What the trials have shown of the searcher's second moves, for each first move and reply."""

    lines: Ints
    sums: Floats
    trust: float
    # Room for working.
    moves: Ints


def _new_plans(trust: float) -> Plans:
    sums = np.empty((_PLANS, MOST_MOVES), np.float32)
    return Plans(np.zeros(_PLANS, np.int64), sums, trust, np.zeros(MOST_MOVES, np.int64))


def first_team_first(view: ChkobbaView, pair: Pair) -> Pair:
    return pair if team(view.dealer) == 1 else (pair[1], pair[0])


def estimate(
    view: ChkobbaView, random: Random, budget: Budget, for_match: bool
) -> dict[Move, Estimate]:
    """Each legal move's worth: the hand's lead in points, or `for_match` the chance of winning."""
    players, plays, started = view.rules.players, len(view.plays), time.perf_counter()
    plays_left = PLAYS - (plays // (PACKET * players) + 1) * PACKET * players
    # With two players, trials that reach the last packet go on to the end.
    to_go = 0 if players == 2 and plays_left <= 2 * PACKET else plays_left
    table = stakes.worths(view.rules, first_team_first(view, view.scores), to_go, for_match)
    # The table is the first player's team's; the other team has the rest.
    base, sign = (float(for_match), -1) if plays & 1 else (0.0, 1)
    (hindsight, sight), dice = foresight(players, plays), new_dice(random)
    if players == 2 and not plays_left:
        return {
            move: Estimate(base + sign * worth, 0)
            for move, worth in _solved(view, hindsight, table).items()
        }
    hands, pack = np.zeros((2, players), np.int64), np.zeros(40, np.int64)
    # One point moves the chance of the match by about a tenth.
    point = 0.1 if for_match else 1.0
    trials: Callable[[Floats], None]
    if view.cut_card and view.phase == "cut":
        card = NUMBER[view.cut_card]

        def trials(results: Floats) -> None:
            _try_cut(card, sight, table, hands[0], pack, dice, results)

    else:
        known = know(view)
        guesses = guess(known, hindsight)
        moves = np.array([numbered(choice) for choice in view.choices])
        plans = _new_plans(_TRUST * point)

        def trials(results: Floats) -> None:
            _try_moves(known, guesses, moves, plans, sight, table, hands, pack, dice, results)

    close = _CLOSE * point
    sums, products, done = np.zeros(len(view.moves)), np.zeros((len(view.moves),) * 2), 0
    for size in budget.batches(_BATCH, DEFAULT, started):
        results = np.zeros((size, len(view.moves)), np.float32)
        trials(results)
        batch = base + sign * results.astype(np.float64)
        sums, products, done = sums + batch.sum(axis=0), products + batch.T @ batch, done + size
        means = sums / done
        best, spreads = means.argmax(), products / done - np.outer(means, means)
        # Every move meets the same deals, so its gap to the best is surer than its own mean.
        gap_spread = spreads.diagonal() + spreads[best, best] - 2 * spreads[best]
        errors = np.sqrt(np.maximum(gap_spread, 0) / done)
        if done > _BATCH and all((means[best] - means > _CLEAR * errors) | (errors < close)):
            break
    return dict(zip(view.moves, map(Estimate, means.tolist(), errors.tolist()), strict=True))


def _solved(view: ChkobbaView, sight: Foresight, table: Floats) -> dict[Move, float]:
    """The last packet for two: against the best replies or plain ones, as the other has played."""
    known = know(view)
    other = 1 - known.at.plays % 2
    plain, worths = chance_of_plain(guess(known, sight), other), np.zeros((len(view.moves), 2))
    _solve_moves(known, np.array([numbered(choice) for choice in view.choices]), table, worths)
    return dict(zip(view.moves, (worths @ [1 - plain, plain]).tolist(), strict=True))


@compiled
def _solve_moves(known: Knowledge, moves: Ints, table: Floats, worths: NDArray[np.float64]) -> None:
    other = 1 - known.at.plays % 2
    for index, move in enumerate(moves):
        at, rest = after(known.at, move), known.hand ^ 1 << card_of(move)
        for plain in range(2):
            worths[index, plain] = solve(at, known.unseen, rest, plain << other, table)


@inlined
def _line_on(line: int, move: int) -> int:
    """A number for a line of play. Of a card played, only its value and being a diamond count."""
    card = card_of(move)
    alike = (card | 3) - (DIAMONDS >> card & 1)
    return stir(line, alike << 40 | move & ALL)


@compiled
def _play_on(
    at: Position, reading: int, hands: Ints, end: int, sight: Foresight, dice: Ints
) -> tuple[Position, int, int]:
    """Play until `end` plays have been made. Returns the position, the reading and the line."""
    mind, players, line = sight.mind, sight.players, 1
    while at.plays < end:
        seat = at.plays % players
        found = foretell(sight, at, hands[seat], reading)
        move = mind.moves[pick(mind.worths, found, dice)]
        hands[seat] ^= 1 << card_of(move)
        reading, at = read_on(reading, at, move, players), after(at, move)
        line = _line_on(line, move)
    return at, reading, line


@compiled
def _finish_packet(
    at: Position, reading: int, hands: Ints, sight: Foresight, table: Floats, dice: Ints
) -> float:
    mind, players, end = sight.mind, sight.players, at.plays
    for hand in hands:
        end += count(hand)
    at, reading, _ = _play_on(at, reading, hands, end, sight, dice)
    if players == 2 and at.plays == LAST_PACKET:
        # The last packet turns on details that no glance can judge, so it is dealt and solved.
        unseen = unseen_by(at, 0)
        first = draw(mind.moves, spread(unseen, mind.moves), PACKET, dice)
        return solve(at, first, unseen ^ first, reading >> 40, table)
    # The dealer has just moved, so the lead is that of the dealer's team.
    key = key_of(at, 0, reading, PACKET_END)
    if not is_noted(sight.notes, key):
        lead, total = outlook(mind, at, hands[0], reading, players, BY_JUDGEMENT)
        note(sight.notes, key, stakes.worth(table, (total - lead) / 2, (total + lead) / 2))
    return noted(sight.notes, key)


@inlined
def _follow_up(
    at: Position,
    reading: int,
    first: int,
    hands: Ints,
    plans: Plans,
    sight: Foresight,
    table: Floats,
    dice: Ints,
) -> float:
    """A trial for two, after the `first` of three cards, that tries every second move as well.

    It is worth as much as the move that earlier trials favour after this reply. Taking the best in
    this trial would be choosing by the hidden cards.
    """
    mind, own = sight.mind, sight.own
    at, reading, line = _play_on(at, reading, hands, at.plays + 1, sight, dice)
    line = _line_on(line, first)
    slot, hand, other = line & (_PLANS - 1), hands[own], hands[1 - own]
    sums, known = plans.sums[slot], plans.lines[slot] == line
    found = list_moves(at, hand, plans.moves)
    if not known:
        weigh_moves(mind, at, hand, reading, len(hands), BY_JUDGEMENT)
        plans.lines[slot] = line
        for index in range(found):
            sums[index] = plans.trust * mind.worths[index]
    luck, most, result = dice[0], -np.inf, 0.0
    for index in range(found):
        move, dice[0] = plans.moves[index], luck
        hands[own], hands[1 - own] = hand ^ 1 << card_of(move), other
        read = read_on(reading, at, move, len(hands))
        worth = _finish_packet(after(at, move), read, hands, sight, table, dice)
        if sums[index] > most:
            most, result = sums[index], worth
        sums[index] += -worth if own else worth
    return result


@compiled
def _try_moves(
    known: Knowledge,
    guesses: Guesses,
    moves: Ints,
    plans: Plans,
    sight: Foresight,
    table: Floats,
    hands: Ints,
    pack: Ints,
    dice: Ints,
    results: Floats,
) -> None:
    dealt, held, own = hands[0], hands[1], known.at.plays % known.players
    for trial in range(len(results)):
        plain = deal_likely(known, guesses, dealt, pack, dice)
        luck = random_bits(dice)
        for index, move in enumerate(moves):
            dice[0] = luck
            for seat in range(known.players):
                held[seat] = dealt[seat]
            held[own] ^= 1 << card_of(move)
            reading = read_on(known.reading | plain, known.at, move, known.players)
            at = after(known.at, move)
            if known.players == 2 and count(known.hand) == PACKET:
                worth = _follow_up(at, reading, move, held, plans, sight, table, dice)
            else:
                worth = _finish_packet(at, reading, held, sight, table, dice)
            results[trial, index] = worth


@compiled
def _try_cut(
    card: int, sight: Foresight, table: Floats, hands: Ints, pack: Ints, dice: Ints, results: Floats
) -> None:
    """The worth of `keep`, then of `table`."""
    # Typed, so that the kernels below are not compiled again for a literal zero.
    reading = len(hands) * 0
    for trial in range(len(results)):
        luck = random_bits(dice)
        for choice in range(2):
            dice[0] = luck
            # The cut card changes places with one other, so the choices differ by little else.
            left = spread(ALL ^ 1 << card, pack)
            three, fourth = draw(pack, left, 3, dice), draw(pack, left - 3, 1, dice)
            held, lying = (fourth, 1 << card) if choice else (1 << card, fourth)
            hands[0] = held | draw(pack, left - 4, PACKET - 1, dice)
            deal_packet(hands[1:], pack, left - 6, dice)
            at = opening(three | lying)
            if must_redeal(at.table):
                spread(ALL, pack)
                at = deal_table(pack, dice)
                deal_packet(hands, pack, PLAYS, dice)
            results[trial, choice] = _finish_packet(at, reading, hands, sight, table, dice)
