"""What a Stovkahra move does. "Sure" means true in every deal consistent with the view."""

from collections.abc import Iterator

from hayya.bots.stovkahra.match_equity import pending_settlements
from hayya.coach.wording import percent, reason
from hayya.games.cards import Card, Cards, Move, rank, suit, team, without
from hayya.games.errors import Reason
from hayya.games.stovkahra.deductions import dealt_face_up, gone, ruled_out
from hayya.games.stovkahra.notation import ADD, ENOUGH, PASS, declare
from hayya.games.stovkahra.rules import CARDS, HUNDRED, POINTS, RANK_INDEX, SEATS
from hayya.games.stovkahra.tricks import beats, best_card, bonus
from hayya.games.stovkahra.view import StovkahraView

_FIFTY = HUNDRED // 2
# From this score on, a team is near enough to winning for the second matchstick to matter.
_NEAR_WIN = 70


def explain(view: StovkahraView, move: Move, alternative: Move) -> list[Reason]:
    assert view.seat is not None
    ours, theirs = view.scores[team(view.seat)], view.scores[1 - team(view.seat)]
    if view.phase == "settle":
        chances = pending_settlements(view)
        if chances[move] == 1:
            return [reason("add_wins")]
        code = "add_better" if move == ADD else "subtract_better"
        return [reason(code, percent=percent(chances[move]), other=percent(chances[alternative]))]
    if move == ENOUGH:
        double = [reason("enough_double", points=theirs)] if theirs < _FIFTY else []
        return [reason("enough_wins", points=ours), *double]
    warning = [found] if (found := caution(view, alternative)) else []
    if move == PASS:
        return [*warning, reason("nothing_to_declare")]
    if view.phase == "declare":
        points = next(each.points for each in view.combinations if declare(each) == move)
        hundred = [reason("declare_hundred", points=ours + points)] * (ours + points >= HUNDRED)
        return [reason("declare", points=points), *hundred, *warning]
    deductions = _Deductions(view, view.seat)
    if alternative in (ENOUGH, move):
        only = [reason("only_card")] if len(view.moves) == 2 else []
        return [*warning, *only, *deductions.effects(move)]
    mine, shared = list(deductions.effects(move)), list(deductions.effects(alternative))
    # What the other card does as well explains little, so it comes last.
    own = [each for each in mine if each not in shared]
    return [
        *own,
        *deductions.cards_saved(move, alternative),
        *(each for each in mine if each in shared),
    ]


def advantages(view: StovkahraView, move: Move, alternative: Move) -> list[Reason]:
    assert view.seat is not None
    if warning := caution(view, alternative):
        return [warning]
    reasons = explain(view, move, alternative)
    if view.phase != "play" or move == ENOUGH:
        return [each for each in reasons if each.code != "nothing_to_declare"]
    if alternative == ENOUGH:
        return []
    shared = {each.code: each for each in _Deductions(view, view.seat).effects(alternative)}
    is_safe_anyway = not shared.keys().isdisjoint(("sure_trick", "takes_trick", "feeds_partner"))

    def is_advantage(code: str) -> bool:
        if code in ("feeds_partner", "backs_partner", "takes_trick"):
            secures = code != "backs_partner" and not is_safe_anyway
            return secures or POINTS[move] > POINTS[alternative]
        return code not in shared and not (is_safe_anyway and code in ("sure_trick", "top_of_suit"))

    return [each for each in reasons if is_advantage(each.code)]


def caution(view: StovkahraView, move: Move) -> Reason | None:
    assert view.seat is not None
    ours = view.scores[team(view.seat)]
    return reason("not_enough", points=ours) if move == ENOUGH and ours < HUNDRED else None


class _Deductions:
    """What one seat can work out for certain, on its turn to play."""

    def __init__(self, view: StovkahraView, seat: int) -> None:
        self.view, self.seat, self.trumps = view, seat, suit(view.trump_card)
        self.out = without(CARDS, [*view.hand, *view.trick, *gone(view)])
        self.shown = {card: each for each in range(SEATS) for card in dealt_face_up(view, each)}
        self.possible = [
            [
                card
                for card in without(self.out, ruled_out(view, each))
                if self.shown.get(card, each) == each
            ]
            for each in range(SEATS)
        ]
        self.later = [(seat + step) % SEATS for step in range(1, SEATS - len(view.trick))]

    def _may_beat(self, seat: int, trick: Cards) -> bool:
        best, led = best_card(trick, self.trumps), suit(trick[0])
        cards = self.possible[seat]
        if any(suit(card) == led and card in self.shown for card in cards):
            cards = [card for card in cards if suit(card) == led]
        return any(beats(card, best, self.trumps) for card in cards)

    def _holder(self, trick: Cards) -> int:
        return (self.view.leader + trick.index(best_card(trick, self.trumps))) % SEATS

    def _higher(self, card: Card) -> list[Card]:
        return [
            it for it in self.out if suit(it) == suit(card) and RANK_INDEX[it] > RANK_INDEX[card]
        ]

    def _lacks(self, seat: int, lacked: str) -> bool:
        return lacked not in map(suit, self.possible[seat])

    def effects(self, card: Card) -> Iterator[Reason]:
        """The effects of playing this card, the most important first."""
        view, us = self.view, team(self.seat)
        trick, number = (*view.trick, card), len(view.tricks) + 1
        holder = self._holder(trick)
        threats = [seat for seat in self.later if self._may_beat(seat, trick)]
        sure = team(holder) == us and all(team(seat) == us for seat in threats)
        by_seven = rank(best_card(trick, self.trumps)) == "7"
        least = sum(POINTS[each] for each in trick) + bonus(number, by_seven and not threats)
        if sure:
            yield from self._milestones(least)
        if holder == self.seat and by_seven and not threats:
            yield reason("seven_wins", points=bonus(number, True))
        elif holder == self.seat and by_seven and suit(card) == self.trumps and view.trick:
            yield reason("seven_may_win", points=bonus(number, True))
        if holder == self.seat and view.trick and team(self._holder(view.trick)) != us:
            beaten = best_card(view.trick, self.trumps)
            if rank(beaten) == "7" and suit(beaten) == self.trumps:
                yield reason("stops_seven", card=beaten, points=bonus(number, True))
        if holder == self.seat and sure:
            yield reason("sure_trick") if self.later else reason("takes_trick", points=least)
        elif team(holder) == us and holder != self.seat and POINTS[card]:
            yield reason("feeds_partner" if sure else "backs_partner", points=POINTS[card])
        elif holder == self.seat and suit(card) != self.trumps and not self._higher(card):
            yield reason("top_of_suit")
        if not view.trick:
            yield from self._leads(card)
        rest = [suit(each) for each in without(view.hand, [card])]
        if suit(card) not in rest and self.trumps in rest and suit(card) in map(suit, self.out):
            yield reason("makes_void", suit=suit(card))

    def _milestones(self, least: int) -> Iterator[Reason]:
        view, us = self.view, team(self.seat)
        ours, theirs = view.scores[us], view.scores[1 - us]
        if ours < HUNDRED <= ours + least:
            yield reason("reaches_hundred")
        elif ours < _FIFTY <= ours + least and theirs >= _NEAR_WIN:
            yield reason("reaches_fifty")
        lying = sum(POINTS[card] for card in view.trick)
        if theirs < _FIFTY <= theirs + lying and ours >= _NEAR_WIN:
            yield reason("keeps_under_fifty")

    def _leads(self, card: Card) -> Iterator[Reason]:
        led, (left, partner, right) = suit(card), self.later
        may_trump = [seat for seat in self.later if not self._lacks(seat, self.trumps)]
        if led == self.trumps and (left in may_trump or right in may_trump):
            yield reason("draws_trumps", count=sum(suit(each) == led for each in self.out))
        void = [seat for seat in may_trump if self._lacks(seat, led)]
        if partner in void:
            yield reason("partner_may_trump", suit=led)
        if (left in void or right in void) and self.view.rules.when_void != "free":
            yield reason("forces_trump", suit=led)
        if len(higher := self._higher(card)) == 1 and led == self.trumps:
            yield reason("forces_higher", card=higher[0])

    def cards_saved(self, card: Card, alternative: Card) -> Iterator[Reason]:
        """What is gained by not playing the alternative card now."""
        tricks = [(*self.view.trick, each) for each in (card, alternative)]
        theirs = all(team(self._holder(trick)) != team(self.seat) for trick in tricks)
        if theirs and POINTS[alternative] > POINTS[card]:
            yield reason("gives_less", card=alternative)
        if rank(alternative) == "7" and suit(alternative) == self.trumps:
            yield reason("saves_seven", card=alternative)
        elif not self._higher(alternative) and (self._higher(card) or theirs):
            yield reason("keeps_top", card=alternative)
        elif suit(alternative) == self.trumps != suit(card):
            yield reason("keeps_trump", card=alternative)
