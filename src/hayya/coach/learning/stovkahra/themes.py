"""The theme of a Stovkahra decision, from what its player can see and deduce."""

from hayya.games.cards import Card, Move, rank, suit, team, without
from hayya.games.stovkahra.deductions import gone, ruled_out
from hayya.games.stovkahra.notation import ENOUGH
from hayya.games.stovkahra.rules import CARDS, POINTS, SEATS
from hayya.games.stovkahra.tricks import beats, best_card
from hayya.games.stovkahra.view import StovkahraView

THEMES = (
    "call",
    "declare",
    "save-seven",
    "seven-trick",
    "draw-trumps",
    "force-trumps",
    "last-trick",
    "partner",
    "discard",
    "lead",
    "follow",
)
# With this many cards or fewer in the hand, keeping a winner is play for the last trick.
_ENDING = 3


def theme(view: StovkahraView, best: Move, played: Move) -> str:
    if ENOUGH in (best, played):
        return "call"
    if view.phase != "play":
        return "declare"
    assert view.seat is not None
    seat, trumps = view.seat, suit(view.trump_card)
    out = without(CARDS, (*view.hand, *view.trick, *gone(view)))

    def winner(card: Card) -> Card:
        return best_card((*view.trick, card), trumps)

    def holder(card: Card) -> int:
        return (view.leader + (*view.trick, card).index(winner(card))) % SEATS

    def is_top(card: Card) -> bool:
        return not any(suit(each) == suit(card) and beats(each, card, trumps) for each in out)

    def our_seven_leads(card: Card) -> int:
        """1 if a seven of ours then holds the trick, and -1 if one of theirs does."""
        is_live = rank(winner(card)) == "7" and (view.trick or is_top(card))
        return 0 if not is_live else 1 if team(holder(card)) == team(seat) else -1

    def forces_trump(card: Card) -> bool:
        opponents = (without(out, ruled_out(view, (seat + step) % SEATS)) for step in (1, 3))
        suits = [set(map(suit, cards)) for cards in opponents]
        must_trump = view.rules.when_void != "free"
        return must_trump and any(trumps in each and suit(card) not in each for each in suits)

    leads = not view.trick
    trumps_out = trumps in map(suit, out)
    keeps_winner = suit(played) == trumps or is_top(played)
    found = {
        "seven-trick": our_seven_leads(best) > our_seven_leads(played),
        "save-seven": rank(played) == "7" and rank(best) != "7" and keeps_winner,
        "draw-trumps": leads and trumps_out and suit(best) == trumps != suit(played),
        "force-trumps": leads and forces_trump(best) and not forces_trump(played),
        "partner": holder(best) == (seat + 2) % SEATS and POINTS[best] > POINTS[played],
        "last-trick": len(view.hand) <= _ENDING and keeps_winner,
        "lead": leads,
        "discard": not leads and suit(best) not in (suit(view.trick[0]), trumps),
    }
    return next((name for name, applies in found.items() if applies), "follow")
