"""The last tricks of Stovkahra: where the unseen cards can be, given a view."""

from itertools import combinations

from hayya.games.cards import Cards, rank, team, without
from hayya.games.stovkahra.deductions import dealt_face_up, gone, plays, ruled_out
from hayya.games.stovkahra.rules import CARDS, SEATS
from hayya.games.stovkahra.sheet import StovkahraSheet
from hayya.games.stovkahra.state import StovkahraState
from hayya.games.stovkahra.view import StovkahraView


def _hands(view: StovkahraView, seat: int, unseen: Cards) -> list[Cards]:
    """Every hand that this seat may hold. Not declaring says nothing, since it is optional."""
    if seat == view.seat:
        return [view.hand]
    played = [card for player, _, card in plays(view) if player == seat]
    possible = without(unseen, ruled_out(view, seat))

    def fits(hand: Cards) -> bool:
        dealt = [*hand, *played]
        return all(card in dealt for card in dealt_face_up(view, seat)) and all(
            sum(rank(card) == made.rank for card in dealt) == made.count
            for made in view.declarations
            if made.seat == seat
        )

    return list(filter(fits, combinations(possible, view.hand_sizes[seat])))


def consistent_states(view: StovkahraView) -> list[StovkahraState]:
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
