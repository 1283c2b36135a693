"""Setting up a lesson's step, and judging the learner's turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from hayya.bots import bot
from hayya.coach.learning.model import Course, Step, position
from hayya.games.cards import Move
from hayya.games.protocol import State, View


@dataclass(frozen=True, slots=True)
class Attempt:
    # "right", or the name of what was wrong.
    verdict: str
    # The learner's view after each move of the turn, and of the replies.
    views: list[View]
    # The moves that followed the learner's.
    replies: list[Move]


def opening_state(course: Course, step: Step) -> State:
    return position(course.game, step.deck, step.before.split(), **step.options)


def turns(course: Course, step: Step) -> Iterator[tuple[Move, ...]]:
    """Every legal turn: any of the moves that keep the turn, then one that ends it."""
    moves = opening_state(course, step).legal_moves()
    keeping = list(filter(course.game.keeps_turn, moves))
    for size in range(len(keeping) + 1):
        for chosen in combinations(keeping, size):
            yield from ((*chosen, last) for last in moves if last not in keeping)


def attempt(course: Course, step: Step, turn: Sequence[Move]) -> Attempt:
    """What comes of one of `turns`."""
    state = opening_state(course, step)
    seat = state.to_move
    line: list[State] = []
    for move in turn:
        state = state.play(move)
        line.append(state)
    others, replies = bot("greedy", seed=0), []
    for _ in range(step.replies):
        if state.to_move is None:
            break
        replies.append(others.choose(state.view(state.to_move)))
        state = state.play(replies[-1])
        line.append(state)
    right = sorted(turn) == sorted(step.right.split())
    verdict = "right" if right else step.wrong.get(turn[-1], step.otherwise)
    return Attempt(verdict, [view_of(course, each, seat) for each in line], replies)


def view_of(course: Course, state: State, seat: int | None) -> View:
    """A view needs dealt cards, so after a finished deal a placeholder deck is dealt."""
    return (state.deal(course.steps[0].deck) if state.pack else state).view(seat)
