"""Stovkahra's kernels for the batched environment. Seats count from the first player.

The actions are the adapters' first 45: the cards, the declarations and `pass`.
"""

import numpy as np
from numpy.typing import NDArray

from hayya.adapters import action_of, layout_of, move_of
from hayya.bots.bits import lowest_bit, popcount
from hayya.bots.kernel import Floats, Ints, compiled, inlined
from hayya.bots.rng import random_below
from hayya.bots.stovkahra import engine, position
from hayya.bots.stovkahra.engine import PACK, SEVENS
from hayya.bots.stovkahra.position import HAND, PLAYED, RULE, SCORE, TRICK, TURN
from hayya.games.cards import Move
from hayya.games.stovkahra.notation import PASS
from hayya.games.stovkahra.rules import CARDS, HUNDRED, RANKS, SEATS, StovkahraRules
from hayya.games.stovkahra.view import StovkahraView
from hayya.vector.planes import set_time, unpacker, write_cards
from hayya.vector.protocol import Engine, History

_DECLARE, _PASS = len(CARDS), action_of("stovkahra", PASS)
# The rank of each pair of declarations, of three and of four.
_DECLARED_RANKS = np.array(
    [RANKS.index(move_of("stovkahra", action)[-1]) for action in range(_DECLARE, _PASS, 2)]
)

# The fields of a row, after those of its position. `_ROTATION` turns the engine's card numbers into
# the adapters', `_DECLARED` has a bit for each rank, and a move is 64 * seat + action.
_DEALER, _ROTATION, _PASSES, _DECLARED, _FIRST_TO_HUNDRED, _MOVE_COUNT, _PILES = range(
    position.LENGTH, position.LENGTH + 7
)
# `_TIMES` has a byte for each card's play.
_PLAYED_BY, _TIMES, _DECK = _PILES + 2, _PILES + 6, _PILES + 10
_MOVES = _DECK + len(CARDS)
_RNG = _MOVES + len(_DECLARED_RANKS) + SEATS + len(CARDS)
# The options are `when_void`, then the points of each declaration.
_WHEN_VOID, _POINTS = range(2)

_AT = {name: piece.start for name, piece in layout_of("stovkahra").items()}
_AT_SEAT, _AT_DEALER, _AT_TO_MOVE = _AT["seat"], _AT["dealer"], _AT["to_move"]
_AT_HAND, _AT_OPEN_CARDS, _AT_TRUMP_CARD = _AT["hand"], _AT["open_cards"], _AT["trump_card"]
_AT_TRUMPS, _AT_TRICK, _AT_LEADER = _AT["trumps"], _AT["trick"], _AT["leader"]
_AT_PILES, _AT_PLAYED_BY, _AT_PLAYED_AT = _AT["piles"], _AT["played_by"], _AT["played_at"]
_AT_DECLARED, _AT_DECLARED_AT, _AT_PHASE = _AT["declared"], _AT["declared_at"], _AT["phase"]
_AT_SCORES, _AT_FIRST_TO_HUNDRED, _AT_RULES = _AT["scores"], _AT["first_to_hundred"], _AT["rules"]
_unpack_times = unpacker(8, len(CARDS))


@compiled
def _start(row: Ints, options: Ints) -> None:
    deck, rng = row[_DECK:_MOVES], row[_RNG:]
    row[:_DECK] = 0
    for card in range(32):
        deck[card] = 1 << card
    engine.shuffle(deck, rng)
    for seat in range(SEATS):
        row[HAND + seat] = engine.dealt_to(deck, seat)
    row[RULE], row[_DEALER] = options[_WHEN_VOID], random_below(rng, SEATS)
    row[_ROTATION], row[_FIRST_TO_HUNDRED] = lowest_bit(deck[31]) + 8 & 24, -1


@compiled
def _deal(rows: Ints, options: Ints) -> None:
    for index in range(len(rows)):
        _start(rows[index], options)


@inlined
def _unrotated(row: Ints, cards: int) -> int:
    shifted: int = cards << row[_ROTATION]
    return (shifted | shifted >> 32) & PACK


@inlined
def _legal_actions(row: Ints) -> int:
    """A bit for each."""
    if row[_PASSES] == SEATS:
        return _unrotated(row, position.playable(row))
    actions = 1 << _PASS
    for kind, rank_index in enumerate(_DECLARED_RANKS):
        held = popcount(row[HAND + row[TURN]] & SEVENS << rank_index)
        if held >= 3 and not row[_DECLARED] >> kind & 1:
            actions |= 1 << _DECLARE + 2 * kind + held - 3
    return actions


@compiled
def _first_illegal(rows: Ints, options: Ints, actions: Ints) -> int:
    for index, action in enumerate(actions):
        if not (0 <= action <= _PASS and _legal_actions(rows[index]) >> action & 1):
            return index
    return -1


@compiled
def _play(
    rows: Ints, options: Ints, actions: Ints, rewards: Floats, done: NDArray[np.bool_]
) -> None:
    for index, action in enumerate(actions):
        row = rows[index]
        row[_MOVES + row[_MOVE_COUNT]] = action + 64 * row[TURN]
        row[_MOVE_COUNT] += 1
        if action < _DECLARE:
            row[_PLAYED_BY + row[TURN]] |= 1 << action
            set_time(row, _TIMES, action, popcount(row[PLAYED]) + 1)
            position.play(row, action - row[_ROTATION] & 31)
            if row[TRICK] == engine.NO_TRICK:
                row[_PILES + (row[TURN] & 1)] = row[PLAYED] ^ row[_PILES + (~row[TURN] & 1)]
        elif action < _PASS:
            row[_DECLARED] |= 1 << (action - _DECLARE >> 1)
            row[SCORE + (row[TURN] & 1)] += options[_POINTS + action - _DECLARE]
        else:
            row[_PASSES] += 1
            row[TURN] = row[_PASSES] & 3
        # Whoever has just scored is to move.
        if row[_FIRST_TO_HUNDRED] < 0 and row[SCORE + (row[TURN] & 1)] >= HUNDRED:
            row[_FIRST_TO_HUNDRED] = row[TURN] & 1
        if row[PLAYED] == PACK:
            for seat in range(SEATS):
                rewards[index, seat] = position.lead_of(row, seat - row[_DEALER] - 1)
            done[index] = True
            _start(row, options)


@inlined
def _encode_declarations(row: Ints, numbers: Floats) -> None:
    number = 0
    for move in row[_MOVES : _MOVES + row[_PASSES] + popcount(row[_DECLARED])]:
        action, seat = move & 63, (move >> 6) - row[TURN] & 3
        if action != _PASS:
            number += 1
            numbers[_AT_DECLARED + (_PASS - _DECLARE) * seat + action - _DECLARE] = 1
            numbers[_AT_DECLARED_AT + (action - _DECLARE >> 1)] = number / 6


@inlined
def _encode(row: Ints, numbers: Floats) -> None:
    seat, trump_card, is_playing = row[TURN], lowest_bit(row[_DECK + 31]), row[_PASSES] == SEATS
    numbers[_AT_DEALER + 3 - seat] = numbers[_AT_TO_MOVE] = 1
    write_cards(numbers, _AT_HAND, 32, _unrotated(row, row[HAND + seat]))
    write_cards(numbers, _AT_OPEN_CARDS, 32, row[_DECK] | row[_DECK + 1] | row[_DECK + 2])
    numbers[_AT_TRUMP_CARD + trump_card] = numbers[_AT_TRUMPS + (trump_card >> 3)] = 1
    write_cards(numbers, _AT_TRICK, 32, _unrotated(row, row[TRICK] & PACK))
    numbers[_AT_LEADER + (-(engine.trick_size(row[TRICK]) if is_playing else seat) & 3)] = 1
    for after in range(SEATS):
        write_cards(numbers, _AT_PLAYED_BY + 32 * after, 32, row[_PLAYED_BY + (seat + after & 3)])
    for field in range(_DECK - _TIMES):
        _unpack_times(numbers, _AT_PLAYED_AT + 8 * field, row[_TIMES + field])
    _encode_declarations(row, numbers)
    numbers[_AT_PHASE + is_playing] = 1
    for team in range(2):
        side = team ^ seat & 1
        write_cards(numbers, _AT_PILES + 32 * side, 32, _unrotated(row, row[_PILES + team]))
        numbers[_AT_SCORES + side] = row[SCORE + team] / 500
        numbers[_AT_FIRST_TO_HUNDRED + side] = row[_FIRST_TO_HUNDRED] == team


@compiled
def _observe(
    rows: Ints,
    options: Ints,
    rules: Floats,
    observations: Floats,
    masks: NDArray[np.bool_],
    to_move: Ints,
) -> None:
    for index in range(len(rows)):
        row, numbers = rows[index], observations[index]
        to_move[index] = row[_DEALER] + 1 + row[TURN] & 3
        numbers[:] = 0
        numbers[_AT_SEAT + to_move[index]] = 1
        _encode(row, numbers)
        for option in range(len(rules)):
            numbers[_AT_RULES + option] = rules[option]
        actions = _legal_actions(row)
        while actions:
            masks[index, lowest_bit(actions)] = True
            actions &= actions - 1


def _options(rules: StovkahraRules) -> Ints:
    points = engine.combination_points(rules.combinations)[_DECLARED_RANKS, 3:]
    return np.array([engine.WHEN_VOID.index(rules.when_void), *points.ravel()], np.int64)


def _history(row: Ints, rules: StovkahraRules) -> History:
    deck = tuple(CARDS[card.bit_length() - 1] for card in row[_DECK:_MOVES].tolist())
    actions = row[_MOVES : _MOVES + row[_MOVE_COUNT]] & 63
    return History(int(row[_DEALER]), [deck], [move_of("stovkahra", each) for each in actions])


def _actions_of(view: StovkahraView) -> dict[int, Move]:
    actions = {action_of("stovkahra", move): move for move in view.moves}
    return {action: move for action, move in actions.items() if action <= _PASS}


ENGINE = Engine(
    row_length=_RNG + 1,
    action_count=_PASS + 1,
    options=_options,
    deal=_deal,
    play=_play,
    observe=_observe,
    first_illegal=_first_illegal,
    history=_history,
    actions_of=_actions_of,
)
