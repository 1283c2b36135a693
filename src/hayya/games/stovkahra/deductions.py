"""What the public history of a deal reveals about the cards."""

from collections.abc import Iterator
from functools import lru_cache

from hayya.games.cards import Card, Cards, suit
from hayya.games.stovkahra.rules import CARDS, SEATS, in_order
from hayya.games.stovkahra.tricks import refusals
from hayya.games.stovkahra.view import StovkahraView


def plays(view: StovkahraView) -> Iterator[tuple[int, Cards, Card]]:
    """Each play of this deal, in order: the seat, the trick before it, and the card."""
    finished = ((trick.leader, trick.cards) for trick in view.tricks)
    for leader, cards in [*finished, (view.leader, view.trick)]:
        for place, card in enumerate(cards):
            yield (leader + place) % SEATS, cards[:place], card


def gone(view: StovkahraView) -> Cards:
    """The cards of the finished tricks."""
    return in_order(tuple(card for trick in view.tricks for card in trick.cards))


def dealt_face_up(view: StovkahraView, seat: int) -> Cards:
    shown = {view.dealer: (view.trump_card,), (view.dealer + 1) % SEATS: view.open_cards}
    return shown.get(seat, ())


def ruled_out(view: StovkahraView, seat: int) -> frozenset[Card]:
    """The cards that this seat cannot hold, because one of its plays would have been illegal."""
    trumps, when_void = suit(view.trump_card), view.rules.when_void
    own = ((trick, card) for player, trick, card in plays(view) if player == seat)
    return frozenset().union(*(_forbidding(card, trick, trumps, when_void) for trick, card in own))


@lru_cache(maxsize=4096)
def _forbidding(card: Card, trick: Cards, trumps: str, when_void: str) -> frozenset[Card]:
    """The cards whose holder could not have played this one. One is always enough to forbid it."""
    return frozenset(
        other for other in CARDS if card in refusals((card, other), trick, trumps, when_void)
    )
