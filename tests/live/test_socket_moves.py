"""Moves sent over a table's socket."""

import json

from tests.support.clubs import closing, told
from tests.support.server import gather, receive


def send(socket, number, seq, move):
    """The tables that came before the reply, and the reply's status and error code."""
    socket.send(json.dumps({"id": number, "seq": seq, "move": move}))
    tables = []
    while "reply" not in (message := receive(socket)):
        tables.append(message)
    assert message["reply"] == number
    return (
        [each["seq"] for each in tables],
        message["status"],
        message["error"] and message["error"]["code"],
    )


def test_a_move_is_played_once_and_refused_as_over_http(server):
    table, guests = gather(server)
    mover, other = guests[table["to_move"]], guests[table["to_move"] - 1]
    with (
        mover.stream(table) as own,
        other.stream(table) as theirs,
        server.spectator().stream(table) as nobodys,
        server.guest().stream(table) as unseated,
    ):
        for socket in (own, theirs, nobodys, unseated):
            receive(socket)
        assert send(nobodys, 1, 0, "pass") == ([], 401, "no_token")
        assert send(unseated, 2, 0, "pass") == ([], 403, "no_seat")
        assert send(theirs, 3, 0, "pass") == ([], 409, "not_your_turn")
        assert send(own, 4, 0, "xyz") == ([], 422, "not_a_move")
        assert send(own, 5, 0, "pass") == ([1], 200, None)
        assert send(own, 6, 0, "pass") == ([], 409, "stale_seq")
        assert receive(theirs)["last_move"]["by"] == "person"
        assert receive(nobodys)["view"]["hand"] == receive(unseated)["view"]["hand"] == []
    assert mover.record(table)["moves"] == ["pass"]


def test_a_move_may_come_in_fragments_and_before_the_first_table(server):
    table, guests = gather(server)
    with guests[table["to_move"]].stream(table) as socket:
        socket.send(['{"id": 1, "seq": 0,', ' "move": "pass"}'])
        assert told(socket, lambda message: "reply" in message)["status"] == 200
        socket.send('{"seq": 1, "move": "pass"}')
        assert closing(socket)[0] == 1003
