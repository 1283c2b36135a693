"""A match of any game: its position, and the decks and moves that led there."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, fields, replace
from itertools import islice

from hayya.games import find_game
from hayya.games.cards import Cards, Move, Pair, canonical_card, normalize
from hayya.games.errors import BadOption, illegal, quote
from hayya.games.options import check_range, to_builtin_int
from hayya.games.protocol import Game, Rules, State, View
from hayya.games.shuffle import PresetDecks, Shuffler, Source

_MAX_MOVE_LENGTH = 200


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    deck: Cards
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Match:
    """A match never changes: `play` returns a new one. Make one with `new_match`."""

    game: str
    rules: Rules
    first_dealer: int
    _state: State
    _source: Source
    _deals: tuple[Deal, ...] = ()
    # The number of the first deal that `_deals` holds.
    _known_from: int = 1

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, or None once the match is over."""
        return self._state.to_move

    @property
    def scores(self) -> Pair:
        return self._state.scores

    @property
    def matchsticks(self) -> Pair:
        return self._state.matchsticks

    @property
    def winner(self) -> int | None:
        return self._state.winner

    @property
    def deal_number(self) -> int:
        return self._state.deal_number

    @property
    def moves(self) -> list[Move]:
        """Every move so far."""
        return [move for deal in self._deals for move in deal.moves]

    def legal_moves(self) -> list[Move]:
        return self._state.legal_moves()

    def play(self, move: Move) -> "Match":
        """Play a move, written or typed, then deal and count as needed. Raises IllegalMove."""
        if self.to_move is None:
            raise illegal("match_over", "The match is over.")
        if not isinstance(move, str) or len(move) > _MAX_MOVE_LENGTH:
            raise illegal("not_a_move", f"{quote(move)} is not a move.")
        move = self._state.parse(move)
        last = self._deals[-1]
        deals = (*self._deals[:-1], Deal(last.deck, (*last.moves, move)))
        return self._dealt(self._state.play(move), deals)

    def view(self, seat: int | None) -> View:
        """What this seat may see, and nothing else. None is a spectator."""
        if seat is not None:
            seat = to_builtin_int(seat)
            check_range("seat", seat, 0, self.rules.players - 1)
        return self._state.view(seat)

    def _dealt(self, state: State, deals: tuple[Deal, ...]) -> "Match":
        while (pack := state.pack) is not None:
            deck = self._source.deck(len(deals), pack)
            state, deals = state.deal(deck), (*deals, Deal(deck))
        source, known_from = self._source, self._known_from
        return Match(self.game, self.rules, self.first_dealer, state, source, deals, known_from)

    def __repr__(self) -> str:
        # No cards, so that a log or a traceback cannot show any.
        return f"<Match {self.game} {self.scores[0]}-{self.scores[1]} to_move={self.to_move}>"


def new_match(
    game: str,
    *,
    seed: int | None = None,
    dealer: int | None = None,
    decks: Iterable[Sequence[str]] = (),
    **options: object,
) -> Match:
    """Deal a new match. Raises BadOption.

    Without `seed`, the operating system's randomness shuffles. `decks` are used first, as they
    are, top card first.
    """
    kind = find_game(game)
    rules = read_rules(kind, options)
    shuffler = seeded(seed)
    if dealer is None:
        dealer = shuffler.dealer(rules.players)
    return start(
        kind, rules, to_builtin_int(dealer), PresetDecks(read_decks(kind, decks), shuffler)
    )


def seeded(seed: int | None) -> Shuffler:
    if seed is None:
        return Shuffler(secrets.token_bytes(32))
    if type(seed := to_builtin_int(seed)) is not int:
        raise BadOption(f"seed must be a whole number, not {quote(seed)}")
    return Shuffler(hashlib.sha256(f"hayya seed {seed:x}".encode()).digest())


def start(game: Game, rules: Rules, dealer: int, source: Source) -> Match:
    check_range("dealer", dealer, 0, rules.players - 1)
    state = game.start(rules, dealer)
    return Match(game.name, rules, dealer, state, source)._dealt(state, ())


def resume(game: str, rules: Rules, first_dealer: int, state: State, source: Source) -> Match:
    """A match from a position between two deals, without the deals before it."""
    return Match(game, rules, first_dealer, state, source, (), state.deal_number)._dealt(state, ())


def read_rules(game: Game, options: Mapping[str, object]) -> Rules:
    known = [each.name for each in fields(game.rules)]
    for name in options:
        if name not in known:
            raise BadOption(f"{game.name} has no option {quote(name)}; it has {', '.join(known)}")
    rules: Rules = game.rules(**{name: to_builtin_int(each) for name, each in options.items()})
    return rules


def read_decks(game: Game, decks: object) -> tuple[Cards, ...]:
    if isinstance(decks, str | Mapping | Set) or not isinstance(decks, Iterable):
        raise BadOption("decks must be a list of decks, each a list of cards")
    return tuple(read_deck(game, deck, f"deck {number}") for number, deck in enumerate(decks, 1))


def read_deck(game: Game, texts: object, name: str) -> Cards:
    if isinstance(texts, str | Mapping | Set) or not isinstance(texts, Iterable):
        raise BadOption(f"{name} must be a list of cards, not {quote(texts)}")
    deck: list[str] = []
    for place, text in enumerate(texts, 1):
        card = canonical_card(normalize(text), game.rank_names) if isinstance(text, str) else None
        if card not in game.cards:
            raise BadOption(f"{name}, card {place}: {quote(text)} is not a {game.name} card")
        if card in deck:
            raise BadOption(f"{name}, card {place}: {card} is there twice")
        deck.append(card)
    if missing := [card for card in game.cards if card not in deck]:
        raise BadOption(
            f"{name} must hold all {len(game.cards)} cards; it lacks {' '.join(missing)}"
        )
    return tuple(deck)


# These expose hidden state, so they are functions of this module and no part of the public API.


def deals_of(match: Match) -> tuple[Deal, ...]:
    """Every deck used, thrown-in ones too, each with the moves made on it."""
    return match._deals


def has_every_deal(match: Match) -> bool:
    return match._known_from == 1


def public_moves(match: Match) -> list[Move]:
    """The latest moves, as far back as they reveal nothing about the hidden cards."""
    return list(match._deals[-1].moves) if match._state.earlier_deals_reveal_cards else match.moves


def new_sheet(before: Match, after: Match) -> object:
    """The score sheet that the move between these two brought about, or None."""
    sheet = after._state.last_sheet
    return None if sheet is before._state.last_sheet else sheet


def with_source(match: Match, source: Source) -> Match:
    """The same match, with its later decks from another source."""
    return replace(match, _source=source)


def last_move(match: Match) -> Move:
    """The latest move as the product writes it, however it was typed."""
    return next(deal.moves[-1] for deal in reversed(match._deals) if deal.moves)


def steps(match: Match) -> Iterator[tuple[Match, Move, Match]]:
    """The match again from its start: each move, between the positions before and after it."""
    decks = PresetDecks(tuple(deal.deck for deal in match._deals), match._source)
    before = start(find_game(match.game), match.rules, match.first_dealer, decks)
    for move in match.moves:
        after = before.play(move)
        yield before, move, after
        before = after


def rewound(match: Match, moves: int) -> Match:
    """The match as it stood after this many moves, which must be fewer than it has."""
    return with_source(next(islice(steps(match), moves, None))[0], match._source)
