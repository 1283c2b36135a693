"""The composition root: it builds each feature's services, and gives each its own repository."""

from contextlib import suppress
from dataclasses import dataclass

from hayya.club.admin.administrators import Administrators
from hayya.club.admin.log import AdminLog
from hayya.club.admin.model import AdminRepository
from hayya.club.admin.service import Admin
from hayya.club.core.clock import Clock
from hayya.club.core.errors import Unavailable
from hayya.club.core.limits import Limits
from hayya.club.core.offload import Offloader
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks
from hayya.club.core.trusted_time import TimeCheckRepository, TrustedTime
from hayya.club.friends.service import FriendRepositories, Friends
from hayya.club.learning.service import Learning, LearningRepository
from hayya.club.live.repository import TableRepository
from hayya.club.live.room import BotRunner
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.lobby.codes import CodeRepository, Codes
from hayya.club.lobby.joining import Joining
from hayya.club.lobby.listing import ListingRepository, Lobby, publish_if_listing_changed
from hayya.club.lobby.rematches import Rematches
from hayya.club.notifications.outbox import Outbox
from hayya.club.notifications.push import PushRepository, PushSender
from hayya.club.notifications.repository import NotificationRepository
from hayya.club.notifications.service import Notifications
from hayya.club.notifications.subscriptions import Subscriptions
from hayya.club.offline.matches import OfflineMatches, OfflineMatchRepository
from hayya.club.players.accounts import Accounts
from hayya.club.players.blocks import BlockRepository, Blocks
from hayya.club.players.devices import DeviceRepository, Devices
from hayya.club.players.invitations import InvitationRepository, Invitations
from hayya.club.players.match_history import MatchHistory
from hayya.club.players.model import PlayerRepository
from hayya.club.players.personal_data import PersonalData, PersonalDataRepository
from hayya.club.players.retention import CLEANUP_SECONDS, Retention, RetentionRepository
from hayya.club.players.sessions import Sessions
from hayya.club.players.table_updates import TableUpdates, publish_new_members
from hayya.club.progress.service import Progress, ProgressRepository
from hayya.club.rated.queue import Queue
from hayya.club.rated.standings import StandingRepository, Standings
from hayya.club.rated.tickets import TicketRepository
from hayya.club.reviews.imports import ImportRepository, Imports
from hayya.club.reviews.queue import Reviewer, ReviewRepository, Reviews, SpareTime
from hayya.club.tournaments.repository import TournamentRepository
from hayya.club.tournaments.service import Tournaments


@dataclass(frozen=True, slots=True, kw_only=True)
class Repositories:
    time_checks: TimeCheckRepository
    admin: AdminRepository
    tables: TableRepository
    players: PlayerRepository
    devices: DeviceRepository
    blocks: BlockRepository
    invitations: InvitationRepository
    retention: RetentionRepository
    personal_data: PersonalDataRepository
    notifications: NotificationRepository
    friends: FriendRepositories
    push: PushRepository
    listing: ListingRepository
    codes: CodeRepository
    tickets: TicketRepository
    standings: StandingRepository
    reviews: ReviewRepository
    learning: LearningRepository
    imports: ImportRepository
    offline_matches: OfflineMatchRepository
    progress: ProgressRepository
    tournaments: TournamentRepository


class Club:
    def __init__(
        self,
        repos: Repositories,
        pubsub: PubSub,
        clock: Clock,
        offloader: Offloader,
        bots: BotRunner,
        reviewer: Reviewer,
        push_sender: PushSender | None = None,
    ) -> None:
        self.pubsub, self.clock, self.offloader = pubsub, clock, offloader
        self.trusted_time = TrustedTime(repos.time_checks, clock)
        self.tasks = BackgroundTasks(clock)
        limits = self.limits = Limits(clock)
        handlers = repos.tables.handlers

        rooms = self.rooms = Rooms(repos.tables, pubsub, clock, self.trusted_time, bots, self.tasks)
        tables = self.tables = Tables(repos.tables, clock, rooms)
        handlers.changed.append(tables.enforce_limits)

        self.sessions = Sessions(repos.players, pubsub, clock)
        self.accounts = Accounts(repos.players, clock, tables, rooms)
        self.devices = Devices(repos.devices, clock, limits)
        self.blocks = Blocks(repos.blocks)
        self.invitations = Invitations(repos.invitations, pubsub, clock)
        self.retention = Retention(repos.retention, self.trusted_time, rooms)
        self.match_history = MatchHistory(repos.tables, offloader)
        self.personal_data = PersonalData(repos.personal_data, self.match_history, tables)
        self.table_updates = TableUpdates(pubsub)
        handlers.changed.append(publish_new_members)

        self.notifications = Notifications(repos.notifications, clock, self.trusted_time, tables)
        handlers.changed.append(self.notifications.on_changed)
        self.subscriptions = Subscriptions(repos.push, clock, push_sender)
        self.outbox = push_sender and Outbox(repos.push, clock, self.subscriptions, push_sender)
        self.personal_data.sections["notifications"] = self.notifications.export
        self.personal_data.sections["push"] = self.subscriptions.export

        self.lobby = Lobby(repos.listing, pubsub)
        self.codes = Codes(repos.codes, clock, limits)
        self.joining = Joining(tables, rooms, self.blocks)
        self.rematches = Rematches(repos.tables, clock, tables, rooms, self.accounts, self.blocks)
        handlers.changed.extend([publish_if_listing_changed, self.rematches.on_changed])

        self.queue = Queue(repos.tickets, pubsub, clock, limits, tables, rooms)
        self.standings = Standings(repos.standings)
        # Standings first: every transaction locks players' rows before their tickets.
        handlers.finished.extend([self.standings.on_finished, self.queue.on_finished])
        handlers.changed.append(self.queue.on_changed)
        self.personal_data.sections["ratings"] = self.standings.export

        self.tournaments = Tournaments(
            repos.tournaments,
            pubsub,
            clock,
            self.trusted_time,
            limits,
            tables,
            rooms,
            bots,
            self.notifications,
        )
        handlers.finished.append(self.tournaments.on_finished)
        self.personal_data.sections["tournaments"] = self.tournaments.export

        friends = self.friends = Friends(
            repos.friends,
            pubsub,
            clock,
            self.trusted_time,
            limits,
            self.tasks,
            tables,
            rooms,
            self.blocks,
            self.notifications,
        )
        handlers.finished.append(friends.scores.on_finished)
        handlers.changed.append(friends.on_changed)
        repos.blocks.handlers.append(friends.on_block)
        self.rematches.redirects.append(friends.regular_tables.join_unfinished)
        self.personal_data.sections["friends"] = friends.export

        self.reviews = Reviews(
            repos.reviews, pubsub, clock, limits, tables, self.match_history, reviewer
        )
        handlers.changed.append(self.reviews.on_changed)
        self.imports = Imports(repos.imports, clock, limits, offloader, tables, rooms)

        self.progress = Progress(repos.progress, self.reviews.queue_spare)
        handlers.changed.append(self.progress.on_changed)
        self.reviews.listeners.append(self.progress.on_reviewed)
        self.personal_data.sections["progress"] = self.progress.export

        self.offline_matches = OfflineMatches(repos.offline_matches, self.imports, tables)
        handlers.changed.append(self.offline_matches.on_changed)
        self.personal_data.sections["offline_matches"] = self.offline_matches.export

        self.learning = Learning(repos.learning, clock, limits, offloader)
        self.reviews.listeners.append(self.learning.on_reviewed)
        self.personal_data.sections["learning"] = self.learning.export

        log = self.admin_log = AdminLog(repos.admin, clock)
        self.admin = Admin(
            repos.admin, pubsub, log, self.accounts, self.invitations, self.retention, rooms
        )
        self.administrators = Administrators(
            repos.admin, pubsub, clock, log, self.sessions, self.invitations
        )
        self.personal_data.sections["admin"] = self.administrators.export

    async def open(self, spare_time: SpareTime | None = None) -> None:
        """Start the turn clocks, the computer players and the background tasks."""
        with suppress(Unavailable):
            await self.trusted_time.now()
        await self.rooms.open()
        self.tasks.every(CLEANUP_SECONDS, self.retention.clean_up)
        self.tasks.every(CLEANUP_SECONDS, self.notifications.clean_up)
        self.tasks.every(CLEANUP_SECONDS, self.friends.clean_up)
        if self.outbox:
            self.tasks.start(self.outbox.run(self.pubsub, self.tasks))
        self.queue.open(self.tasks)
        self.reviews.open(self.tasks, spare_time)
        self.tournaments.open(self.tasks)

    async def close(self) -> None:
        await self.tasks.stop()
        self.offloader.close()
