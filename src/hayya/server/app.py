"""The web application: one club on one database."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from fastapi import FastAPI, Response
from sqlalchemy import Engine

from hayya.bots.workers import Workers
from hayya.club.club import Club
from hayya.club.core.clock import SystemClock
from hayya.club.core.offload import Offloader
from hayya.club.core.tasks import BackgroundTasks
from hayya.coach.reviewer import run_review
from hayya.server import pages
from hayya.server.api import coach, errors, learning, lobby, offline, progress, rated, reviews
from hayya.server.api.admin import routes as admin
from hayya.server.api.friends import regular_tables
from hayya.server.api.friends import routes as friends
from hayya.server.api.live import friends as friends_socket
from hayya.server.api.live import lobby as lobby_socket
from hayya.server.api.live import notifications as notification_socket
from hayya.server.api.live import player as player_socket
from hayya.server.api.live import table as table_socket
from hayya.server.api.live import tournament as tournament_socket
from hayya.server.api.notifications import routes as notifications
from hayya.server.api.notifications.web_push import WebPushSender
from hayya.server.api.players import account, guests
from hayya.server.api.table import routes as table
from hayya.server.api.tournaments import routes as tournaments
from hayya.server.middleware.guards import Guards
from hayya.server.middleware.request_metrics import RequestMetrics
from hayya.server.runtime.health import Health
from hayya.server.runtime.metrics import ClubCollector, Metrics
from hayya.server.runtime.spare_time import ServerLoad
from hayya.store.db.database import Database
from hayya.store.repos.core import club_id
from hayya.store.repositories import sql_repositories

log = logging.getLogger(__name__)


def make_app(
    engine: Engine,
    shared_url: str | None,
    metrics_port: int | None = None,
    push: WebPushSender | None = None,
    spare_reviews: bool = True,
) -> FastAPI:
    """`shared_url` is where other devices reach the club, if they can."""
    metrics = Metrics(metrics_port)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.push(_log_fault)
            database, workers = Database(engine), Workers()
            stack.push_async_callback(database.close)
            stack.callback(workers.close)
            await database.listen()
            app.state.club_id = await club_id(database)
            app.state.workers, reviewer = workers, partial(run_review, cache=workers.cache)
            offloader = Offloader()
            club = app.state.club = Club(
                sql_repositories(database, offloader),
                database.pubsub,
                SystemClock(),
                offloader,
                workers,
                reviewer,
                push,
            )
            if push:
                stack.push_async_callback(push.close)
            stack.push_async_callback(club.close)
            await club.open(ServerLoad(workers) if spare_reviews else None)
            monitors, app.state.health = BackgroundTasks(club.clock), Health(database)
            stack.push_async_callback(monitors.stop)
            monitors.start(app.state.health.watch())
            if metrics_port:
                metrics.registry.register(
                    ClubCollector(club, database, workers, app.state.connections)
                )
                monitors.start(metrics.watch_loop())
            yield

    # FastAPI's own docs pages load scripts from another site. Its telemetry would record tables'
    # links, and even checking whether it is enabled takes several percent of a move.
    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.shared_url, app.state.stopping = shared_url, False
    app.state.metrics, app.state.backups = metrics, None
    errors.install(app)
    app.add_middleware(Guards)
    app.add_middleware(RequestMetrics, metrics)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz")
    async def health() -> Response:
        answer: Response = await app.state.health.response()
        return errors.stopping() if app.state.stopping and answer.status_code == 200 else answer

    sockets = table_socket, lobby_socket, player_socket, tournament_socket, notification_socket
    for feature in (
        table,
        guests,
        account,
        lobby,
        rated,
        reviews,
        offline,
        progress,
        coach,
        learning,
        admin,
        tournaments,
        friends,
        regular_tables,
        friends_socket,
        notifications,
        *sockets,
        pages,
    ):
        app.include_router(feature.router)
    return app


def _log_fault(kind: object, error: BaseException | None, frames: object) -> None:
    # Uvicorn gets this error only as text, which the log redacts.
    if error:
        log.error("The club failed to open or to close.", exc_info=error)
