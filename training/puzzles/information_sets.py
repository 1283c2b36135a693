"""Every deal that fits a view, near the end of a deal."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from typing import Any

from hayya.games.cards import Cards, rank, without
from hayya.games.chkobba.state import ChkobbaState
from hayya.games.chkobba.view import ChkobbaView, unseen
from hayya.games.stovkahra.deductions import dealt_face_up, gone, plays, ruled_out
from hayya.games.stovkahra.rules import CARDS, SEATS
from hayya.games.stovkahra.state import StovkahraState
from hayya.games.stovkahra.view import StovkahraView


@lru_cache(maxsize=64)
def consistent_states(view: Any) -> list[Any]:
    return _chkobba_states(view) if view.game == "chkobba" else _stovkahra_states(view)


def _chkobba_states(view: ChkobbaView) -> list[ChkobbaState]:
    """In the last packet for two, the unseen cards are the other hand."""
    assert (view.rules.players, view.stock) == (2, 0)
    hands = (view.hand, unseen(view)) if view.seat == 0 else (unseen(view), view.hand)
    return [
        ChkobbaState(
            view.rules, view.dealer, phase="play", hands=hands, table=view.table, plays=view.plays
        )
    ]


def _hands(view: StovkahraView, seat: int, hidden: Cards) -> list[Cards]:
    """Every hand that this seat may hold. Not declaring says nothing, since it is optional."""
    if seat == view.seat:
        return [view.hand]
    played = [card for player, _, card in plays(view) if player == seat]
    possible = without(hidden, ruled_out(view, seat))

    def fits(hand: Cards) -> bool:
        dealt = [*hand, *played]
        return all(card in dealt for card in dealt_face_up(view, seat)) and all(
            sum(rank(card) == made.rank for card in dealt) == made.count
            for made in view.declarations
            if made.seat == seat
        )

    return list(filter(fits, combinations(possible, view.hand_sizes[seat])))


def _stovkahra_states(view: StovkahraView) -> list[StovkahraState]:
    hidden = without(CARDS, (*view.hand, *view.trick, *gone(view)))
    deals: list[tuple[Cards, ...]] = [()]
    for seat in range(SEATS):
        hands = _hands(view, seat, hidden)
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
            earlier_scores=view.earlier_scores,
            first_to_hundred=view.first_to_hundred,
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


def most_deals(view: StovkahraView) -> int:
    """A quick upper bound on the number of deals that fit, which ignores declarations."""
    others = [seat for seat in range(SEATS) if seat != view.seat]
    shown = {card: seat for seat in others for card in dealt_face_up(view, seat)}
    impossible = [ruled_out(view, seat) for seat in others]
    ways = Counter([tuple(view.hand_sizes[seat] for seat in others)])
    for card in without(CARDS, (*view.hand, *view.trick, *gone(view))):
        before, ways = ways, Counter()
        for at, seat in enumerate(others):
            if card not in impossible[at] and shown.get(card, seat) == seat:
                for room, count in before.items():
                    if room[at]:
                        ways[(*room[:at], room[at] - 1, *room[at + 1 :])] += count
    return ways.total()
