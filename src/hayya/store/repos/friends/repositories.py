"""Builds the repositories of `club.friends`."""

from hayya.club.friends.service import FriendRepositories
from hayya.club.live.repository import TableHandlers
from hayya.store.db.database import Database
from hayya.store.repos.friends.challenges import SqlChallengeRepository
from hayya.store.repos.friends.friendships import SqlFriendRepository
from hayya.store.repos.friends.online import SqlOnlineRepository
from hayya.store.repos.friends.regular_tables import SqlRegularRepository
from hayya.store.repos.friends.scores import SqlScoreRepository


def friend_repositories(database: Database, handlers: TableHandlers) -> FriendRepositories:
    return FriendRepositories(
        friends=SqlFriendRepository(database),
        challenges=SqlChallengeRepository(database),
        regular_tables=SqlRegularRepository(database, handlers),
        scores=SqlScoreRepository(database),
        online=SqlOnlineRepository(database),
    )
