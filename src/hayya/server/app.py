"""The web application: one club on one database."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Engine

from hayya.bots.workers import Workers
from hayya.club.chores import Chores
from hayya.club.clock import WallClock
from hayya.club.club import Club
from hayya.coach.reviewer import run_review
from hayya.server import (
    coaching,
    errors,
    gathering,
    guests,
    learning,
    moves,
    pages,
    rated,
    sockets,
    tables,
)
from hayya.server.guards import Guards
from hayya.server.health import Health
from hayya.server.meter import Meter
from hayya.server.metrics import ClubFigures, Metrics
from hayya.store.database import Database
from hayya.store.store import Store

log = logging.getLogger(__name__)


def make_app(engine: Engine, shared_url: str | None, metrics_port: int | None = None) -> FastAPI:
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
            app.state.workers, reviewer = workers, partial(run_review, cache=workers.cache)
            club = app.state.club = Club(Store(database), WallClock(), workers, reviewer)
            stack.push_async_callback(club.close)
            await club.open()
            watching, app.state.health = Chores(club.clock), Health(database)
            stack.push_async_callback(watching.stop)
            watching.start(app.state.health.watch())
            if metrics_port:
                metrics.registry.register(ClubFigures(club.rooms, database, workers))
                watching.start(metrics.watch_loop())
            yield

    # FastAPI's own docs pages load scripts from another site. Its telemetry would record tables'
    # links, and only looking whether it is wanted takes several percent of a move.
    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.shared_url, app.state.stopping = shared_url, False
    errors.install(app)
    app.add_middleware(moves.Shortcut)
    app.add_middleware(Guards)
    app.add_middleware(Meter, metrics)

    app.router.routes.append(moves.route)

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        if not await app.state.health.reachable():
            return errors.failure(503, "storage_unavailable", "The database cannot be reached.")
        return errors.stopping() if app.state.stopping else JSONResponse({"status": "ok"})

    for routes in (tables, gathering, coaching, learning, guests, rated, sockets, pages):
        app.include_router(routes.router)
    return app


def _log_fault(kind: object, error: BaseException | None, frames: object) -> None:
    # The web server is told of it only as text, of which the log keeps nothing.
    if error:
        log.error("The club failed to open or to close.", exc_info=error)
