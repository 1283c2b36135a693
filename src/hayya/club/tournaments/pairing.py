"""Who plays whom. A pairing is a list of matches, each of two entrants, or of one for a bye."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

Pairing: TypeAlias = list[tuple[str, ...]]

# Opponents are first looked for this near in the standings, which keeps the graph small.
_WINDOW = 24
# Each cost outweighs all of the kinds below it, summed over a round.
_REPEAT = 10**15
_POINTS = 10**5


@dataclass(frozen=True, slots=True)
class History:
    # The entrants to pair, the best first, with their points.
    ranked: list[tuple[str, float]]
    met: Counter[frozenset[str]]
    byes: Counter[str]


def swiss(history: History) -> Pairing:
    """Maximum-weight matching (Edmonds' blossom algorithm).

    It avoids repeats and second byes first, and then differences in points. Among equals the top
    half meets the bottom half, and the bye goes to the lowest.
    """
    pairing, repeats = _swiss(history, _WINDOW)
    return _swiss(history, len(history.ranked))[0] if repeats else pairing


def round_robin(seeds: list[str], number: int, history: History) -> Pairing:
    """The circle method. After late entries or withdrawals, as many new meetings as possible."""
    circle: list[str | None] = [*seeds, *[None] * (len(seeds) % 2)]
    turn = (number - 1) % (len(circle) - 1)
    circle[1:] = circle[1 + turn :] + circle[1 : 1 + turn]
    planned = {frozenset(two) for two in zip(circle, reversed(circle), strict=True)}
    ids = [entrant for entrant, _ in history.ranked]
    # Whoever has the most opponents left must not be the one who sits out.
    left = [sum(not history.met[frozenset((a, b))] for b in ids) for a in ids]
    costs = {
        (a, b): -(_POINTS * (frozenset((ids[a], ids[b])) in planned) + left[a] + left[b])
        for a, b in combinations(range(len(ids)), 2)
        if not history.met[frozenset((ids[a], ids[b]))]
    }
    return _with_byes(ids, _cheapest_matching(len(ids), costs))


def bracket(seeds: list[str]) -> list[tuple[str, ...]]:
    """A knockout's first round, from the top. The best seeds get the byes, and meet last."""
    order = [0]
    while len(order) < max(2, len(seeds)):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    pairs = zip(order[::2], order[1::2], strict=True)
    return [tuple(seeds[seed] for seed in two if seed < len(seeds)) for two in pairs]


def _swiss(history: History, window: int) -> tuple[Pairing, bool]:
    """The pairing, and whether it has a repeat or a second bye."""
    ids, points = [each for each, _ in history.ranked], [each for _, each in history.ranked]
    count, group = len(ids), Counter(points)
    costs = {}
    for a in range(count):
        ideal = max(1, group[points[a]] // 2)
        near = {*range(a + 1, a + 1 + window), *range(a + ideal - 2, a + ideal + 3)}
        for b in (each for each in sorted(near) if a < each < count):
            gap = round(100 * (points[a] - points[b]))
            order = abs(b - a - (1 if gap else ideal))
            repeats = history.met[frozenset((ids[a], ids[b]))]
            costs[a, b] = _REPEAT * repeats + _POINTS * gap**2 + order
        if count % 2:
            gap = round(100 * (points[a] - points[-1]))
            # One more node stands for the bye.
            costs[a, count] = _REPEAT * history.byes[ids[a]] + _POINTS * gap**2 + 2 * (count - a)
    pairs = _cheapest_matching(count + count % 2, costs)
    repeats = any(costs[two] >= _REPEAT for two in pairs)
    return _with_byes(ids, [two for two in pairs if count not in two]), repeats


def _cheapest_matching(nodes: int, costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    # Imported here, since it takes memory that a club without tournaments need not spend.
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * nodes)
    most = max(costs.values(), default=0) + 1
    graph.add_edges_from([(a, b, most - cost) for (a, b), cost in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(two), max(two)) for two in found)


def _with_byes(ids: list[str], pairs: list[tuple[int, int]]) -> Pairing:
    paired = {node for two in pairs for node in two}
    byes = [(entrant,) for node, entrant in enumerate(ids) if node not in paired]
    return [*((ids[a], ids[b]) for a, b in pairs), *byes]
