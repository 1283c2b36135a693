"""Tells players of a match with real cards about their round. A club's table does so itself."""

from hayya.club.live.repository import Transaction
from hayya.club.notifications.model import Details, Draft
from hayya.club.notifications.service import Notifications
from hayya.club.tournaments.model import Tournament


def round_drafts(tournament: Tournament) -> dict[tuple[str, str], Draft]:
    """By player and subject."""
    if not tournament.rounds or tournament.ended:
        return {}
    current, drafts = tournament.rounds[-1], {}
    people = {each.id: each.people for each in tournament.entrants}
    for match in current.matches:
        if match.tables or match.outcome or match.number is None:
            continue
        details = Details(game=tournament.game, round=len(tournament.rounds), number=match.number)
        if current.starts > tournament.updated:
            details["starts"] = current.starts
        for person in (one for entrant in match.entrants for one in people[entrant]):
            if player := tournament.person(person).player:
                subject = f"{tournament.id} {match.id}"
                drafts[player.id, subject] = Draft(
                    player=player.id,
                    kind="round",
                    subject=subject,
                    tournament=tournament.id,
                    details=details,
                )
    return drafts


def notify_round(
    notifications: Notifications,
    transaction: Transaction,
    before: dict[tuple[str, str], Draft],
    tournament: Tournament,
) -> None:
    """`before` is what `round_drafts` gave before the edit."""
    after = round_drafts(tournament)
    for key in before.keys() - after.keys():
        # Someone at a real table knows that their match is over, but not that it was unpaired.
        played = len(tournament.rounds) >= before[key].details["round"] and not tournament.ended
        notifications.withdraw(transaction, key[0], "round", key[1], answered=played)
    for key, draft in after.items():
        if before.get(key) == draft:
            continue
        if key in before:
            # Its start time has come, and a new notification takes the old one's place.
            notifications.withdraw(transaction, key[0], "round", key[1], answered=True)
        notifications.notify(transaction, draft)
