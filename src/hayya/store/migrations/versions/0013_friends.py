"""Friends, challenges and regular tables, and the outcomes of the matches played so far."""

import json
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Table, Text, insert, text

revision = "0013"
down_revision = "0012"

_AT_ONCE = 2000
_PLAYED = text(
    "SELECT id, state FROM tables WHERE id > :after AND status = 'finished' AND unplayed IS NULL"
    " ORDER BY id LIMIT :limit"
)
_MEMBERS = text("SELECT table_id, player_id FROM members WHERE table_id BETWEEN :first AND :last")


def _key(name: str, target: str, *, primary_key: bool = True) -> Column[str]:
    key = ForeignKey(f"{target}.id", ondelete="CASCADE")
    return Column(name, Text, key, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "friendships",
        _key("player_id", "players"),
        _key("friend_id", "players"),
        Column("since", Double, nullable=False),
    )
    op.create_index("friendships_by_friend", "friendships", ["friend_id"])
    op.create_table(
        "friend_requests",
        _key("sender_id", "players"),
        _key("recipient_id", "players"),
        Column("status", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("friend_requests_by_recipient", "friend_requests", ["recipient_id"])
    op.create_index("friend_requests_by_age", "friend_requests", ["at"])
    op.create_table(
        "friend_links",
        Column("hash", Text, primary_key=True),
        _key("player_id", "players", primary_key=False),
        Column("created", Double, nullable=False),
    )
    op.create_index("friend_links_by_player", "friend_links", ["player_id", "created"])
    op.create_index("friend_links_by_age", "friend_links", ["created"])
    op.create_table("hidden_players", _key("player_id", "players"))
    op.create_table(
        "online_players",
        Column("player", Text, primary_key=True),
        Column("server", Text, primary_key=True),
        Column("seen", Double, nullable=False),
    )
    op.create_table(
        "challenges",
        _key("table_id", "tables"),
        _key("player_id", "players"),
        Column("sender", Text, nullable=False),
        Column("expires", Double, nullable=False),
        Column("due", Double, nullable=False),
    )
    op.create_index("challenges_by_player", "challenges", ["player_id", "sender"])
    op.create_index("challenges_due", "challenges", ["due"])
    op.create_table(
        "regular_tables",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("rules", Text, nullable=False),
        Column("turn_seconds", Double),
        Column("running_score", Boolean),
        Column("used", Double, nullable=False),
    )
    op.create_index("regular_tables_by_use", "regular_tables", ["used"])
    op.create_table(
        "regular_seats",
        _key("regular_id", "regular_tables"),
        Column("seat", Integer, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
        Column("bot", Text),
    )
    op.create_index("regular_seats_by_player", "regular_seats", ["player_id"])
    op.create_table(
        "regular_matches",
        _key("table_id", "tables"),
        _key("regular_id", "regular_tables", primary_key=False),
    )
    op.create_index("regular_matches_by_regular", "regular_matches", ["regular_id"])
    outcomes = op.create_table(
        "outcomes",
        _key("table_id", "tables"),
        _key("player_id", "players"),
        Column("won", Boolean, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("with_computer", Boolean, nullable=False),
    )
    _fill(outcomes)
    op.create_index("outcomes_by_player", "outcomes", ["player_id"])


def _fill(outcomes: Table) -> None:
    connection, after = op.get_bind(), ""
    while played := connection.execute(_PLAYED, {"after": after, "limit": _AT_ONCE}).all():
        after = played[-1].id
        found = connection.execute(_MEMBERS, {"first": played[0].id, "last": after})
        # A deleted player's seat has an id that is nobody's.
        members = {tuple(row) for row in found}
        rows = [
            {"table_id": table.id, **outcome}
            for table in played
            for outcome in _outcomes(json.loads(table.state))
            if (table.id, outcome["player_id"]) in members
        ]
        if rows:
            connection.execute(insert(outcomes), rows)


def _outcomes(state: dict[str, Any]) -> list[dict[str, Any]]:
    """From a table's JSON of version 1, which is flat, or of version 2."""
    winner, seats = (state.get("result") or state)["winner"], state["seats"]
    if winner is None or state["origin"] != "dealt" or state.get("policy") == "duplicate":
        return []
    people = [
        {
            "player_id": seat["player"],
            "won": number % 2 == winner,
            "rated": bool(state.get("rated")),
            "with_computer": any(each["bot"] for each in seats[number % 2 :: 2]),
        }
        for number, seat in enumerate(seats)
        if seat["player"]
    ]
    return people if len(people) > 1 else []
