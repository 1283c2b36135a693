"""Finds puzzles in seeded self-play. A deal gives one at most."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from random import Random
from typing import Any

import hayya
from hayya.coach.learning.puzzle import Puzzle, PuzzlePosition, cards_of, state_of
from hayya.games import find_game
from hayya.games.cards import Move, rank, team, without
from hayya.games.stovkahra.rules import HUNDRED, POINTS, TRICKS
from hayya.games.stovkahra.tricks import bonus
from training.puzzles import judged, proven
from training.puzzles.information_sets import most_deals
from training.puzzles.lines import greedy_misses, guess_chance, themes
from training.puzzles.solver import options

# The share of random moves on the way to an ending, which makes for more varied ones.
_RANDOM_SHARE = 0.15
# A Stovkahra ending is proven over at most this many deals that fit.
MAX_DEALS = 100
# If the obvious move were never right, avoiding it would solve puzzles.
_OBVIOUS_SHARE = 0.35
_THEME_SHARE = 0.3


@dataclass(slots=True)
class Selection:
    """Keeps a source's puzzles hard to guess, and varied."""

    game: str
    max_guess: Fraction
    kept: Counter[str] = field(default_factory=Counter)

    def wants(self, puzzle: Puzzle) -> bool:
        if guess_chance(puzzle.turn) > self.max_guess:
            return False
        shares = {"obvious": _OBVIOUS_SHARE}
        return all(
            self.kept[kind] < 5 + shares.get(kind, _THEME_SHARE) * self.kept["all"]
            for kind in self._kinds(puzzle)
        )

    def add(self, puzzle: Puzzle) -> None:
        self.kept.update(["all", *self._kinds(puzzle)])

    def _kinds(self, puzzle: Puzzle) -> list[str]:
        return themes(self.game, puzzle)[:1] + ["obvious"] * (not greedy_misses(self.game, puzzle))


def _deal(game: str, random: Random, **options: int) -> PuzzlePosition:
    cards = find_game(game).cards
    dealer = options.get("players", 4 if game == "stovkahra" else 2) - 1
    return PuzzlePosition(dealer, "".join(random.sample(cards, len(cards))), "", options)


def _self_play(
    game: str, position: PuzzlePosition, choose: Callable[[Any], Move]
) -> Iterator[tuple[PuzzlePosition, Any]]:
    state = state_of(game, position)
    while not state.pack and not state.last_sheet:
        yield position, state
        move = choose(state)
        position = replace(position, moves=f"{position.moves} {move}".strip())
        state = state.play(move)


def _noisy_greedy(random: Random) -> Callable[[Any], Move]:
    greedy = hayya.bot("greedy", seed=random.getrandbits(32))

    def choose(state: Any) -> Move:
        moves = options(state)
        if len(moves) == 1 or (state.phase == "play" and random.random() < _RANDOM_SHARE):
            return random.choice(moves)
        return greedy.choose(state.view(state.to_move))

    return choose


def chkobba_endings(random: Random, selection: Selection) -> Iterator[Puzzle | None]:
    """The last packet, shared out in each possible way."""
    line = _self_play("chkobba", _deal("chkobba", random), _noisy_greedy(random))
    position, state = next(((at, it) for at, it in line if not it.stock), (None, None))
    if position is None or state is None or len(state.table) < 2:
        return
    deck = cards_of(position.deck)
    for first in random.sample(list(combinations(deck[-6:], 3)), 10):
        hands = (first, without(deck[-6:], first))
        dealt = replace(position, deck="".join((*deck[:-6], *hands[0], *hands[1])))
        start = replace(state, hands=hands)
        if random.random() < 0.3:
            move = _noisy_greedy(random)(start)
            dealt, start = replace(dealt, moves=f"{dealt.moves} {move}"), start.play(move)
        yield proven.lead_puzzle("chkobba", dealt, start, margin=1)


def _stovkahra_endings(random: Random) -> Iterator[tuple[PuzzlePosition, Any]]:
    for position, state in _self_play(
        "stovkahra", _deal("stovkahra", random), _noisy_greedy(random)
    ):
        cards = len(state.hands[state.turn])
        if 3 <= cards <= 4 and len(options(state)) >= 3:
            view = state.view(state.turn)
            if most_deals(view) <= MAX_DEALS:
                yield position, state


def stovkahra_endings(random: Random, selection: Selection) -> Iterator[Puzzle | None]:
    for position, state in _stovkahra_endings(random):
        cards = [*state.trick, *(card for hand in state.hands for card in hand)]
        sevens = sum(rank(card) == "7" for card in cards)
        bonuses = bonus(TRICKS, sevens > 0) + bonus(TRICKS - 1, True) * max(0, sevens - 1)
        # Nobody can reach 100, so that points stay the whole aim.
        if max(state.scores) + sum(POINTS[card] for card in cards) + bonuses < HUNDRED:
            with suppress(proven.UnrefutedError):
                yield proven.lead_puzzle("stovkahra", position, state, margin=3)


def stovkahra_hundreds(random: Random, selection: Selection) -> Iterator[Puzzle | None]:
    for position, state in _stovkahra_endings(random):
        ours, theirs = HUNDRED - random.randint(5, 22), HUNDRED - random.randint(3, 20)
        scores = (theirs, ours) if team(state.turn) else (ours, theirs)
        with suppress(proven.UnrefutedError):
            yield proven.hundred_puzzle(position, state, scores)


def stovkahra_declarations(random: Random, selection: Selection) -> Iterator[Puzzle | None]:
    """A hand whose combinations bring its team to 100, or just short of it."""
    position = _deal("stovkahra", random)
    view: Any = state_of("stovkahra", position).view(0)
    if points := sum(each.points for each in view.combinations):
        ours = min(HUNDRED - 1, HUNDRED - points + random.randint(-3, 3))
        position = replace(position, scores=(ours, random.randint(60, 98)))
        yield Puzzle(position, "best", judged.declaring(state_of("stovkahra", position)))


def mid_deal_puzzles(random: Random, selection: Selection) -> Iterator[Puzzle | None]:
    game = selection.game
    rules = {"players": 4} if game == "chkobba" and random.random() < 0.25 else {}
    margins = judged.MARGINS[game]
    line = _self_play(game, _deal(game, random, **rules), lambda it: judged.quick_move(it, random))
    for position, state in line:
        if not judged.is_mid_deal(state) or len(options(state)) < 3:
            continue
        rough = judged.losses(state.view(state.to_move), random, margins.short // 8)
        if not judged.split(rough, margins.equal, 0.7 * margins.first):
            continue
        turn = judged.find(state, random)
        if turn and selection.wants(Puzzle(position, "best", turn)):
            turn = judged.confirm(state, turn, random, first=True)
            yield Puzzle(position, "best", turn) if turn else None


@dataclass(frozen=True, slots=True)
class Source:
    game: str
    # How many are mined, and how many of those, the hardest to guess, are kept.
    count: int
    kept: int
    candidates: Callable[[Random, Selection], Iterator[Puzzle | None]]
    max_guess: Fraction = Fraction(1, 4)
    # Whether its themes and its obvious puzzles are held to their shares.
    varied: bool = True


SOURCES = {
    "chkobba-endings": Source("chkobba", 2000, 780, chkobba_endings),
    "stovkahra-middles": Source("stovkahra", 600, 520, mid_deal_puzzles),
    "stovkahra-endings": Source("stovkahra", 500, 380, stovkahra_endings, Fraction(1, 3)),
    "stovkahra-hundreds": Source("stovkahra", 200, 160, stovkahra_hundreds, varied=False),
    "stovkahra-declarations": Source(
        "stovkahra", 20, 20, stovkahra_declarations, Fraction(1, 2), varied=False
    ),
    "chkobba-middles": Source("chkobba", 220, 200, mid_deal_puzzles),
}


def mine(name: str, seed: int) -> Iterator[Puzzle]:
    source = SOURCES[name]
    selection, found, deal = Selection(source.game, source.max_guess), 0, 0
    while found < source.count:
        deal += 1
        candidates = source.candidates(Random(f"{seed} {name} {deal}"), selection)
        if puzzle := next((it for it in candidates if it and selection.wants(it)), None):
            found += 1
            if source.varied:
                selection.add(puzzle)
            yield puzzle
