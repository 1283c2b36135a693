"""Invitations, and the setting that requires them, in SQL."""

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from hayya.club.players.invitations import (
    INVITATIONS_TOPIC,
    Invitation,
    bad_invitation,
    invitation_id,
    invitation_required,
)
from hayya.store.db.database import Database, publish, upsert
from hayya.store.schema.players import invitations, switches

_SWITCH = "invitation_only"
_SWITCHED_ON = select(switches).where(switches.c.name == _SWITCH)


def use_invitation(connection: Connection, invitation_hash: str | None, now: float) -> None:
    """Call this in the write that adds a guest. An open club uses no invitation up."""
    if not connection.execute(_SWITCHED_ON).first():
        return
    if invitation_hash is None:
        raise invitation_required()
    use = update(invitations).where(invitations.c.hash == invitation_hash, _valid(now))
    if not connection.execute(use.values(used=invitations.c.used + 1)).rowcount:
        raise bad_invitation()


class SqlInvitationRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def required(self) -> bool:
        return bool(await self._database.rows(_SWITCHED_ON))

    async def set_required(self, required: bool) -> None:
        def switch(connection: Connection) -> None:
            on = upsert(connection, switches).values(name=_SWITCH).on_conflict_do_nothing()
            off = delete(switches).where(switches.c.name == _SWITCH)
            connection.execute(on if required else off)
            publish(connection, INVITATIONS_TOPIC)

        await self._database.write(switch)

    async def add(self, secret_hash: str, uses: int, now: float, expires: float) -> None:
        await self._database.execute(
            # Not the expired ones: the date may be wrong.
            delete(invitations).where(invitations.c.used >= invitations.c.uses),
            insert(invitations).values(hash=secret_hash, uses=uses, used=0, expires=expires),
        )

    async def valid(self, now: float) -> list[Invitation]:
        query = select(invitations).where(_valid(now)).order_by(invitations.c.expires)
        return [
            Invitation(invitation_id(row.hash), row.uses, row.used, row.expires)
            for row in await self._database.rows(query)
        ]

    async def revoke(self, wanted: str) -> bool:
        def revoke(connection: Connection) -> bool:
            hashes = connection.scalars(select(invitations.c.hash))
            found = [each for each in hashes if invitation_id(each) == wanted]
            connection.execute(delete(invitations).where(invitations.c.hash.in_(found)))
            return bool(found)

        return await self._database.write(revoke)


def _valid(now: float) -> ColumnElement[bool]:
    return (invitations.c.used < invitations.c.uses) & (invitations.c.expires > now)
