"""What may be played to a trick, who wins it, and what it scores."""

from dataclasses import dataclass

from hayya.games.cards import SUIT_NAMES, Card, Cards, rank, suit
from hayya.games.errors import Reason
from hayya.games.stovkahra.rules import POINTS, RANK_INDEX, SEATS, TRICKS


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick. Its cards are in playing order, the leader's first."""

    leader: int
    cards: Cards
    winner: int
    card_points: int
    bonus: int
    by_seven: bool


def beats(card: Card, best: Card, trumps: str) -> bool:
    if suit(card) == suit(best):
        return RANK_INDEX[card] > RANK_INDEX[best]
    return suit(card) == trumps


def best_card(trick: Cards, trumps: str) -> Card:
    best = trick[0]
    for card in trick[1:]:
        if beats(card, best, trumps):
            best = card
    return best


def refusals(hand: Cards, trick: Cards, trumps: str, when_void: str) -> dict[Card, Reason]:
    """The cards of this hand that may not be played, each with the duty that forbids it."""
    if not trick:
        return {}
    led, best = suit(trick[0]), best_card(trick, trumps)
    if due := [card for card in hand if suit(card) == led]:
        wrong_suit = Reason("must_follow", f"You must follow {SUIT_NAMES[led]}.", {"suit": led})
        too_low = Reason("must_beat", f"You must beat {best}, since you can.", {"card": best})
        must_beat = True
    elif when_void != "free" and (due := [card for card in hand if suit(card) == trumps]):
        message = f"You have no {SUIT_NAMES[led]}, so you must trump ({SUIT_NAMES[trumps]})."
        wrong_suit = Reason("must_trump", message, {"suit": led, "trumps": trumps})
        too_low = Reason("must_overtrump", f"You must overtrump {best}.", {"card": best})
        must_beat = when_void == "overtrump"
    else:
        return {}
    higher = [card for card in due if must_beat and beats(card, best, trumps)]
    allowed = higher or due
    return {card: too_low if card in due else wrong_suit for card in hand if card not in allowed}


def bonus(number: int, by_seven: bool) -> int:
    """What the deal's trick of this number (from 1) scores besides its cards."""
    if number == TRICKS:
        return 26 if by_seven else 6
    if not by_seven:
        return 0
    return 52 if number == 1 else 10


def finish(number: int, leader: int, cards: Cards, trumps: str) -> Trick:
    best = best_card(cards, trumps)
    by_seven = rank(best) == "7"
    return Trick(
        leader=leader,
        cards=cards,
        winner=(leader + cards.index(best)) % SEATS,
        card_points=sum(POINTS[card] for card in cards),
        bonus=bonus(number, by_seven),
        by_seven=by_seven,
    )
