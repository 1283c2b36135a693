"""Stovkahra's moves as text."""

import re

from hayya.games.cards import Move, canonical_card, normalize
from hayya.games.errors import illegal, quote
from hayya.games.stovkahra.rules import CARDS, RANK_NAMES, Declaration

PASS: Move = "pass"
ENOUGH: Move = "enough"
ADD: Move = "add"
SUBTRACT: Move = "subtract"
DECLARE = "declare:"

_DECLARATION = re.compile(r"DECLARE:?([0-9])(10|[2-9TJQKA])")


def declare(declaration: Declaration) -> Move:
    return f"{DECLARE}{declaration.count}{declaration.rank}"


def is_declaration(move: Move) -> bool:
    return move.startswith(DECLARE)


def canonical_move(text: str) -> Move:
    """Typed text as the product writes it, whether or not the move is legal."""
    typed = normalize(text)
    if typed.lower() in (PASS, ENOUGH, ADD, SUBTRACT):
        return typed.lower()
    if found := _DECLARATION.fullmatch(typed):
        count, rank = found.groups()
        return f"{DECLARE}{count}{RANK_NAMES.get(rank, rank)}"
    if (card := canonical_card(typed, RANK_NAMES)) in CARDS:
        return card
    raise illegal(
        "not_a_move",
        f"{quote(text)} is not a move. Moves are a card from 7 to A such as AH, declare:3A,"
        " pass, enough, add and subtract.",
    )
