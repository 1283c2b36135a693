"""Chkobba's kernels for the batched environment. Seats count from the first player.

Actions 0 to 39 play that card: it is laid, or makes its first capture. 40 and 41 are `keep` and
`table`. The rest are each card's further captures, in the order of `legal_moves()`.
"""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from hayya.adapters import layout_of
from hayya.bots.bits import lowest_bit, popcount
from hayya.bots.chkobba import engine
from hayya.bots.chkobba.engine import Position
from hayya.bots.chkobba.information_state import CARD_INDEX, decode_move
from hayya.bots.kernel import Floats, Ints, compiled, inlined
from hayya.bots.rng import random_below, random_bits
from hayya.games.cards import Move
from hayya.games.chkobba.notation import KEEP, TABLE
from hayya.games.chkobba.rules import CARDS, PACKET, PLAYS, VALUE, ChkobbaRules
from hayya.games.chkobba.view import ChkobbaView
from hayya.vector.planes import set_time, unpacker, write_cards
from hayya.vector.protocol import Engine, History

# For each value, the most captures that a card has on any table that can arise.
MAX_CAPTURES = (2, 2, 4, 4, 5, 7, 9, 10, 14, 16)
_KEEP, _TABLE = 40, 41
_FURTHER = [(card, at) for card in CARDS for at in range(1, MAX_CAPTURES[VALUE[card] - 1])]
# Each action's card, and the index of its move among that card's.
_MEANINGS = [*((card, 0) for card in CARDS), (CARDS[0], -1), (CARDS[0], -1), *_FURTHER]
_ACTION = {meaning: action for action, meaning in enumerate(_MEANINGS)}
_CARD_OF, _OPTION_OF = np.array([(CARD_INDEX[card], at) for card, at in _MEANINGS]).T.copy()
_SECOND_CAPTURE = np.array([_ACTION[card, 1] for card in CARDS])

# The fields of a row, after the eight of its `Position`. `_DECK_SEED` decides the deal's decks,
# and `_TABLED` has a bit for each of them whose cut card went to the table.
_PLAYS, _DEALER, _DECK_SEED, _REDEALS, _TABLED, _CUT, _OPENING, _DEALT = range(7, 15)
# `_TIMES` has a byte for each card's play, and then one for each card's capture.
_HANDS, _PLAYED, _TIMES, _DECK, _MOVES = 15, 19, 23, 33, 33 + len(CARDS)
_DECK_RNG, _RNG = _MOVES + PLAYS, _MOVES + PLAYS + 1
# Values of `_CUT`. The first three are places in the observation's piece.
_DECIDING, _KEPT, _ON_TABLE, _NO_CUT = range(4)
_PLAYERS, _CUT_KEEP = range(2)

_AT = {name: piece.start for name, piece in layout_of("chkobba").items()}
_AT_SEAT, _AT_DEALER, _AT_TO_MOVE = _AT["seat"], _AT["dealer"], _AT["to_move"]
_AT_HAND, _AT_TABLE, _AT_OPENING = _AT["hand"], _AT["table"], _AT["opening"]
_AT_CUT_CARD, _AT_PILES, _AT_PLAYED_BY = _AT["cut_card"], _AT["piles"], _AT["played_by"]
_AT_TIMES, _AT_CUT = _AT["played_at"], _AT["cut"]
_AT_LAST_CAPTURER, _AT_CHKOBBAS = _AT["last_capturer"], _AT["chkobbas"]
_AT_STOCK, _AT_REDEALS, _AT_RULES = _AT["stock"], _AT["redeals"], _AT["rules"]
_unpack_times = unpacker(8, PLAYS)


@inlined
def _position(row: Ints) -> Position:
    return Position(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7])


@inlined
def _set_position(row: Ints, position: Position) -> None:
    row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7] = position


@compiled
def _shuffle(deck: Ints, rng: Ints) -> None:
    for card in range(40):
        other = random_below(rng, card + 1)
        deck[card] = deck[other]
        deck[other] = card


@inlined
def _take(row: Ints, wanted: int) -> int:
    cards = 0
    for place in range(row[_DEALT], row[_DEALT] + wanted):
        cards |= 1 << row[_DECK + place]
    row[_DEALT] += wanted
    return cards


@inlined
def _deal_packet(row: Ints, players: int) -> None:
    for seat in range(players):
        row[_HANDS + seat] = _take(row, PACKET)


@inlined
def _open(row: Ints, players: int) -> bool:
    """Deal the first packet and the table. False if the hand must be thrown in."""
    table = _take(row, int(row[_CUT] == _ON_TABLE))
    _deal_packet(row, players)
    row[_OPENING] = table = table | _take(row, 4 - popcount(table))
    _set_position(row, engine.opening(table))
    return not engine.must_redeal(table)


@compiled
def _next_deck(row: Ints, options: Ints) -> None:
    """Shuffle and deal, up to the first decision."""
    while True:
        row[:_DEALER] = 0
        row[_OPENING:_DECK] = 0
        _shuffle(row[_DECK:_MOVES], row[_DECK_RNG:])
        row[_CUT] = _DECIDING if options[_CUT_KEEP] else _NO_CUT
        if options[_CUT_KEEP] or _open(row, options[_PLAYERS]):
            return
        row[_REDEALS] += 1


@inlined
def _start(row: Ints, options: Ints) -> None:
    row[_DEALER] = random_below(row[_RNG:], options[_PLAYERS])
    row[_DECK_SEED] = row[_DECK_RNG] = random_bits(row[_RNG:])
    row[_REDEALS] = row[_TABLED] = 0
    _next_deck(row, options)


@compiled
def _deal(rows: Ints, options: Ints) -> None:
    for index in range(len(rows)):
        _start(rows[index], options)


@compiled
def _first_illegal(rows: Ints, options: Ints, actions: Ints) -> int:
    for index, action in enumerate(actions):
        row = rows[index]
        if not 0 <= action < len(_CARD_OF):
            return index
        card, hand = _CARD_OF[action], row[_HANDS + (row[_PLAYS] & options[_PLAYERS] - 1)]
        if row[_CUT] == _DECIDING:
            if _OPTION_OF[action] >= 0:
                return index
        elif (
            not 0
            <= _OPTION_OF[action]
            < (hand >> card & 1) * engine.move_count(_position(row), card)
        ):
            return index
    return -1


@inlined
def _log_play(row: Ints, seat: int, card: int, takes: int) -> None:
    row[_MOVES + row[_PLAYS]] = card << 40 | takes
    row[_HANDS + seat] ^= 1 << card
    row[_PLAYED + seat] |= 1 << card
    won = takes | 1 << card if takes else 0
    set_time(row, _TIMES, card, row[_PLAYS] + 1)
    while won:
        set_time(row, _TIMES, 40 + lowest_bit(won), row[_PLAYS] + 1)
        won &= won - 1


@compiled
def _play(
    rows: Ints, options: Ints, actions: Ints, rewards: Floats, done: NDArray[np.bool_]
) -> None:
    players = options[_PLAYERS]
    for index, action in enumerate(actions):
        row = rows[index]
        if row[_CUT] == _DECIDING:
            row[_CUT] = _KEPT if action == _KEEP else _ON_TABLE
            row[_TABLED] |= (action - _KEEP) << row[_REDEALS]
            if not _open(row, players):
                row[_REDEALS] += 1
                _next_deck(row, options)
            continue
        position, card = _position(row), _CARD_OF[action]
        takes = engine.capture(position, card, _OPTION_OF[action])
        _log_play(row, position.plays & players - 1, card, takes)
        position = engine.play(position, card, takes)
        _set_position(row, position)
        if position.plays == PLAYS:
            first, other = engine.points(position)
            for seat in range(players):
                rewards[index, seat] = first - other if (seat ^ row[_DEALER]) & 1 else other - first
            done[index] = True
            _start(row, options)
        elif not row[_HANDS + players - 1]:
            _deal_packet(row, players)


@inlined
def _encode(row: Ints, seat: int, players: int, numbers: Floats) -> None:
    position, cut, team = _position(row), row[_CUT], seat & 1
    numbers[_AT_DEALER + players - 1 - seat] = numbers[_AT_TO_MOVE] = 1
    sees_cut_card = cut == _ON_TABLE or (cut != _NO_CUT and seat == 0)
    write_cards(numbers, _AT_HAND, 40, row[_HANDS + seat])
    write_cards(numbers, _AT_TABLE, 40, position.table)
    write_cards(numbers, _AT_OPENING, 40, row[_OPENING])
    write_cards(numbers, _AT_CUT_CARD, 40, 1 << row[_DECK] if sees_cut_card else 0)
    write_cards(numbers, _AT_PILES + 40 * team, 40, position.pile)
    write_cards(numbers, _AT_PILES + 40 * (1 - team), 40, position.other_pile)
    for after in range(4):
        played = row[_PLAYED + (seat + after & players - 1)] if after < players else 0
        write_cards(numbers, _AT_PLAYED_BY + 40 * after, 40, played)
    for field in range(_DECK - _TIMES):
        _unpack_times(numbers, _AT_TIMES + 8 * field, row[_TIMES + field])
    if cut != _NO_CUT:
        numbers[_AT_CUT + cut] = 1
    if position.pile | position.other_pile:
        numbers[_AT_LAST_CAPTURER + (position.last_capturer ^ team)] = 1
    numbers[_AT_CHKOBBAS + team] = position.chkobbas / (PLAYS // 2)
    numbers[_AT_CHKOBBAS + 1 - team] = position.other_chkobbas / (PLAYS // 2)
    numbers[_AT_STOCK] = (40 - row[_DEALT]) / 40
    numbers[_AT_REDEALS] = row[_REDEALS] / 100


@compiled
def _observe(
    rows: Ints,
    options: Ints,
    rules: Floats,
    observations: Floats,
    masks: NDArray[np.bool_],
    to_move: Ints,
) -> None:
    players = options[_PLAYERS]
    for index in range(len(rows)):
        row, numbers, mask = rows[index], observations[index], masks[index]
        seat = row[_PLAYS] & players - 1
        to_move[index] = row[_DEALER] + 1 + seat & players - 1
        # The pieces before and after those of the cards start from zero.
        write_cards(numbers, 0, 16, 0)
        write_cards(numbers, len(numbers) - 16, 16, 0)
        numbers[_AT_SEAT + to_move[index]] = 1
        _encode(row, seat, players, numbers)
        for option in range(len(rules)):
            numbers[_AT_RULES + option] = rules[option]
        mask[_KEEP] = mask[_TABLE] = row[_CUT] == _DECIDING
        hand = row[_HANDS + seat]
        while hand:
            card = lowest_bit(hand)
            hand &= hand - 1
            mask[card] = True
            for further in range(engine.move_count(_position(row), card) - 1):
                mask[_SECOND_CAPTURE[card] + further] = True


def _history(row: Ints, rules: ChkobbaRules) -> History:
    rng, deck, decks = row[[_DECK_SEED]], np.zeros(len(CARDS), np.int64), []
    for _ in range(row[_REDEALS] + 1):
        _shuffle(deck, rng)
        decks.append(tuple(CARDS[card] for card in deck))
    answered = len(decks) - (row[_CUT] == _DECIDING) if rules.cut_keep else 0
    cuts = [TABLE if row[_TABLED] >> number & 1 else KEEP for number in range(answered)]
    plays = map(decode_move, row[_MOVES : _MOVES + row[_PLAYS]].tolist())
    return History(int(row[_DEALER]), decks, [*cuts, *plays])


def _actions_of(view: ChkobbaView) -> dict[int, Move]:
    if view.phase == "cut":
        return dict(zip((_KEEP, _TABLE), view.moves, strict=False))
    actions, earlier = {}, Counter[str]()
    for choice in view.choices:
        actions[_ACTION[choice.card, earlier[choice.card]]] = choice.move
        earlier[choice.card] += 1
    return actions


ENGINE = Engine(
    row_length=_RNG + 1,
    action_count=len(_MEANINGS),
    options=lambda rules: np.array([rules.players, rules.cut_keep], np.int64),
    deal=_deal,
    play=_play,
    observe=_observe,
    first_illegal=_first_illegal,
    history=_history,
    actions_of=_actions_of,
)
