"""What a seat sees and remembers of Chkobba, as text."""

from collections.abc import Iterator

from hayya.adapters.protocol import join_cards
from hayya.games.chkobba.notation import write
from hayya.games.chkobba.rules import in_order
from hayya.games.chkobba.view import ChkobbaView
from hayya.sampling.history import DeckHistory


def describe(view: ChkobbaView) -> Iterator[str]:
    if view.cut_card or view.cut:
        yield f"Cut card: {view.cut_card or 'unseen'}, {view.cut or 'to be decided'}"
    yield f"Opening: {join_cards(in_order(view.opening))}"
    yield f"Plays: {join_cards(write(play.card, play.takes) for play in view.plays)}"
    yield f"Table: {join_cards(in_order(view.table))}"
    yield f"Hand: {join_cards(in_order(view.hand))}"


def describe_history(history: DeckHistory[ChkobbaView]) -> str:
    if history.views is None:
        return "thrown in"
    # The earlier packets have been played, so the moves list their cards.
    view = history.views[1]
    cut = f"cut {view.cut_card}, " if view.cut_card else ""
    return (
        f"{cut}opening {join_cards(in_order(view.opening))}, hand {join_cards(in_order(view.hand))}"
    )
