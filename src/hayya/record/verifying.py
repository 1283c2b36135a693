"""Checking a record's proof of a fair deal."""

from dataclasses import dataclass, field

from hayya.games import GAMES
from hayya.games.cards import Cards
from hayya.games.match import deals_of, start
from hayya.games.shuffle import Pack, Shuffler
from hayya.record.model import Record
from hayya.record.proof import VERSION, commit, mix


class Unproven(Exception):
    """Why a proof does not hold."""


@dataclass(frozen=True)
class _CheckingSource:
    """Deals from the proof, and stops at the first deck that is not the record's."""

    shuffler: Shuffler
    recorded: list[Cards] = field(repr=False)

    def deck(self, number: int, pack: Pack) -> Cards:
        deck = self.shuffler.deck(number, pack)
        if deck != self.recorded[number]:
            raise Unproven(f"Deck {number + 1} is not the one that the secret and entropy give.")
        return deck


def verify(record: Record, commitment: str | None = None) -> None:
    """Deal the match again from its proof. Raises Unproven."""
    match, proof = record.match, record.proof
    if proof is None:
        raise Unproven("The record has no proof. Only a finished match from a club has one.")
    if proof.version != VERSION:
        raise Unproven(f"The proof's version is not {VERSION}, the one that this Hayya knows.")
    if commitment is not None and commitment.strip().lower() != proof.commitment:
        raise Unproven("The record's commitment is not the one that you gave.")
    if commit(proof.secret) != proof.commitment:
        raise Unproven("The revealed secret does not fit the commitment.")
    if len(proof.entropy) != match.rules.players:
        raise Unproven("The proof does not have one entropy for each seat.")
    shuffler = mix(proof.secret, proof.entropy)
    if shuffler.dealer(match.rules.players) != match.first_dealer:
        raise Unproven("The first dealer is not the one that the secret and entropy give.")
    source = _CheckingSource(shuffler, [deal.deck for deal in deals_of(match)])
    again = start(GAMES[match.game], match.rules, match.first_dealer, source)
    for move in match.moves:
        again = again.play(move)
