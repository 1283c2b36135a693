"""The last tricks of Stovkahra: where the unseen cards can be, from the facts in view."""

from collections.abc import Iterator
from itertools import combinations

from hayya.games.cards import Card, Cards, rank, suit, team, without
from hayya.games.stovkahra.rules import CARDS, SEATS, in_order
from hayya.games.stovkahra.sheet import StovkahraSheet
from hayya.games.stovkahra.state import StovkahraState
from hayya.games.stovkahra.tricks import refusals
from hayya.games.stovkahra.view import StovkahraView


def gone(view: StovkahraView) -> Cards:
    return in_order(tuple(card for trick in view.tricks for card in trick.cards))


def _plays(view: StovkahraView, seat: int) -> Iterator[tuple[Cards, Card]]:
    """Each card that this seat has played, after the trick as it then lay."""
    tricks = [(trick.leader, trick.cards) for trick in view.tricks]
    for leader, cards in [*tricks, (view.leader, view.trick)]:
        if (place := (seat - leader) % SEATS) < len(cards):
            yield cards[:place], cards[place]


def _hands(view: StovkahraView, seat: int, unseen: Cards) -> list[Cards]:
    """Every hand that this seat may hold. Not declaring says nothing, since it is optional."""
    if seat == view.seat:
        return [view.hand]
    plays, trumps = list(_plays(view, seat)), suit(view.trump_card)
    shown = {view.dealer: (view.trump_card,), (view.dealer + 1) % SEATS: view.open_cards}

    def possible(card: Card) -> bool:
        # Voids and failures to beat alike: holding it would have forbidden a card that was played.
        return not any(
            played in refusals((played, card), trick, trumps, view.rules.when_void)
            for trick, played in plays
        )

    def fits(hand: Cards) -> bool:
        dealt = [*hand, *(card for _, card in plays)]
        return all(card in dealt for card in shown.get(seat, ())) and all(
            sum(rank(card) == made.rank for card in dealt) == made.count
            for made in view.declarations
            if made.seat == seat
        )

    return list(filter(fits, combinations(filter(possible, unseen), view.hand_sizes[seat])))


def fitting(view: StovkahraView) -> list[StovkahraState]:
    unseen = without(CARDS, (*view.hand, *view.trick, *gone(view)))
    deals: list[tuple[Cards, ...]] = [()]
    for seat in range(SEATS):
        hands = _hands(view, seat, unseen)
        deals = [
            (*deal, hand)
            for deal in deals
            for taken in [set().union(*deal)]
            for hand in hands
            if taken.isdisjoint(hand)
        ]
    return [
        StovkahraState(
            view.rules,
            view.dealer,
            scores=view.scores,
            phase="play",
            turn=(view.leader + len(view.trick)) % SEATS,
            hands=deal,
            trump_card=view.trump_card,
            open_cards=view.open_cards,
            declarations=view.declarations,
            done=view.tricks,
            leader=view.leader,
            trick=view.trick,
        )
        for deal in deals
    ]


def theme(best: StovkahraSheet, other: StovkahraSheet, ours: int) -> str:
    def last(sheet: StovkahraSheet, side: int) -> bool:
        return sheet.last_trick is not None and team(sheet.last_trick.winner) == side

    def sevens(sheet: StovkahraSheet, side: int) -> int:
        return sum(seat.bonuses for seat in sheet.seats[side::2]) - 6 * last(sheet, side)

    if sevens(best, ours) > sevens(other, ours):
        return "seven"
    if sevens(best, 1 - ours) < sevens(other, 1 - ours):
        return "spoil"
    return "last" if last(best, ours) and not last(other, ours) else "points"
