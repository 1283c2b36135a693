"""Duplicate: every table of a round plays the same deals. docs/fair-deals.md has the shuffles."""

import hashlib
import hmac
from collections import Counter, defaultdict
from collections.abc import Sequence

from hayya.club.tournaments.model import Job, Match, Round, Tournament
from hayya.games.cards import Pair

# For a side with nobody to be compared with. As in bridge, a walkover is worth more than average.
_AVERAGE, _WALKOVER, _DEFAULTED = 0.5, 0.6, 0.0


def deal_secret(tournament: Tournament, round_number: int, deal: int) -> str:
    label = f"hayya/duplicate/1:{round_number}:{deal}".encode()
    return hmac.digest(bytes.fromhex(tournament.secret), label, "sha256").hex()


def pooled_entropy(entropy: Sequence[str]) -> str:
    hashes = b"".join(hashlib.sha256(text.encode()).digest() for text in entropy)
    return hashlib.sha256(hashes).hexdigest()


def reveal(tournament: Tournament) -> list[str]:
    """Note the deals that every table has now finished, and return their tables."""
    if tournament.format != "duplicate" or not tournament.rounds:
        return []
    current = tournament.rounds[-1]
    dealt = max(len(match.tables) for match in current.matches)
    finished = min((len(each.deals) for each in current.matches if not each.outcome), default=dealt)
    first, current.revealed = current.revealed, max(current.revealed, finished)
    for deal in range(first + 1, current.revealed + 1):
        tournament.jobs.append(Job("par", f"{len(tournament.rounds)} {deal}"))
    return [each for match in current.matches for each in match.tables[first : current.revealed]]


def deal_shares(current: Round, deal: int) -> dict[str, float]:
    """Matchpoints by match: the share of the other tables that its first side beat.

    Its second side has the rest. A tie counts half. `deal` counts from 0.
    """
    leads = _leads(current, deal)
    counts = Counter(leads.values())
    below = {lead: sum(n for other, n in counts.items() if other < lead) for lead in counts}
    return {
        match_id: (below[lead] + (counts[lead] - 1) / 2) / (len(leads) - 1)
        if len(leads) > 1
        else _AVERAGE
        for match_id, lead in leads.items()
    }


def round_points(current: Round) -> dict[str, float]:
    """By entrant, from 0 to 1. Empty until the round is complete, so that it tells of no card."""
    if not current.complete:
        return {}
    shares = [deal_shares(current, deal) for deal in range(current.revealed)]
    points: dict[str, float] = {}
    for match in current.matches:
        if match.outcome == "played":
            own = [each[match.id] for each in shares if match.id in each]
            first = sum(own) / len(own)
            points |= dict(zip(match.entrants, (first, 1 - first), strict=True))
        else:
            points |= {each: _awarded(match, each) for each in match.entrants}
    return points


def relative_leads(current: Round) -> dict[str, int]:
    """By match: its first side's lead, less the average lead of all who held those cards."""
    totals: defaultdict[str, float] = defaultdict(float)
    for deal in range(current.revealed):
        leads = _leads(current, deal)
        total = sum(leads.values())
        for match_id, lead in leads.items():
            totals[match_id] += lead - total / len(leads)
    return {match_id: round(total) for match_id, total in totals.items()}


def settle(current: Round) -> None:
    """A match that was played is won by the side that did better than others with its cards."""
    points = round_points(current)
    for match in current.matches:
        if match.outcome == "played" and points:
            ahead = [each for each in match.entrants if round(points[each], 9) > _AVERAGE]
            match.winner = next(iter(ahead), None)


def _leads(current: Round, deal: int) -> dict[str, int]:
    return {
        match.id: _lead(match.deals[deal])
        for match in current.matches
        if match.outcome in (None, "played") and deal < len(match.deals)
    }


def _lead(scores: Pair) -> int:
    return scores[0] - scores[1]


def _awarded(match: Match, entrant: str) -> float:
    if match.winner == entrant:
        return _WALKOVER
    if match.outcome == "entered":
        return 1 - _WALKOVER if match.winner else _AVERAGE
    return _DEFAULTED
