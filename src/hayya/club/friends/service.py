"""Builds the parts of the feature, and answers what needs several of them."""

from dataclasses import dataclass

from hayya.club.core.clock import Clock
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks, log_errors
from hayya.club.core.trusted_time import TrustedTime
from hayya.club.friends.challenges import Challenges
from hayya.club.friends.friendships import Friendships
from hayya.club.friends.model import FriendList
from hayya.club.friends.online import OnlinePlayers, OnlineRepository
from hayya.club.friends.regular_tables import RegularTables
from hayya.club.friends.repository import ChallengeRepository, FriendRepository, RegularRepository
from hayya.club.friends.scores import ScoreRepository, Scores
from hayya.club.live.repository import Transaction
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.notifications.service import Notifications
from hayya.club.players.blocks import Blocks
from hayya.club.table.model import Table
from hayya.games.protocol import to_json_data


@dataclass(frozen=True, slots=True)
class FriendRepositories:
    friends: FriendRepository
    challenges: ChallengeRepository
    regular_tables: RegularRepository
    scores: ScoreRepository
    online: OnlineRepository


class Friends:
    def __init__(
        self,
        repos: FriendRepositories,
        pubsub: PubSub,
        clock: Clock,
        trusted_time: TrustedTime,
        limits: Limits,
        tasks: BackgroundTasks,
        tables: Tables,
        rooms: Rooms,
        blocks: Blocks,
        notifications: Notifications,
    ) -> None:
        friends, pending, regulars = repos.friends, repos.challenges, repos.regular_tables
        self.online = OnlinePlayers(repos.online, pubsub, clock, tasks)
        # How often any player has changed, so that a reader can tell that none has meanwhile.
        self.player_changes = 0
        pubsub.subscribe("player", self._count_change)
        self.scores = Scores(repos.scores)
        self.friendships = Friendships(friends, pending, clock, trusted_time, limits, notifications)
        self.challenges = Challenges(
            pending, friends, regulars, clock, limits, rooms, self.friendships, notifications
        )
        self.regular_tables = RegularTables(
            regulars,
            friends,
            pending,
            clock,
            trusted_time,
            limits,
            tables,
            rooms,
            blocks,
            self.challenges,
            notifications,
        )

    async def online_in(self, found: FriendList) -> set[str]:
        return await self.online.among(
            [each.player.id for each in found.friends if not each.hidden]
        )

    async def remove(self, player: Player, friend_id: str) -> None:
        await self.friendships.remove(player, friend_id)
        await self.challenges.end_due()

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        self.regular_tables.on_changed(transaction, old, new)
        self.challenges.on_changed(transaction, old, new)

    def on_block(self, transaction: Transaction, player_id: str, blocked_id: str) -> None:
        self.friendships.unfriend(transaction, player_id, blocked_id)
        self.regular_tables.on_block(transaction, player_id, blocked_id)

    async def clean_up(self) -> None:
        for step in (
            self.challenges.end_due,
            self.online.clean_up,
            self.friendships.clean_up,
            self.regular_tables.clean_up,
        ):
            with log_errors("Cleaning up after friends failed."):
                await step()

    async def export(self, player: Player) -> object:
        found, regulars = (
            await self.friendships.list_of(player),
            await self.regular_tables.of(player),
        )
        tallies = await self.scores.tallies([each.id for each in regulars])
        return {
            "friends": [
                {
                    "name": each.player.name,
                    "since": each.since,
                    "against": to_json_data(each.against),
                    "together": to_json_data(each.together),
                }
                for each in found.friends
            ],
            "received": [{"name": each.player.name, "at": each.at} for each in found.received],
            "sent": [{"name": each.player.name, "at": each.at} for each in found.sent],
            "declined": [
                {"name": each.player.name, "at": each.at}
                for each in await self.friendships.declined_by(player)
            ],
            "hidden": found.hidden,
            "links": found.links,
            "totals": to_json_data(await self.scores.totals(player)),
            "regular_tables": [
                {
                    "name": each.name,
                    "game": each.game,
                    "rules": each.rules,
                    "turn_seconds": each.turn_seconds,
                    "seats": [seat.player.name if seat.player else seat.bot for seat in each.seats],
                    "tally": [
                        {"name": who.name, **to_json_data(score)}
                        for who, score in tallies[each.id].players
                    ],
                    "partnerships": [
                        {"names": [who.name for who in side.players], **to_json_data(score)}
                        for side, score in tallies[each.id].partnerships
                    ],
                }
                for each in regulars
            ],
        }

    def _count_change(self, player_id: str | None) -> None:
        self.player_changes += 1
