"""Stovkahra in words."""

from collections.abc import Iterator

from hayya.games.cards import Move, suit, team
from hayya.games.commentary import Commentary, Names, score, side
from hayya.games.stovkahra.rules import CARDS, SEATS
from hayya.games.stovkahra.sheet import StovkahraSheet
from hayya.games.stovkahra.tricks import finish
from hayya.games.stovkahra.view import StovkahraView


def _dealt(view: StovkahraView) -> str | None:
    fresh = view.phase == "declare" and view.to_move == view.leader and not view.declarations
    return f"Trump card: {view.trump_card}" if fresh else None


def _remark(before: StovkahraView, move: Move, after: StovkahraView, names: Names) -> str | None:
    if len(after.declarations) > len(before.declarations):
        return f"{after.declarations[-1].points} points"
    if len(before.trick) < SEATS - 1 or move not in CARDS:
        return None
    number, trumps = len(before.tricks) + 1, suit(before.trump_card)
    trick = finish(number, before.leader, (*before.trick, move), trumps)
    bonus = f" + {trick.bonus}" if trick.bonus else ""
    return f"trick to {names[trick.winner]}: {trick.card_points}{bonus} points"


def _sheet(sheet: StovkahraSheet, names: Names) -> Iterator[str]:
    outcome = sheet.outcome
    if outcome and outcome.settled:
        return  # This sheet was shown when the game ended.
    yield f"Points {score(sheet.points)}, score {score(sheet.scores)}"
    if outcome:
        if outcome.caller is not None and team(outcome.caller) != outcome.winner:
            yield f"{names[outcome.caller]} called with less than 100"
        sticks = "1 matchstick" if outcome.earned == 1 else "2 matchsticks"
        yield f"Game to {side(names, outcome.winner)}, for {sticks}"


COMMENTARY = Commentary(_dealt, _remark, _sheet)
