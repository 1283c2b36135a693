"""Mine a game's puzzles from seeded self-play, and write them into the package.

    python training/puzzles.py chkobba
    python training/puzzles.py stovkahra

A puzzle's link is its line number, so another seed or count changes what old links lead to.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from random import Random
from typing import get_args

import hayya
from hayya.coach.learning import COURSES
from hayya.coach.learning.model import Course, Grade, position
from hayya.coach.learning.proof import Search, points, prove
from hayya.coach.learning.puzzles import Puzzle, grade
from hayya.games.cards import Cards, Move
from hayya.games.protocol import State
from hayya.games.stovkahra.rules import HUNDRED

SEED = 1
DEALS = {"chkobba": 1500, "stovkahra": 4000}
# The first deal's last moves, in which no card is left to be dealt.
ENDGAME_MOVES = {"chkobba": 6, "stovkahra": 13}
PER_GRADE = 40
# A person cannot consider more deals than this.
MAX_DEALS = 12
# The share of random moves in self-play, which makes for more varied endings.
RANDOM_SHARE = 0.25
# If the obvious move were never right, that alone would solve puzzles.
OBVIOUS_PER_GRADE = 6


def self_play(course: Course, deck: Cards, random: Random) -> tuple[list[State], list[Move]]:
    """Every position of one deal, and the move made in each. Both empty if it is cut short."""
    state = position(course.game, deck, ())
    greedy = hayya.bot("greedy", seed=random.getrandbits(32))
    states, moves = [], []
    while not state.pack and not state.last_sheet:
        legal = [move for move in state.legal_moves() if move not in course.excluded_moves]
        if len(legal) == 1 or random.random() < RANDOM_SHARE:
            move = random.choice(legal)
        else:
            move = greedy.choose(state.view(state.to_move))
        if move in course.excluded_moves:
            return [], []
        states.append(state)
        moves.append(move)
        state = state.play(move)
    return states, moves


def promising(search: Search, state: State, random: Random) -> bool:
    """A quick filter: with hidden cards, a provably best move also wins every random playout."""

    def playout(state: State) -> int:
        while moves := search.moves(state):
            state = state.play(random.choice(moves))
        return search.lead(state)

    if len(moves := search.moves(state)) < 2:
        return False
    if search.course.perfect_information:
        return True
    leaders = set()
    for _ in range(6):
        *_, second, first = sorted((playout(state.play(move)), move) for move in moves)
        leaders.add(first[1])
        if first[0] == second[0] or len(leaders) > 1:
            return False
    return True


def stays_under_hundred(search: Search, deals: list[State]) -> bool:
    """Whether nobody can reach a hundred, at which points would cease to be the aim."""
    if deals[0].last_sheet:
        return max(points(deals[0])) < HUNDRED
    return all(stays_under_hundred(search, after) for after in search.branches(deals).values())


def puzzles_of_one_deal(course: Course, random: Random) -> Iterator[tuple[Puzzle, bool]]:
    """The puzzles of one deal, earliest first, each with whether `greedy` might solve it."""
    name = course.game.name
    deck = tuple(random.sample(course.game.cards, len(course.game.cards)))
    states, moves = self_play(course, deck, random)
    for made, state in list(enumerate(states))[-ENDGAME_MOVES[name] :]:
        assert state.to_move is not None
        search = Search(course, state.to_move)
        if not promising(search, state, random):
            continue
        view = state.view(search.seat)
        deals = course.consistent_states(view)
        if len(deals) > MAX_DEALS or not (proof := prove(course, view)):
            continue
        if not stays_under_hundred(search, deals):
            continue
        greedy = [hayya.bot("greedy", seed=seed).choose(view) for seed in range(8)]
        others = [move for move in (*greedy, *proof.leads) if move != proof.best]
        best, other = (
            search.played_out(state, deals, move)[-1] for move in (proof.best, others[0])
        )
        theme = course.theme(best.last_sheet, other.last_sheet, search.seat % 2)
        level = grade(course, state)
        puzzle = Puzzle(name, level, theme, proof.best, deck, tuple(moves[:made]))
        yield puzzle, proof.best in greedy


def varied(puzzles: list[Puzzle]) -> list[Puzzle]:
    """One of each theme in turn."""
    themes = defaultdict(list)
    for puzzle in puzzles:
        themes[puzzle.theme].append(puzzle)
    return [each for row in zip_longest(*themes.values()) for each in row if each]


def mine(course: Course, deals: int) -> list[Puzzle]:
    random = Random(SEED)
    found = dict(each for _ in range(deals) for each in puzzles_of_one_deal(course, random))
    chosen: dict[Cards, Puzzle] = {}
    # The hard ones are the rarest, and a deal gives one puzzle at most.
    for level in reversed(get_args(Grade)):
        fresh = {p.deck: p for p in found if p.grade == level and p.deck not in chosen}.values()
        tricky = varied([each for each in fresh if not found[each]])
        obvious = varied([each for each in fresh if found[each]])
        kept = tricky[: PER_GRADE - OBVIOUS_PER_GRADE]
        kept += obvious[: PER_GRADE - len(kept)]
        random.shuffle(kept)
        chosen |= {each.deck: each for each in kept}
        solved = sum(found[each] for each in kept)
        print(f"{level}: {len(kept)} of {len(fresh)} kept, {solved} of them obvious")
    print(dict(Counter(each.theme for each in chosen.values())))
    return list(reversed(chosen.values()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Mine a game's puzzles from self-play.")
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--deals", type=int)
    asked = parser.parse_args()
    course = COURSES[asked.game]
    puzzles = mine(course, asked.deals or DEALS[asked.game])
    course.puzzles.write_text("".join(f"{each.line()}\n" for each in puzzles), newline="\n")
