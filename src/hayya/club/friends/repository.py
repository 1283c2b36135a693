"""What friends need from the database. A method that takes a transaction runs in the writer."""

from collections.abc import Callable, Collection
from typing import Protocol, TypeVar

from hayya.club.core.player import Player
from hayya.club.friends.model import FriendList, RegularTable, Request, RequestStatus
from hayya.club.live.repository import Transaction
from hayya.club.table.model import Challenge, Table

T = TypeVar("T")


class FriendRepository(Protocol):
    async def write(self, job: Callable[[Transaction], T]) -> T:
        """The job may run twice, so it must change nothing but the database."""

    def lock(self, transaction: Transaction, player_ids: Collection[str]) -> set[str]:
        """Hold off blocks, bans and deletions. Returns those who are neither banned nor deleted."""

    def any_block(self, transaction: Transaction, player_id: str, others: Collection[str]) -> bool:
        """Either way, between the player and any of the others."""

    def friends_in(self, transaction: Transaction, player_id: str) -> set[str]: ...
    def add(self, transaction: Transaction, first: str, second: str, now: float) -> None:
        """It replaces their requests to each other."""

    def remove(self, transaction: Transaction, first: str, second: str) -> bool:
        """With their pending requests. False if they were not friends."""

    def request(
        self, transaction: Transaction, sender: str, recipient: str
    ) -> tuple[RequestStatus, float] | None: ...
    def save_request(
        self,
        transaction: Transaction,
        sender: str,
        recipient: str,
        status: RequestStatus,
        now: float,
    ) -> None: ...
    async def add_link(self, player: Player, secret_hash: str, now: float, kept: int) -> None:
        """Only the player's latest `kept` links stay."""

    async def find_link(self, secret_hash: str) -> tuple[Player, float] | None:
        """Its owner, unless they are banned, and when it was made."""

    async def revoke_links(self, player: Player) -> None: ...
    async def set_hidden(self, player: Player, hidden: bool) -> None: ...
    async def friends(self, player: Player) -> list[Player]:
        """Like the list, it leaves out banned players."""

    async def list_of(self, player: Player, links_since: float) -> FriendList: ...
    async def declined_by(self, player: Player) -> list[Request]:
        """Those whom the player has lately declined or removed."""

    async def remove_old(self, requests_before: float, links_before: float) -> None: ...


class ChallengeRepository(Protocol):
    def add(
        self, transaction: Transaction, table_id: str, invitee: str, made: Challenge
    ) -> None: ...
    def remove(self, transaction: Transaction, table_id: str, invitee: str) -> None: ...
    def count(self, transaction: Transaction, sender: str, invitee: str) -> int: ...
    def end_between(self, transaction: Transaction, first: str, second: str) -> None:
        """Make them due at once."""

    def end_at(self, transaction: Transaction, table_id: str, player_id: str) -> None:
        """The same for those at one table, to or from the player."""

    async def due(self, now: float) -> list[tuple[str, str, Challenge]]:
        """Each with its table and the challenged player."""

    async def forget(self, table_id: str, invitee: str, made: Challenge) -> None: ...


class RegularRepository(Protocol):
    async def of(self, player: Player) -> list[RegularTable]:
        """The last used first."""

    def of_in(self, transaction: Transaction, player_id: str) -> list[RegularTable]: ...
    async def id_at(self, table_id: str) -> str | None:
        """The regular table to which a match belongs."""

    def at(self, transaction: Transaction, table_id: str) -> RegularTable | None: ...
    def lock(self, transaction: Transaction, regular_id: str) -> RegularTable | None: ...
    def add(self, transaction: Transaction, regular: RegularTable, table_id: str) -> None:
        """The match belongs to it, and so do its rematches and those that it is a rematch of."""

    def add_table(self, transaction: Transaction, regular_id: str, table: Table) -> None: ...
    def link(self, transaction: Transaction, regular_id: str, table_id: str) -> None: ...
    def unlink(self, transaction: Transaction, table_id: str) -> None: ...
    def rename(self, transaction: Transaction, regular_id: str, name: str) -> None: ...
    def set_owner(
        self, transaction: Transaction, regular_id: str, seat: int, owner: str | None, now: float
    ) -> None: ...
    async def remove_empty(self, before: float) -> None: ...
