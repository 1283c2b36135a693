"""The theme of a Chkobba decision, from what each of two moves takes and leaves."""

from collections.abc import Callable
from dataclasses import dataclass

from hayya.coach.chkobba.effects import capture_risk, cards_won, table_left
from hayya.games.cards import Cards, Move, rank, suit, without
from hayya.games.chkobba.notation import split
from hayya.games.chkobba.rules import HAYYA, PLAYS, captures
from hayya.games.chkobba.view import ChkobbaView

THEMES = ("sweep", "guard", "sevens", "last-capture", "diamonds", "cards", "set-up", "leave")
# A smaller difference between two risks does not decide the theme.
_NOTABLE_RISK = 0.15


@dataclass(frozen=True, slots=True)
class _Effects:
    won: Cards
    sweeps: bool
    # The chances that the next player can sweep the table, and can take a seven from it.
    sweep_risk: float
    seven_risk: float
    # Whether a card that stays in the hand can capture from what is left, and take the card laid.
    keeps_capture: bool
    sets_up: bool
    lays_diamond: bool

    @property
    def sevens(self) -> int:
        return sum(rank(card) == "7" for card in self.won) + (HAYYA in self.won)

    @property
    def diamonds(self) -> int:
        return sum(suit(card) == "D" for card in self.won) - self.lays_diamond


def _effects(view: ChkobbaView, move: Move) -> _Effects:
    card, takes = split(move)
    left, plays_left = table_left(view, move), PLAYS - len(view.plays) - 1

    def risk(hurts: Callable[[Cards], bool]) -> float:
        return capture_risk(view, left, lambda won, _: hurts(won[1:])) if plays_left else 0.0

    later = [taken for held in without(view.hand, [card]) for taken in captures(held, left)]
    return _Effects(
        won=cards_won(move),
        sweeps=not left and plays_left > 0,
        sweep_risk=risk(lambda taken: plays_left > 1 and len(taken) == len(left)),
        seven_risk=risk(lambda taken: "7" in map(rank, taken)),
        keeps_capture=bool(later),
        sets_up=any(card in taken for taken in later),
        lays_diamond=not takes and suit(card) == "D",
    )


def theme(view: ChkobbaView, best: Move, played: Move) -> str:
    if view.phase == "cut":
        return "sevens" if view.cut_card and rank(view.cut_card) == "7" else "leave"
    good, bad = _effects(view, best), _effects(view, played)
    waits = (bool(bad.won) and not good.won) or good.keeps_capture > bad.keeps_capture
    found = {
        "sweep": good.sweeps > bad.sweeps,
        "guard": bad.sweep_risk - good.sweep_risk >= _NOTABLE_RISK,
        "sevens": good.sevens > bad.sevens or bad.seven_risk - good.seven_risk >= _NOTABLE_RISK,
        "last-capture": not view.stock and waits,
        "diamonds": good.diamonds > bad.diamonds,
        "cards": len(good.won) > len(bad.won),
        "set-up": good.sets_up > bad.sets_up,
    }
    return next((name for name, applies in found.items() if applies), "leave")
