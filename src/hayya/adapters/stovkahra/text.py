"""What a seat sees and remembers of Stovkahra, as text."""

from collections.abc import Iterator

from hayya.adapters.protocol import join_cards
from hayya.games.commentary import score
from hayya.games.stovkahra.rules import in_order
from hayya.games.stovkahra.view import StovkahraView
from hayya.sampling.history import DeckHistory


def describe(view: StovkahraView) -> Iterator[str]:
    yield f"Phase: {view.phase}"
    if view.rules.matchsticks:
        yield f"Matchsticks: {score(view.matchsticks)}"
    if view.phase == "settle" and view.last_sheet and view.last_sheet.outcome:
        yield f"Earned: {view.last_sheet.outcome.earned}"
    yield f"Trump card: {view.trump_card}"
    yield f"Open cards: {join_cards(in_order(view.open_cards))}"
    for each in view.declarations:
        yield f"Seat {each.seat} declared {each.count}{each.rank}"
    for trick in view.tricks:
        yield f"Seat {trick.leader} led {join_cards(trick.cards)}, won by seat {trick.winner}"
    yield f"Trick: {join_cards(view.trick)}"
    yield f"Hand: {join_cards(in_order(view.hand))}"


def describe_history(history: DeckHistory[StovkahraView]) -> str:
    assert history.views is not None
    view = history.views[0]
    shown, hand = view.open_cards, view.hand
    # The order in which cards were dealt is informative only for a gathered pack.
    if not history.pack.tricks:
        shown, hand = in_order(shown), in_order(hand)
    return f"trump {view.trump_card}, open {join_cards(shown)}, hand {join_cards(hand)}"
