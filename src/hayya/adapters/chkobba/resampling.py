"""Samples a Chkobba deck consistent with a seat's history. Plays reveal no card still held."""

from random import Random

from hayya.adapters.protocol import DeckHistory
from hayya.games.cards import Card, Cards, without
from hayya.games.chkobba.notation import TABLE
from hayya.games.chkobba.rules import CARDS, PACKET, ChkobbaRules
from hayya.games.chkobba.state import ChkobbaState
from hayya.games.chkobba.view import ChkobbaView


def sample(rules: ChkobbaRules, history: DeckHistory[ChkobbaView], random: Random) -> Cards:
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
