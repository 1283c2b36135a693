"""The web application: one club on one database."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from fastapi import FastAPI
from sqlalchemy import Engine

from hayya.bots.workers import Workers
from hayya.club.clock import WallClock
from hayya.club.club import Club
from hayya.coach.reviewer import run_review
from hayya.server import (
    coaching,
    errors,
    gathering,
    guests,
    learning,
    pages,
    rated,
    sockets,
    tables,
)
from hayya.server.guards import Guards
from hayya.store.database import Database
from hayya.store.store import Store


def make_app(engine: Engine, shared_url: str | None) -> FastAPI:
    """`shared_url` is where other devices reach the club, if they can."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            database, workers = Database(engine), Workers()
            stack.push_async_callback(database.close)
            stack.callback(workers.close)
            await database.listen()
            app.state.workers, reviewer = workers, partial(run_review, cache=workers.cache)
            club = app.state.club = Club(Store(database), WallClock(), workers, reviewer)
            stack.push_async_callback(club.close)
            await club.open()
            yield

    # FastAPI's own docs pages load scripts from another site.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.shared_url = shared_url
    errors.install(app)
    app.add_middleware(Guards)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    for routes in (tables, gathering, coaching, learning, guests, rated, sockets, pages):
        app.include_router(routes.router)
    return app
