"""Who plays whom, among those who wait for one mode."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from statistics import fmean

from hayya.club.core.player import Picture

# How far apart ratings may be at once, and how much more with each second of waiting.
WINDOW = 100.0
WIDENING = 20.0
# How many of the nearest ratings are searched for a party's match.
_NEIGHBOURS = 12


@dataclass(frozen=True, slots=True)
class Candidate:
    player: str
    name: str
    mode: str
    # The code that two partners share.
    party: str | None
    rating: float
    since: float
    blocked: frozenset[str]
    picture: Picture | None = None


@dataclass(frozen=True, slots=True, eq=False)
class _Party:
    """One player, or two who must be partners."""

    members: list[Candidate]
    rating: float
    window: float


def pair(candidates: Sequence[Candidate], seats: int, now: float) -> Iterator[list[Candidate]]:
    """The matches that can be made now, each in seat order. The longest wait chooses first."""
    free = sorted(_parties(candidates, now), key=lambda party: party.rating)
    for party in sorted(free, key=lambda party: -party.window):
        if party in free and (found := _find_match(party, free, seats)):
            for each in found:
                free.remove(each)
            yield _balanced_seating([candidate for each in found for candidate in each.members])


def _parties(candidates: Sequence[Candidate], now: float) -> Iterator[_Party]:
    groups = defaultdict(list)
    for candidate in candidates:
        groups[candidate.party or candidate.player].append(candidate)
    for members in groups.values():
        if len(members) == (2 if members[0].party else 1):
            window = WINDOW + WIDENING * max(0, now - max(each.since for each in members))
            yield _Party(members, fmean(each.rating for each in members), window)


def _find_match(party: _Party, free: list[_Party], seats: int) -> tuple[_Party, ...] | None:
    if not _compatible(party, party):
        return None
    at = free.index(party)
    near = free[max(0, at - _NEIGHBOURS) : at] + free[at + 1 : at + 1 + _NEIGHBOURS]
    near.sort(key=lambda other: abs(other.rating - party.rating))
    near = [other for other in near if _compatible(party, other)][:_NEIGHBOURS]
    # The fewest parties first, so that friends meet other friends where they can.
    for count in range(1, seats):
        for others in combinations(near, count):
            full = sum(len(each.members) for each in (party, *others)) == seats
            if full and all(_compatible(*two) for two in combinations(others, 2)):
                return party, *others
    return None


def _compatible(one: _Party, other: _Party) -> bool:
    return abs(one.rating - other.rating) <= min(one.window, other.window) and not any(
        a.player in b.blocked or b.player in a.blocked for a in one.members for b in other.members
    )


def _balanced_seating(candidates: list[Candidate]) -> list[Candidate]:
    """The most even teams that keep friends together."""

    def together(order: Sequence[Candidate]) -> bool:
        return not any(a.party and a.party == b.party for a in order[::2] for b in order[1::2])

    def gap(order: Sequence[Candidate]) -> float:
        return abs(sum(a.rating for a in order[::2]) - sum(b.rating for b in order[1::2]))

    return min((list(order) for order in permutations(candidates) if together(order)), key=gap)
