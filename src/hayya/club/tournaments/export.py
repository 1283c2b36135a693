"""A player's part in a tournament, for the export of their data."""

from hayya.club.core.player import Player
from hayya.club.tournaments.model import Tournament


def export_of(tournament: Tournament, player: Player) -> dict[str, object]:
    person = tournament.person_of(player)
    entrant = tournament.entrant_of(person)
    matches = [
        {"round": number, "outcome": match.outcome, "won": match.winner == entrant.id}
        | {"side": match.entrants.index(entrant.id), "scores": match.scores, "tables": match.tables}
        for number, current in enumerate(tournament.rounds, 1)
        for match in current.matches
        if entrant and entrant.id in match.entrants
    ]
    return {
        "id": tournament.id,
        "name": tournament.name,
        "listed_as": tournament.person(person or "").listed_name,
        "organiser": person in tournament.organisers,
        "matches": matches,
    }
