"""Chkobba's moves as text, and the rule that a wrong one breaks."""

import re

from hayya.games.cards import CARD_PATTERN, Card, Cards, Move, canonical_card, normalize
from hayya.games.chkobba.rules import RANK_NAMES, VALUE, captures, in_order
from hayya.games.errors import illegal, quote

KEEP: Move = "keep"
TABLE: Move = "table"

_PLAY = re.compile(rf"{CARD_PATTERN}(?::{CARD_PATTERN}(?:[+,]?{CARD_PATTERN})*)?")


def write(card: Card, takes: Cards) -> Move:
    return f"{card}:{'+'.join(takes)}" if takes else card


def split(move: Move) -> tuple[Card, Cards]:
    """The card and what it takes, from a move as `write` spells it."""
    card, _, takes = move.partition(":")
    return card, tuple(takes.split("+")) if takes else ()


def parse_cut(text: str) -> Move:
    word = normalize(text).lower()
    if word not in (KEEP, TABLE):
        raise illegal("must_cut", "First decide on the cut card: keep or table.")
    return word


def parse_play(text: str, hand: Cards, table: Cards) -> Move:
    typed = normalize(text)
    if typed.lower() in (KEEP, TABLE):
        raise illegal("no_cut_card", "There is no cut card to decide on now: play a card.")
    if not _PLAY.fullmatch(typed):
        raise illegal(
            "not_a_move", f"{quote(text)} is not a move. Lay with 5C, or capture with 7D:2S+5H."
        )
    card, *named = (canonical_card(each, RANK_NAMES) for each in re.findall(CARD_PATTERN, typed))
    if card not in hand:
        raise illegal("not_in_hand", f"{card} is not in your hand.", card=card)
    allowed = captures(card, table)
    if named:
        return write(card, _checked(card, tuple(named), table, allowed))
    if len(allowed) > 1:
        moves = ", ".join(write(card, takes) for takes in allowed)
        raise illegal(
            "choose_capture",
            f"{card} must take, and has several captures. Choose one: {moves}.",
            card=card,
            moves=moves,
        )
    return write(card, allowed[0] if allowed else ())


def _checked(card: Card, takes: Cards, table: Cards, allowed: list[Cards]) -> Cards:
    for each in takes:
        if each not in table:
            raise illegal("not_on_table", f"{each} is not on the table.", card=each)
        if takes.count(each) > 1:
            raise illegal("taken_twice", f"{each} can be taken only once.", card=each)
    takes = in_order(takes)
    if takes in allowed:
        return takes
    if allowed and len(allowed[0]) == 1:
        equal = " or ".join(each for (each,) in allowed)
        raise illegal(
            "equal_first",
            f"An equal card is on the table, so {card} must take exactly one: {equal}."
            " No sum is allowed then.",
            card=card,
        )
    total = sum(VALUE[each] for each in takes)
    raise illegal(
        "wrong_sum",
        f"{card} takes cards that add up to {VALUE[card]}, but {'+'.join(takes)} makes {total}.",
        card=card,
        total=str(total),
    )
