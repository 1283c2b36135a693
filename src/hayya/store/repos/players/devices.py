"""Devices, and the links and recovery codes that add one, in SQL."""

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from hayya.club.core.player import Player, player_topic, unknown_token
from hayya.club.players.devices import LINK_SECONDS, MAX_DEVICES, Device, SignInMethod, device_id
from hayya.store.db.database import Database, publish
from hayya.store.schema.players import players, sign_ins, tokens

_SEEN = func.coalesce(tokens.c.seen, tokens.c.created)


def lock_player(connection: Connection, player_id: str) -> bool:
    """Lock the player's row until the transaction ends. False if they have been deleted."""
    own = select(players.c.id).where(players.c.id == player_id, players.c.deleted.is_(None))
    return connection.scalar(own.with_for_update(key_share=True)) is not None


class SqlDeviceRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, player: Player) -> list[Device]:
        query = select(tokens.c.hash, tokens.c.label, tokens.c.created, _SEEN)
        query = query.where(tokens.c.player_id == player.id).order_by(_SEEN.desc())
        return [
            Device(device_id(token_hash), label or "", created, seen)
            for token_hash, label, created, seen in await self._database.rows(query)
        ]

    async def sign_out(self, player: Player, device_ids: list[str]) -> None:
        def sign_out(connection: Connection) -> None:
            lock_player(connection, player.id)
            own = connection.scalars(select(tokens.c.hash).where(tokens.c.player_id == player.id))
            gone = [each for each in own if device_id(each) in device_ids]
            connection.execute(delete(tokens).where(tokens.c.hash.in_(gone)))
            connection.execute(delete(sign_ins).where(_of(player, "link")))
            publish(connection, player_topic(player.id))

        await self._database.write(sign_out)

    async def save_secret(
        self,
        player: Player,
        method: SignInMethod,
        secret_hash: str,
        now: float,
        expires: float | None,
    ) -> None:
        def save_secret(connection: Connection) -> None:
            if not lock_player(connection, player.id):
                raise unknown_token()
            connection.execute(delete(sign_ins).where(_of(player, method)))
            values = {"hash": secret_hash, "created": now, "expires": expires}
            connection.execute(insert(sign_ins), {"player_id": player.id, "kind": method, **values})

        await self._database.write(save_secret)

    async def recovery_made(self, player: Player) -> float | None:
        query = select(sign_ins.c.created).where(_of(player, "recovery"))
        return next((row.created for row in await self._database.rows(query)), None)

    async def owner(self, method: SignInMethod, secret_hash: str, now: float) -> Player | None:
        query = select(players.c.id, players.c.name).join(sign_ins)
        found = await self._database.rows(query.where(_valid(method, secret_hash, now)))
        return next((Player(*row) for row in found), None)

    async def sign_in(
        self,
        method: SignInMethod,
        secret_hash: str,
        now: float,
        token_hash: str,
        label: str,
        old: str | None,
    ) -> bool:
        valid = _valid(method, secret_hash, now)
        whose = select(sign_ins.c.player_id).where(valid)

        def sign_in(connection: Connection) -> bool:
            owner = connection.scalar(whose)
            # Asked again under the lock: another server may have used it up meanwhile.
            if not (owner and lock_player(connection, owner) and connection.scalar(whose)):
                return False
            if method == "link":
                connection.execute(delete(sign_ins).where(valid))
            gone = delete(tokens).returning(tokens.c.player_id)
            changed = set(connection.scalars(gone.where(tokens.c.hash == old)) if old else ())
            own = select(tokens.c.hash).where(tokens.c.player_id == owner).order_by(_SEEN.desc())
            changed |= set(
                connection.scalars(gone.where(tokens.c.hash.in_(own.offset(MAX_DEVICES - 1))))
            )
            device = {"hash": token_hash, "player_id": owner, "label": label, "created": now}
            connection.execute(insert(tokens), device)
            for player_id in changed:
                publish(connection, player_topic(player_id))
            return True

        return await self._database.write(sign_in)


def _of(player: Player, method: SignInMethod) -> ColumnElement[bool]:
    return (sign_ins.c.player_id == player.id) & (sign_ins.c.kind == method)


def _valid(method: SignInMethod, secret_hash: str, now: float) -> ColumnElement[bool]:
    # A link that was made under a date in the future must not last until then.
    unexpired = (sign_ins.c.expires > now) & (sign_ins.c.created < now + LINK_SECONDS)
    fresh = sign_ins.c.expires.is_(None) | unexpired
    return (sign_ins.c.hash == secret_hash) & (sign_ins.c.kind == method) & fresh
