"""Builds every repository on one database."""

from hayya.club.club import Repositories
from hayya.club.core.offload import Offloader
from hayya.store.db.database import Database
from hayya.store.repos.admin import SqlAdminRepository
from hayya.store.repos.core import SqlTimeCheckRepository
from hayya.store.repos.friends.repositories import friend_repositories
from hayya.store.repos.learning import SqlLearningRepository
from hayya.store.repos.live import SqlTableRepository
from hayya.store.repos.lobby import SqlCodeRepository, SqlListingRepository
from hayya.store.repos.notifications.notifications import SqlNotificationRepository
from hayya.store.repos.notifications.push import SqlPushRepository
from hayya.store.repos.offline import SqlOfflineMatchRepository
from hayya.store.repos.players.blocks import SqlBlockRepository
from hayya.store.repos.players.devices import SqlDeviceRepository
from hayya.store.repos.players.invitations import SqlInvitationRepository
from hayya.store.repos.players.personal_data import SqlPersonalDataRepository
from hayya.store.repos.players.players import SqlPlayerRepository
from hayya.store.repos.players.retention import SqlRetentionRepository
from hayya.store.repos.progress import SqlProgressRepository
from hayya.store.repos.rated.queue import SqlTicketRepository
from hayya.store.repos.rated.standings import SqlStandingRepository
from hayya.store.repos.reviews import SqlImportRepository, SqlReviewRepository
from hayya.store.repos.tournaments import SqlTournamentRepository


def sql_repositories(database: Database, offloader: Offloader) -> Repositories:
    tables = SqlTableRepository(database, offloader)
    return Repositories(
        time_checks=SqlTimeCheckRepository(database),
        admin=SqlAdminRepository(database),
        tables=tables,
        players=SqlPlayerRepository(database),
        devices=SqlDeviceRepository(database),
        blocks=SqlBlockRepository(database),
        invitations=SqlInvitationRepository(database),
        retention=SqlRetentionRepository(database),
        personal_data=SqlPersonalDataRepository(database),
        notifications=SqlNotificationRepository(database),
        friends=friend_repositories(database, tables.handlers),
        push=SqlPushRepository(database),
        learning=SqlLearningRepository(database),
        listing=SqlListingRepository(database),
        codes=SqlCodeRepository(database),
        tickets=SqlTicketRepository(database, tables.handlers),
        standings=SqlStandingRepository(database),
        tournaments=SqlTournamentRepository(database, tables.handlers),
        reviews=SqlReviewRepository(database),
        progress=SqlProgressRepository(database),
        imports=SqlImportRepository(database),
        offline_matches=SqlOfflineMatchRepository(database),
    )
