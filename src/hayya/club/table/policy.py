"""What differs between kinds of table. Code asks the policy, never which kind it has."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class TablePolicy:
    # Stored with the table.
    name: str
    # A host arranges the seats and starts the match.
    has_host: bool
    # Whether the clock and the computer players stop while everyone is away.
    sleeps: bool
    may_pause: bool
    free_text_chat: bool
    # Only its owner can take a seat, and nobody changes seats.
    reserved_seats: bool
    # Names and ratings are hidden until the start, so that nobody picks opponents by refusing.
    hides_opponents: bool
    # Whether a person alone with computer players may have hints and takebacks.
    assistance: bool
    # "stand_in": a computer player moves, and holds the seat after `max_timeouts` in a row.
    # "forfeit": the game's weak move is played, and `max_timeouts` in a row lose the match.
    on_timeout: Literal["stand_in", "forfeit"]
    max_timeouts: int
    # "stand_in": the seat opens before the match, and a computer player holds it during the match.
    # "resign": the table is cancelled before the match, and the match is lost during it.
    # "no_show": the seat stays reserved before the match, and the match is lost during it.
    on_leave: Literal["stand_in", "resign", "no_show"]
    # Other tables play the same cards, so a player's entropy must not change them.
    shared_deals: bool = False
    # Its players come and go: it starts, and its rematch stays on offer, while they are offline.
    unhurried: bool = False


FRIENDLY = TablePolicy(
    name="friendly",
    has_host=True,
    sleeps=True,
    may_pause=True,
    free_text_chat=True,
    reserved_seats=False,
    hides_opponents=False,
    assistance=True,
    on_timeout="stand_in",
    max_timeouts=2,
    on_leave="stand_in",
)
# A friendly table without a timer, to which someone was challenged.
UNHURRIED = replace(FRIENDLY, name="unhurried", unhurried=True)
RATED = TablePolicy(
    name="rated",
    has_host=False,
    # Otherwise going away would avoid a loss.
    sleeps=False,
    may_pause=False,
    free_text_chat=False,
    reserved_seats=True,
    hides_opponents=True,
    assistance=False,
    on_timeout="forfeit",
    max_timeouts=3,
    on_leave="resign",
)
TOURNAMENT = replace(
    RATED,
    name="tournament",
    free_text_chat=True,
    hides_opponents=False,
    on_leave="no_show",
)
DUPLICATE = replace(TOURNAMENT, name="duplicate", shared_deals=True)
POLICIES = {policy.name: policy for policy in (FRIENDLY, UNHURRIED, RATED, TOURNAMENT, DUPLICATE)}
