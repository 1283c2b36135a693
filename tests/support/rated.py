"""Getting guests of a LocalClub through the queue to a rated table."""

from hayya.club.table import seating


def ticket(club, player):
    return club.run(club.club.queue.ticket(player))


def search(club, guests, mode="chkobba-2"):
    for guest in guests:
        club.run(club.club.queue.enter(guest, mode))
    club.wait(1)


def keep_polling(club, guests, seconds):
    """What open pages do."""
    for _ in range(0, seconds, 2):
        for guest in guests:
            club.run(club.repos.tickets.renew(guest, club.clock.now()))
        club.wait(2)


def sit_down(club, guests):
    room = club.visit(ticket(club, guests[0]).table)
    for guest in guests:
        club.do(room, guest, seating.join, seat=None, entropy=f"from {guest.name}")
    return room


def match(club, guests, mode="chkobba-2"):
    search(club, guests, mode)
    return sit_down(club, guests)
