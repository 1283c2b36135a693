"""The standings, worked out from the results each time, so that they follow any correction."""

from dataclasses import dataclass

from hayya.club.tournaments import duplicate
from hayya.club.tournaments.model import Match, Round, Tournament


@dataclass(slots=True)
class Standing:
    entrant: str
    rank: int = 0
    points: float = 0
    # The sum of the opponents' points.
    buchholz: float = 0
    difference: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    # How many knockout rounds they have been in, and one more for having won the last of them.
    stage: int = 0


def standings(tournament: Tournament, *, with_knockout: bool = True) -> list[Standing]:
    """Best first. Equals share a rank, and stand in the order of their seeding."""
    paired = tournament.paired()
    lines = {
        each.id: Standing(each.id)
        for each in tournament.entrants
        if each.id in paired or tournament.is_whole(each)
    }
    opponents: list[list[str]] = []
    column = 0
    for current in tournament.rounds:
        column += current.knockout
        for match in current.matches if current.knockout and with_knockout else ():
            for each in match.entrants:
                lines[each].stage = column + (match.winner == each)
        # A playoff decides the order of its own entrants, and adds no points.
        if not current.knockout or tournament.format == "knockout":
            opponents += _add_round(tournament, current, lines)
    for one, other in opponents:
        lines[one].buchholz += lines[other].points
        lines[other].buchholz += lines[one].points
    for line in lines.values():
        line.points, line.buchholz = round(line.points, 3), round(line.buchholz, 3)

    def merit(line: Standing) -> tuple[float, ...]:
        return line.stage, line.points, line.buchholz, line.difference

    ranked = sorted(lines.values(), key=merit, reverse=True)
    for place, line in enumerate(ranked):
        level = place and merit(line) == merit(ranked[place - 1])
        line.rank = ranked[place - 1].rank if level else place + 1
    return ranked


def _add_round(
    tournament: Tournament, current: Round, lines: dict[str, Standing]
) -> list[list[str]]:
    """Returns the pairs who have met in it."""
    shares = duplicate.round_points(current) if tournament.format == "duplicate" else None
    counted = [each for each in current.matches if each.outcome not in (None, "void")]
    if shares == {}:
        return []
    # A plain lead would break duplicate's ties by who was dealt the better cards.
    leads = duplicate.relative_leads(current) if shares else {}
    for match in counted:
        for side, entrant in enumerate(match.entrants):
            line = lines[entrant]
            won = match.winner == entrant
            drawn = match.winner is None and match.outcome in ("played", "entered")
            if match.outcome == "bye":
                line.byes += 1
                # In a round robin everyone meets everyone, so sitting out must earn nothing.
                won = tournament.format != "round_robin"
            else:
                line.wins, line.draws = line.wins + won, line.draws + drawn
                line.losses += not (won or drawn)
            line.points += shares[entrant] if shares else won + drawn / 2
            if match.outcome == "played" and match.id in leads:
                line.difference += -leads[match.id] if side else leads[match.id]
            else:
                line.difference += _difference(match, side)
    return [match.entrants for match in counted if len(match.entrants) == 2]


def _difference(match: Match, side: int) -> int:
    if match.scores is None:
        return 0
    lead = match.scores[side] - match.scores[1 - side]
    if match.winner is None:
        return lead
    # A side that was ahead when it resigned or called falsely keeps no lead.
    return max(0, lead) if match.winner == match.entrants[side] else min(0, lead)
