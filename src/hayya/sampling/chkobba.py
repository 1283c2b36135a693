"""Samples a Chkobba deck consistent with a seat's history. Plays reveal no card still held."""

from random import Random

from hayya.games.cards import Card, Cards, without
from hayya.games.chkobba.notation import KEEP, TABLE, write
from hayya.games.chkobba.rules import CARDS, PACKET, ChkobbaRules
from hayya.games.chkobba.state import ChkobbaState
from hayya.games.chkobba.view import ChkobbaView
from hayya.games.match import Deal
from hayya.games.shuffle import Pack
from hayya.sampling.history import DeckHistory


def sample_deal(view: ChkobbaView, random: Random) -> tuple[ChkobbaState, list[Deal]]:
    """The position before the view's hand, and the deals that lead from there to the view."""
    points = view.last_sheet.points if view.last_sheet and view.phase == "over" else (0, 0)
    scores = view.scores[0] - points[0], view.scores[1] - points[1]
    start = ChkobbaState(view.rules, view.dealer, view.deal_number, scores, view.last_sheet)
    # A view does not recall the decks that were thrown in, only their number.
    thrown_in: DeckHistory[ChkobbaView]
    thrown_in = DeckHistory(Pack(CARDS), None, (KEEP,) * view.rules.cut_keep, True)
    cut = (view.cut,) if view.cut else ()
    moves = (*cut, *(write(play.card, play.takes) for play in view.plays))
    histories = [thrown_in] * view.redeals + [DeckHistory(Pack(CARDS), (view, view), moves, False)]
    return start, [Deal(sample_deck(view.rules, each, random), each.moves) for each in histories]


def sample_deck(rules: ChkobbaRules, history: DeckHistory[ChkobbaView], random: Random) -> Cards:
    view = history.views[1] if history.views else None
    if view and view.phase != "cut":
        return _played(view, random)
    top = (view.cut_card,) if view and view.cut_card else ()
    rest = without(CARDS, top)
    while True:
        deck = (*top, *random.sample(rest, len(rest)))
        if not history.closed or _is_thrown_in(rules, deck, history):
            return deck


def _is_thrown_in(rules: ChkobbaRules, deck: Cards, history: DeckHistory[ChkobbaView]) -> bool:
    state = ChkobbaState(rules, dealer=0).deal(deck)
    for move in history.moves:
        state = state.play(move)
    return state.pack is not None


def _played(view: ChkobbaView, random: Random) -> Cards:
    players = view.rules.players
    # A cut card that this seat saw is by now in its hand, played, or in the opening.
    unseen = list(without(CARDS, [*view.opening, *view.hand, *(each.card for each in view.plays)]))
    random.shuffle(unseen)
    a_round = players * PACKET
    deck: list[Card] = []
    for start in range(0, len(CARDS) - len(view.opening) - view.stock, a_round):
        for turn in range(players):
            packet = [play.card for play in view.plays[start + turn : start + a_round : players]]
            if (view.dealer + 1 + turn) % players == view.seat and len(packet) < PACKET:
                packet += view.hand
            else:
                packet += [unseen.pop() for _ in range(PACKET - len(packet))]
                random.shuffle(packet)
            deck += sorted(packet, key=lambda card: card != view.cut_card)
    face_up = view.opening[:1] if view.cut == TABLE else ()
    return (*face_up, *deck[:a_round], *view.opening[len(face_up) :], *deck[a_round:], *unseen)
