"""Reading a player's data for their export, in SQL."""

import math
from typing import Any

from sqlalchemy import select

from hayya.club.core.player import Player
from hayya.store.db.database import Database
from hayya.store.schema.table import chat, members


class SqlPersonalDataRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def chat_of(self, player: Player) -> list[dict[str, Any]]:
        query = select(chat.c.table_id.label("table"), chat.c.at, chat.c.text, chat.c.phrase)
        query = query.where(chat.c.player == player.id).order_by(chat.c.at, chat.c.number)
        return [row._asdict() for row in await self._database.rows(query)]

    async def history_of(self, player: Player) -> list[str]:
        own = (members.c.player_id == player.id) & (members.c.finished < math.inf)
        return await self._database.scalars(
            select(members.c.table_id).where(own).order_by(members.c.finished)
        )
