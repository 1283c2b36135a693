"""What a seat sees and remembers of Chkobba, as text."""

from collections.abc import Iterator

from hayya.adapters.protocol import Memory, spread
from hayya.games.chkobba.notation import write
from hayya.games.chkobba.rules import in_order
from hayya.games.chkobba.view import ChkobbaView


def describe(view: ChkobbaView) -> Iterator[str]:
    if view.cut_card or view.cut:
        yield f"Cut card: {view.cut_card or 'unseen'}, {view.cut or 'to be decided'}"
    yield f"Opening: {spread(in_order(view.opening))}"
    yield f"Plays: {spread(write(play.card, play.takes) for play in view.plays)}"
    yield f"Table: {spread(in_order(view.table))}"
    yield f"Hand: {spread(in_order(view.hand))}"


def recall(memory: Memory[ChkobbaView]) -> str:
    if memory.views is None:
        return "thrown in"
    # The earlier packets have been played, so the moves tell them.
    view = memory.views[1]
    cut = f"cut {view.cut_card}, " if view.cut_card else ""
    return f"{cut}opening {spread(in_order(view.opening))}, hand {spread(in_order(view.hand))}"
