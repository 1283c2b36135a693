"""Samples paths through a directed acyclic graph uniformly, by counting them first."""

from collections.abc import Callable, Hashable, Iterable
from random import Random
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class DagSampler(Generic[T]):
    """`steps` gives each choice at a node, with the node that it leads to. None is the end."""

    def __init__(self, steps: Callable[[Any], Iterable[tuple[T, Hashable]]]) -> None:
        self._steps = steps
        self._onward: dict[Hashable, list[tuple[T, Hashable]]] = {}
        self._counts: dict[Hashable, int] = {None: 1}

    def count(self, point: Hashable) -> int:
        if point not in self._counts:
            onward = [step for step in self._steps(point) if self.count(step[1])]
            self._onward[point] = onward
            self._counts[point] = sum(self._counts[after] for _, after in onward)
        return self._counts[point]

    def draw(self, point: Hashable, random: Random) -> list[T]:
        self.count(point)
        choices = []
        while point is not None:
            onward = self._onward[point]
            choice, point = random.choices(onward, [self._counts[after] for _, after in onward])[0]
            choices.append(choice)
        return choices
