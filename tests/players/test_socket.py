"""A player's own socket."""

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import receive


def stream(guest):
    url = f"{guest.url.replace('http', 'ws')}/api/me/stream"
    return connect(url, additional_headers=guest.headers, proxy=None)


def told(socket, condition):
    while not condition(message := receive(socket)):
        pass
    return message


def test_it_follows_a_table_from_its_making_to_its_end(server):
    amel, bilel = server.guest("Amel"), server.guest("Bilel")
    with stream(amel) as socket:
        assert receive(socket) == amel.http.get("/api/me").json()
        table = bilel.create(seats=["me", "open"])
        first = amel.do(table, "join")["to_move"]
        told(socket, lambda me: me["tables"])
        # The second message is the last that the new table itself causes.
        receive(socket)
        (bilel, amel)[first].move(table)
        assert receive(socket)["tables"][0]["to_move"] == 1 - first
        bilel.do(table, "resign")
        assert receive(socket)["tables"] == []


def test_it_needs_a_token(server):
    with stream(server.spectator()) as socket, pytest.raises(ConnectionClosed) as closed:
        receive(socket)
    assert closed.value.rcvd.code == 4401
