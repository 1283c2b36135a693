"""Chkobba in words."""

from collections.abc import Iterator

from hayya.games.cards import Move
from hayya.games.chkobba.count import ChkobbaSheet
from hayya.games.chkobba.rules import PACKET
from hayya.games.chkobba.view import ChkobbaView
from hayya.games.commentary import Commentary, Names, score, side


def _dealt(view: ChkobbaView) -> str | None:
    if set(view.hand_sizes) != {PACKET}:
        return None
    again = " (dealt again: three of a value lay open)" if view.redeals and not view.plays else ""
    return f"Table: {' '.join(view.table) or 'empty'}{again}"


def _remark(before: ChkobbaView, move: Move, after: ChkobbaView, names: Names) -> str | None:
    return "chkobba!" if after.plays and after.plays[-1].chkobba else None


def _sheet(sheet: ChkobbaSheet, names: Names) -> Iterator[str]:
    tally = sheet.tally
    if sheet.leftovers:
        yield f"Leftovers {' '.join(sheet.leftovers)} to {side(names, sheet.leftovers_to)}"
    yield f"Karta: {side(names, sheet.karta)} (cards {score(tally.cards)})"
    yield f"Dinari: {side(names, sheet.dinari)} (diamonds {score(tally.diamonds)})"
    counts = f"sevens {score(tally.sevens)}, sixes {score(tally.sixes)}"
    yield f"Barmila: {side(names, sheet.barmila)} ({counts})"
    yield f"Hayya: {side(names, tally.hayya)}"
    yield f"Chkobbas: {score(tally.chkobbas)}"
    yield f"Points {score(sheet.points)}, score {score(sheet.scores)}"


COMMENTARY = Commentary(_dealt, _remark, _sheet)
