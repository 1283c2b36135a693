"""The API is what its manual and its models say."""

import json
import re
from dataclasses import fields, replace

from fastapi.routing import iter_route_contexts
from pydantic import TypeAdapter

from hayya.club.table import chat, play, seating, timing
from hayya.club.table.model import TournamentLink
from hayya.server.api.table.models import SeatInfo, TableInfo, TableSummary
from hayya.server.api.table.serializers import table_json
from hayya.server.app import make_app
from hayya.server.openapi import describe
from tests.support.club import local_club
from tests.test_docs import page
from tools.openapi import VERSION


def shape(path):
    return re.sub(r"{.*?}", "{}", path)


def routes_in(text):
    found = re.findall(r"`(GET|POST|PUT|PATCH|DELETE|WebSocket) (/[^`?]*)", text)
    return {(method, shape(path)) for method, path in found}


def public_routes():
    manual = page("http.md").split("## Private routes")[0] + page("friends.md")
    return routes_in(
        manual
        + page("notifications.md")
        + page("players.md")
        + page("rated-play.md")
        + page("tournament-api.md")
    )


def test_every_route_is_either_documented_or_private():
    served = {
        (method, shape(route.path))
        for route in iter_route_contexts(make_app(None, None).routes)
        for method in route.methods or ["WebSocket"]
        if method != "HEAD"
    }
    private = routes_in(page("http.md").split("## Private routes")[1])
    assert public_routes() | private == served
    assert public_routes() & private == set()


def test_the_openapi_file_is_current_and_has_exactly_the_public_routes():
    saved = json.loads(page("openapi.json"))
    assert saved == describe(make_app(None, None), VERSION), "Run ./check --write."
    described = {
        (method.upper(), shape(path)) for path, each in saved["paths"].items() for method in each
    }
    assert described == {route for route in public_routes() if route[0] != "WebSocket"}


def test_the_manual_names_every_field_of_a_table():
    text = page("http.md").split("## The table\n")[1].split("\n## ")[0]
    names = [each.name for model in (TableInfo, TableSummary, SeatInfo) for each in fields(model)]
    assert [name for name in names if f"`{name}`" not in text] == []


def test_a_tables_message_has_exactly_the_fields_and_types_of_its_model(tmp_path):
    with local_club(tmp_path) as club:
        room, guests = club.table("chkobba", ["me", "open"], turn_seconds=30)
        tables = [club.table("stovkahra", ["me"] + ["bot:greedy"] * 3, auto_start=False)[0].table]
        tables.append(club.move(room, guests))
        club.do(room, guests[0], chat.say, text="Ahla", phrase=None)
        club.do(room, guests[1], chat.say, text=None, phrase="hello")
        tables += [club.do(room, each, timing.pause, wanted=True) for each in guests]
        club.do(room, guests[0], play.resign)
        tables.append(club.run(club.club.rematches.ask(room.table.id, guests[0], "")))
        tables.append(room.table)
        for each in guests:
            club.run(club.club.queue.enter(each, "chkobba-2"))
        club.wait(2)
        rated = club.visit(club.run(club.club.queue.ticket(guests[0])).table)
        tables += [club.do(rated, each, seating.join, seat=None, entropy="") for each in guests]
        tables.append(club.do(rated, guests[0], play.resign))
        tables.append(replace(tables[-1], tournament=TournamentLink("cup", "match", 1, 2, 4)))

    model, filled = TypeAdapter(TableInfo), set()
    for table in tables:
        for caller in (*guests, None):
            message = table_json(table, caller, club.clock.now())
            # Strictly, so that 1 does not pass for true. A stray field is lost on the way back.
            read = model.validate_json(message, strict=True)
            assert json.loads(model.dump_json(read)) == json.loads(message)
            filled |= {
                name for name, value in json.loads(message).items() if value not in (None, [])
            }
    assert filled == {each.name for each in fields(TableInfo)}
