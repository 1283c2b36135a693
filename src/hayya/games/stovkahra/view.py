"""All that a seat may see of a Stovkahra match."""

from dataclasses import dataclass, field
from typing import Literal

from hayya.games.cards import Card, Cards, Pair
from hayya.games.errors import Reason
from hayya.games.protocol import View
from hayya.games.stovkahra.rules import Declaration, StovkahraRules
from hayya.games.stovkahra.sheet import StovkahraSheet
from hayya.games.stovkahra.tricks import Trick


@dataclass(frozen=True, slots=True, kw_only=True)
class StovkahraView(View):
    game: Literal["stovkahra"]
    rules: StovkahraRules
    # In "settle" the winners of a game choose what to do with their matchsticks.
    phase: Literal["declare", "play", "settle", "over"]
    game_number: int
    matchsticks: Pair
    # The game's scores before this deal.
    earlier_scores: Pair
    first_to_hundred: int | None
    # The dealer's last card, and the first player's first three, whether played or not.
    trump_card: Card
    open_cards: Cards
    declarations: tuple[Declaration, ...]
    # What this seat may still declare, on its turn to do so.
    combinations: tuple[Declaration, ...]
    tricks: tuple[Trick, ...]
    # The trick on the table, the leader's card first.
    leader: int
    trick: Cards
    # On this seat's turn to play, the cards that it may not, each with the reason. It follows from
    # the other fields, and a dict cannot be hashed.
    refusals: dict[Card, Reason] = field(hash=False)
    # The latest finished deal.
    last_sheet: StovkahraSheet | None
