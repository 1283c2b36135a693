"""Samples a Stovkahra deck from the exact posterior, given a seat's history.

The bots' sampler cannot be used: it gives hands, not a deck, and ignores how the pack was gathered.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from random import Random
from typing import TypeAlias

from hayya.games.cards import Card, Cards, Move, Pair, add_points, rank
from hayya.games.match import Deal
from hayya.games.shuffle import Pack
from hayya.games.stovkahra.deductions import plays, ruled_out
from hayya.games.stovkahra.notation import ENOUGH, PASS, declare
from hayya.games.stovkahra.rules import CARDS, SEATS, TRICKS, Declaration, StovkahraRules
from hayya.games.stovkahra.sheet import Outcome
from hayya.games.stovkahra.state import StovkahraState
from hayya.games.stovkahra.view import StovkahraView
from hayya.sampling.dag_sampler import DagSampler
from hayya.sampling.history import DeckHistory

# For each place in the deck, the cards that may lie there.
Places: TypeAlias = tuple[frozenset[Card], ...]
# How many decks fit, and a way to draw one.
DeckSampler: TypeAlias = tuple[int, Callable[[Random], Cards]]

_PACK = len(CARDS)
# Who is dealt each place of the deck, counted from the first player.
_HANDS = StovkahraState(StovkahraRules(), dealer=SEATS - 1).deal(CARDS).hands
_OWNER = [next(turn for turn, hand in enumerate(_HANDS) if card in hand) for card in CARDS]


def sample_deal(view: StovkahraView, random: Random) -> tuple[StovkahraState, list[Deal]]:
    """The position before the view's deal, and a deal that leads from there to the view."""
    has_ended = view.phase in ("settle", "over")
    outcome = view.last_sheet.outcome if view.last_sheet and has_ended else None
    start = StovkahraState(
        view.rules,
        view.dealer,
        view.game_number,
        view.deal_number,
        _matchsticks_before(view, outcome),
        scores=view.earlier_scores,
        earlier_scores=view.earlier_scores,
        last_sheet=view.last_sheet,
    )
    # The seat's hand as it was dealt. The view does not say where its played cards stood.
    played = [card for seat, _, card in plays(view) if seat == view.seat]
    hand = sorted(
        (*played, *view.hand),
        key=lambda card: (*view.open_cards, card).index(card) + (card == view.trump_card),
    )
    views = replace(view, hand=tuple(hand)), view
    deck = sample_deck(view.rules, DeckHistory(Pack(CARDS), views, (), False), random)
    return start, [Deal(deck, tuple(_moves(view, outcome)))]


def _matchsticks_before(view: StovkahraView, outcome: Outcome | None) -> Pair:
    if outcome is None or view.phase == "settle":
        return view.matchsticks
    # Only adding can end a match.
    return add_points(view.matchsticks, outcome.winner, -outcome.earned)


def _moves(view: StovkahraView, outcome: Outcome | None) -> Iterator[Move]:
    cards = [card for _, _, card in plays(view)]
    declaring = view.to_move if view.phase == "declare" else None
    if outcome and not cards:
        # A call by the first player may follow all the passes or none. Later declarations tell.
        late = outcome.caller == view.leader and any(
            each.seat != view.leader for each in view.declarations
        )
        declaring = None if late else outcome.caller
    for turn in range(1, SEATS + 1):
        seat = (view.dealer + turn) % SEATS
        yield from (declare(each) for each in view.declarations if each.seat == seat)
        if seat == declaring:
            break
        yield PASS
    yield from cards
    if outcome and outcome.caller is not None:
        yield ENOUGH
    if outcome and outcome.settled:
        yield outcome.settled


def sample_deck(
    rules: StovkahraRules, history: DeckHistory[StovkahraView], random: Random
) -> Cards:
    assert history.views is not None
    first, latest = history.views
    seats = tuple((latest.dealer + 1 + turn) % SEATS for turn in _OWNER)
    places = _places(first, _candidates(latest), seats)
    cases = _cases(places, seats, latest.declarations, history.pack.tricks)
    _, draw = random.choices(cases, [count for count, _ in cases])[0]
    return draw(random)


def _candidates(view: StovkahraView) -> list[frozenset[Card]]:
    """For each seat, the cards that it may have been dealt, to judge by its plays."""
    played: list[set[Card]] = [set() for _ in range(SEATS)]
    for seat, _, card in plays(view):
        played[seat].add(card)
    unplayed = frozenset(CARDS).difference(*played)
    return [unplayed - ruled_out(view, seat) | played[seat] for seat in range(SEATS)]


def _places(
    first: StovkahraView, candidates: list[frozenset[Card]], seats: tuple[int, ...]
) -> Places:
    own = [at for at, seat in enumerate(seats) if seat == first.seat]
    seen = dict(zip(own, first.hand, strict=True))
    seen |= {**dict(enumerate(first.open_cards)), _PACK - 1: first.trump_card}
    hidden = [cards.difference(seen.values()) for cards in candidates]
    return tuple(
        frozenset([seen[at]]) if at in seen else hidden[seat] for at, seat in enumerate(seats)
    )


# A search asks for many samples of one position, and each needs every deal of its match.
@lru_cache(maxsize=64)
def _cases(
    places: Places,
    seats: tuple[int, ...],
    declarations: tuple[Declaration, ...],
    tricks: tuple[Cards, ...],
) -> list[DeckSampler]:
    """The decks that fit, for each way in which the declarations may be true."""
    ranks = [[card for card in CARDS if rank(card) == each.rank] for each in declarations]
    ways = [
        combinations(cards, each.count) for cards, each in zip(ranks, declarations, strict=True)
    ]
    cases = []
    for holdings in product(*ways):
        narrowed = list(places)
        for each, cards, held in zip(declarations, ranks, holdings, strict=True):
            for at, seat in enumerate(seats):
                narrowed[at] -= set(cards) - set(held) if seat == each.seat else set(held)
        if all(narrowed) and len(frozenset().union(*narrowed)) == _PACK:
            fitting = tuple(narrowed)
            cases.append(_gathered(fitting, tricks) if tricks else _shuffled(fitting, places))
    return cases


def _shuffled(places: Places, undeclared: Places) -> DeckSampler:
    """Assigns each card to a group of equivalent places, within which the order is free.

    The groups are those from before the declarations, so that all cases are counted alike.
    """
    equivalent: dict[Hashable, list[int]] = {}
    for at, cards in enumerate(undeclared):
        equivalent.setdefault((_OWNER[at], cards), []).append(at)
    groups = list(equivalent.values())
    allowed_groups = [
        [n for n, group in enumerate(groups) if card in places[group[0]]] for card in CARDS
    ]

    def steps(room: tuple[int, ...]) -> Iterator[tuple[int, Hashable]]:
        left = sum(room)
        for group_index in allowed_groups[_PACK - left]:
            if room[group_index]:
                yield (
                    group_index,
                    (*room[:group_index], room[group_index] - 1, *room[group_index + 1 :])
                    if left > 1
                    else None,
                )

    paths, empty = DagSampler(steps), tuple(map(len, groups))

    def draw(random: Random) -> Cards:
        free = [random.sample(group, len(group)) for group in groups]
        order = [free[group_index].pop() for group_index in paths.draw(empty, random)]
        return tuple(card for _, card in sorted(zip(order, CARDS, strict=True)))

    return paths.count(empty), draw


def _gathered(places: Places, tricks: tuple[Cards, ...]) -> DeckSampler:
    """The tricks lie one after another, from where the cut left the first of them."""

    @cache
    def orders(trick: Cards, start: int) -> list[Cards]:
        return [
            order
            for order in permutations(trick)
            if all(card in places[(start + at) % _PACK] for at, card in enumerate(order))
        ]

    def steps(node: tuple[int, tuple[Cards, ...]]) -> Iterator[tuple[Cards, Hashable]]:
        start, left = node
        for trick in left:
            rest = tuple(each for each in left if each != trick)
            after = ((start + SEATS) % _PACK, rest) if rest else None
            yield from ((order, after) for order in orders(trick, start))

    paths = DagSampler(steps)
    # Cuts that are whole tricks apart make the same decks, and the pack is never left uncut.
    cuts = [TRICKS - 1, TRICKS, TRICKS, TRICKS]
    counts = [paths.count((start, tricks)) * cuts[start] for start in range(SEATS)]

    def draw(random: Random) -> Cards:
        start = random.choices(range(SEATS), counts)[0]
        cards = tuple(card for order in paths.draw((start, tricks), random) for card in order)
        return cards[_PACK - start :] + cards[: _PACK - start]

    return sum(counts), draw
