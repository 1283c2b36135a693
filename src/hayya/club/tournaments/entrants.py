"""Who takes part: lists, joining, pairs, withdrawals, and taking someone's place."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from hayya.club.core.errors import Conflict, NotFound
from hayya.club.core.ids import new_code
from hayya.club.core.player import Player
from hayya.club.tournaments import results, rounds
from hayya.club.tournaments.model import (
    MAX_ENTRANTS,
    MAX_ROUND_ROBIN,
    Claim,
    Entrant,
    Job,
    Person,
    Tournament,
    needs_phones,
    new_key,
    not_organiser,
)

MAX_ORGANISERS = 10
_MAX_CLAIMS = 2 * MAX_ENTRANTS
_KEPT_KEYS = 20


def add_listed(
    tournament: Tournament, now: float, by: str, names: Sequence[Sequence[str]], key: str | None
) -> None:
    if key in tournament.keys or not names:
        return
    if tournament.format == "duplicate" and tournament.rounds:
        raise needs_phones()
    _require_room(tournament, len(names))
    added = []
    for number, each in enumerate(names, _next_number(tournament)):
        people = {new_key(): Person(listed_name=name) for name in each}
        tournament.people |= people
        added.append(Entrant(new_key(), list(people), number, listed=True))
    tournament.entrants += added
    tournament.keys = [*tournament.keys, key][-_KEPT_KEYS:] if key else tournament.keys
    tournament.record(now, by, "added", entrants=[each.id for each in added])


def join(
    tournament: Tournament, now: float, player: Player, code: str | None, entropy: str
) -> None:
    """Joining again is harmless, and brings back someone who withdrew by their own choice."""
    person = tournament.add_person(player)
    own = tournament.entrant_of(person)
    if own and own.withdrawn:
        _require_own_withdrawal(tournament, own)
        reinstate(tournament, now, person, own.id)
    if code and not (own and own.code == code):
        own = _join_partner(tournament, person, own, code)
    elif own is None:
        _require_room(tournament, 1)
        tournament.entrants.append(own := Entrant(new_key(), [person], _next_number(tournament)))
    offer_partner_code(tournament, own)
    if entropy and len(own.entropy) < len(own.people) and entropy not in own.entropy:
        own.entropy.append(entropy)
    tournament.claims = [
        each for each in tournament.claims if each.person != person or not each.place
    ]


def offer_partner_code(tournament: Tournament, entrant: Entrant) -> None:
    while entrant.code is None and len(entrant.people) < tournament.team_size:
        if (code := new_code()) not in {each.code for each in tournament.entrants}:
            entrant.code = code


def draw_pairs(tournament: Tournament, now: float, by: str, listed_too: bool) -> None:
    """Pair lone players at random. If they are odd, the last to have come goes on waiting."""
    paired = tournament.paired()
    lone = [
        each
        for each in tournament.entrants
        if len(each.people) < tournament.team_size and not each.withdrawn
        if each.id not in paired and (listed_too or not each.listed)
    ]
    lone = SystemRandom().sample(lone[: len(lone) // 2 * 2], len(lone) // 2 * 2)
    for one, other in zip(lone[::2], lone[1::2], strict=True):
        one.people, one.entropy = one.people + other.people, one.entropy + other.entropy
        tournament.entrants.remove(other)
    if lone:
        tournament.record(now, by, "drawn", entrants=[each.id for each in lone[::2]])


def withdraw(tournament: Tournament, now: float, player: Player, entrant_id: str) -> None:
    """A match that they have not finished is lost."""
    entrant, by = _own_or_organised(tournament, player, entrant_id)
    if entrant.withdrawn:
        return
    entrant.withdrawn = True
    tournament.record(now, by, "withdrawn", entrants=[entrant.id])
    for match in tournament.latest_matches:
        if entrant.id in match.entrants and not match.outcome:
            (other,) = set(match.entrants) - {entrant.id}
            results.decide(tournament, match, "forfeit", None, other)


def withdraw_banned_or_deleted(tournament: Tournament, now: float) -> None:
    """A pair stays while one of its two is left."""
    for entrant in tournament.entrants:
        people = [tournament.person(each) for each in entrant.people]
        if not entrant.withdrawn and all(each.banned or each.name is None for each in people):
            entrant.withdrawn = True
            tournament.record(now, None, "withdrawn", entrants=[entrant.id])


def reinstate(tournament: Tournament, now: float, by: str, entrant_id: str) -> None:
    if (entrant := tournament.entrant(entrant_id)).withdrawn:
        _require_room(tournament, 1, returning=True)
        entrant.withdrawn = False
        tournament.record(now, by, "reinstated", entrants=[entrant.id])


def set_real_cards(
    tournament: Tournament, player: Player, entrant_id: str, real_cards: bool
) -> None:
    """It holds from the next round on."""
    entrant = _own_or_organised(tournament, player, entrant_id)[0]
    if real_cards and tournament.format == "duplicate":
        raise needs_phones()
    entrant.real_cards = real_cards


def seed(tournament: Tournament, now: float, by: str, order: Sequence[str]) -> None:
    """These come first, and the rest keep their order."""
    first = [tournament.entrant(each) for each in dict.fromkeys(order)]
    tournament.entrants = first + [each for each in tournament.entrants if each.id not in order]
    tournament.record(now, by, "seeded")


def rename(tournament: Tournament, now: float, by: str, person_id: str, name: str) -> None:
    """For a misspelt name, or a substitute who has no phone."""
    if (entrant := tournament.entrant_of(person_id)) is None:
        raise _no_place()
    tournament.people[person_id] = replace(tournament.person(person_id), listed_name=name)
    tournament.record(now, by, "renamed", entrants=[entrant.id], people=[person_id])


def claim(tournament: Tournament, player: Player, place: str | None) -> None:
    """Ask for a place, or with None to be a co-organiser, replacing any earlier claim."""
    person = tournament.add_person(player)
    if place is not None:
        _require_free(tournament, person, place)
    others = [each for each in tournament.claims if each.person != person]
    if len(others) >= _MAX_CLAIMS:
        raise Conflict("tournament_full", "Too many requests are waiting.", most=_MAX_CLAIMS)
    tournament.claims = [*others, Claim(person, place)]


def refuse_claim(tournament: Tournament, player: Player, person_id: str) -> None:
    if tournament.person_of(player) != person_id:
        tournament.require_organiser(player)
    tournament.claims = [each for each in tournament.claims if each.person != person_id]


def grant_claim(
    tournament: Tournament, now: float, by: str, person_id: str, seen: Claim | None = None
) -> None:
    """`seen` is the request as the organiser read it, which its sender may since have changed."""
    found = next((each for each in tournament.claims if each.person == person_id), None)
    if found is None or seen not in (None, found) or tournament.person(person_id).player is None:
        raise NotFound("no_claim", "That request is no longer waiting.")
    if found.place is not None:
        _take_place(tournament, now, by, person_id, found.place)
    elif person_id not in tournament.organisers:
        if len(tournament.organisers) >= MAX_ORGANISERS:
            message = f"A tournament has at most {MAX_ORGANISERS} organisers."
            raise Conflict("tournament_full", message, most=MAX_ORGANISERS)
        tournament.organisers.append(person_id)
        tournament.record(now, by, "organiser_added", people=[person_id])
    rivals = (each for each in tournament.claims if each is not found)
    tournament.claims = [each for each in rivals if each.place is None or each.place != found.place]


def remove_organiser(tournament: Tournament, now: float, by: str, person_id: str) -> None:
    """Anyone may step down or remove one who came later, but one must stay."""
    organisers = tournament.organisers
    if person_id not in organisers:
        return
    staying = [each for each in organisers if each != person_id and tournament.person(each).player]
    if organisers.index(by) > organisers.index(person_id) or not staying:
        raise not_organiser()
    organisers.remove(person_id)
    tournament.record(now, by, "organiser_removed", people=[person_id])


def _take_place(tournament: Tournament, now: float, by: str, person: str, place: str) -> None:
    entrant, old = _require_free(tournament, person, place), tournament.person(place)
    if own := tournament.entrant_of(person):
        tournament.entrants.remove(own)
    entrant.people[entrant.people.index(place)] = person
    offer_partner_code(tournament, entrant)
    if old.player is None and old.listed_name:
        tournament.people[person] = replace(tournament.people[person], listed_name=old.listed_name)
        # The name now belongs to the player, and must go if they delete themselves.
        del tournament.people[place]
        for entry in tournament.log:
            entry.people = [person if each == place else each for each in entry.people]
        return tournament.record(now, by, "claimed", entrants=[entrant.id], people=[person])
    for match in tournament.latest_matches:
        if entrant.id in match.entrants and match.tables and not match.outcome:
            tournament.jobs.append(Job("reseat", match.tables[-1]))
    return tournament.record(now, by, "substituted", entrants=[entrant.id], people=[person, place])


def _require_free(tournament: Tournament, person: str, place: str) -> Entrant:
    """The entrant whose place this is, if this person may take it."""
    if (entrant := tournament.entrant_of(place)) is None:
        raise _no_place()
    own = tournament.entrant_of(person)
    # Someone who joined alone and then found their name on the list may still move.
    if own and (own is entrant or len(own.people) > 1 or own.id in tournament.paired()):
        raise Conflict("already_entered", "That player already has a place in this tournament.")
    current = tournament.latest_matches
    live = any(entrant.id in each.entrants and each.tables and not each.outcome for each in current)
    # A referee must see no hidden card, and in duplicate a former player has seen the deals.
    played = any(person in each.people[1:] for each in tournament.log if each.act == "substituted")
    if live and (person in tournament.organisers or (played and tournament.format == "duplicate")):
        raise Conflict("cannot_substitute", "That person cannot take a seat during this round.")
    return entrant


def _join_partner(tournament: Tournament, person: str, own: Entrant | None, code: str) -> Entrant:
    waiting = (each for each in tournament.entrants if len(each.people) < tournament.team_size)
    other = next((each for each in waiting if each.code == code and not each.withdrawn), None)
    if other is None:
        raise NotFound("bad_partner_code", "Nobody is waiting for a partner with that code.")
    if own and (len(own.people) > 1 or own.id in tournament.paired()):
        raise Conflict("already_entered", "You already have a place in this tournament.")
    if own:
        tournament.entrants.remove(own)
    other.people.append(person)
    return other


def _own_or_organised(
    tournament: Tournament, player: Player, entrant_id: str
) -> tuple[Entrant, str]:
    entrant, person = tournament.entrant(entrant_id), tournament.person_of(player)
    if person is None or person not in (*entrant.people, *tournament.organisers):
        raise not_organiser()
    return entrant, person


def _require_own_withdrawal(tournament: Tournament, entrant: Entrant) -> None:
    acts = (each for each in reversed(tournament.log) if each.act == "withdrawn")
    if next(each.by for each in acts if each.entrants == [entrant.id]) not in entrant.people:
        raise not_organiser()


def _require_room(tournament: Tournament, count: int, returning: bool = False) -> None:
    knockout = any(each.knockout for each in tournament.rounds)
    if knockout or rounds.status(tournament) == "finished":
        raise Conflict("entries_closed", "This tournament takes no more entries.")
    most = MAX_ROUND_ROBIN if tournament.format == "round_robin" else MAX_ENTRANTS
    # Two lone players make one entrant, and a withdrawn one frees a place, within reason.
    places = sum(
        1 if tournament.is_whole(each) else 1 / 2
        for each in tournament.entrants
        if not each.withdrawn
    )
    if int(places) + count > most or (not returning and len(tournament.entrants) >= 3 * most):
        raise Conflict("tournament_full", f"This format has at most {most} entrants.", most=most)


def _next_number(tournament: Tournament) -> int:
    return max((each.number for each in tournament.entrants), default=0) + 1


def _no_place() -> NotFound:
    return NotFound("no_entrant", "This tournament has no such place.")
