"""Samples paths through a directed acyclic graph uniformly, by counting them first."""

from collections.abc import Callable, Hashable, Iterable
from random import Random
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class DagSampler(Generic[T]):
    """`steps` gives each choice at a node, with the node that it leads to. None is the end."""

    def __init__(self, steps: Callable[[Any], Iterable[tuple[T, Hashable]]]) -> None:
        self._steps = steps
        self._edges: dict[Hashable, list[tuple[T, Hashable]]] = {}
        self._counts: dict[Hashable, int] = {None: 1}

    def count(self, node: Hashable) -> int:
        if node not in self._counts:
            edges = [step for step in self._steps(node) if self.count(step[1])]
            self._edges[node] = edges
            self._counts[node] = sum(self._counts[after] for _, after in edges)
        return self._counts[node]

    def draw(self, node: Hashable, random: Random) -> list[T]:
        self.count(node)
        choices = []
        while node is not None:
            edges = self._edges[node]
            choice, node = random.choices(edges, [self._counts[after] for _, after in edges])[0]
            choices.append(choice)
        return choices
