"""Tokens, origins, headers and limits."""

import socket as sockets
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.server import gather, receive, refusal


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.recv(20)
    return closed.value.rcvd.code


def test_a_token_is_stored_only_as_its_hash_and_the_cookie_is_httponly(server):
    answer = server.spectator().http.post("/api/guests", json={"name": "Zuzana Hashed"})
    stored = b"".join(file.read_bytes() for file in server.data.iterdir() if file.is_file())
    assert b"Zuzana Hashed" in stored
    assert answer.json()["token"].encode() not in stored
    assert "httponly" in answer.headers["set-cookie"].lower()


def test_an_unknown_token_is_refused_and_one_in_the_address_is_ignored(server):
    guest = server.guest()
    table, http = guest.create(), server.spectator().http
    wrong = http.get(f"/api/tables/{table['id']}", headers={"Authorization": "Bearer nonsense"})
    assert refusal(wrong) == (401, "bad_token")
    assert http.get(f"/api/tables/{table['id']}?token={guest.token}").json()["seat"] is None


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_a_page_of_another_site_can_neither_post_nor_listen(server, origin):
    guest = server.guest()
    table = guest.create()
    headers = {"Origin": origin, "Cookie": f"hayya={guest.token}"}
    resign = server.spectator().http.post(f"/api/tables/{table['id']}/resign", headers=headers)
    assert refusal(resign) == (403, "bad_origin")
    with pytest.raises(InvalidStatus, match="403"), guest.stream(table, origin=origin):
        pass
    with guest.stream(table, origin=server.url) as socket:
        assert receive(socket)["status"] == "playing"


def test_the_policy_names_the_clubs_own_sockets_and_nothing_else_of_the_host_header(server):
    def allowed(host):
        answer = server.spectator().http.get("/", headers={"Host": host})
        return answer.headers["content-security-policy"].split("connect-src ")[1].split(";")[0]

    assert allowed("club.example:8000") == "'self' ws://club.example:8000 wss://club.example:8000"
    assert allowed("club.example *") == "'self'"


def test_pages_carry_a_strict_policy_and_answers_are_not_cached(server):
    http = server.spectator().http
    policy = http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert http.get("/api/me").headers["cache-control"] == "no-store"
    assert http.get("/..%2f..%2fapp.py").status_code == 404


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 33, "a\0b", "\u200b", "\u202e", "a\x1b[31m", "\u3164", "\u2800 \u2800"]
)
def test_a_name_that_shows_nothing_or_steers_text_is_refused(server, name):
    answer = server.spectator().http.post("/api/guests", json={"name": name})
    assert refusal(answer) == (422, "bad_name")


@pytest.mark.parametrize("name", ["<b>Amel</b>", "محمد الصالح", "Růžena", "李", "می‌خواهم", "'; --"])
def test_a_name_in_any_script_stays_as_it_is(server, name):
    assert server.guest(name).create()["seats"][0]["name"] == name


@pytest.mark.parametrize("body", [b"{", b'{"name": "\xff"}', b"[" * 9000], ids=len)
def test_every_unreadable_body_is_refused_alike(server, body):
    headers = {"Content-Type": "application/json"}
    answer = server.spectator().http.post("/api/guests", content=body, headers=headers)
    assert refusal(answer) == (422, "bad_request")


def test_a_misspelt_route_is_not_taken_for_a_wrong_method(server):
    http = server.spectator().http
    assert refusal(http.post("/api/guest")) == (404, "not_found")
    assert refusal(http.delete("/api/guests")) == (405, "method_not_allowed")


def test_an_address_too_long_for_a_qr_code_is_refused(server):
    table, (host,) = gather(server, people=1)
    answer = host.http.post(f"/api/tables/{table['id']}/invite", headers={"Host": "a" * 5000})
    assert refusal(answer) == (422, "bad_request")


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused(server, chunked):
    body = b" " * 20_000
    answer = server.spectator().http.post("/api/guests", content=iter([body]) if chunked else body)
    assert refusal(answer) == (413, "too_large")


@pytest.mark.parametrize(("message", "code"), [(b"\0", 1003), ("hello", 1003), ("x" * 2000, 1009)])
def test_a_socket_refuses_what_it_does_not_take(server, message, code):
    guest = server.guest()
    with guest.stream(guest.create()) as socket:
        socket.send(message)
        assert close_code(socket) == code


def test_the_socket_of_an_unknown_table_says_so(server):
    with server.guest().stream({"id": "none"}) as socket:
        assert close_code(socket) == 4404


def test_a_player_holds_at_most_fifty_sockets(server):
    table, (guest,) = gather(server, people=1)
    with ExitStack() as held:
        for _ in range(50):
            receive(held.enter_context(guest.stream(table)))
        with guest.stream(table) as socket:
            assert close_code(socket) == 4429
    with guest.stream(table) as socket:
        assert receive(socket)["seat"] == 0


def test_too_much_chat_is_refused_with_a_time_to_wait(server):
    table, (guest,) = gather(server, people=1)
    answers = [guest.ask(table, "chat", phrase="hello") for _ in range(30)]
    assert [answer.status_code for answer in answers[:10]] == [200] * 10
    refused = next(answer for answer in answers if answer.status_code != 200)
    assert refusal(refused) == (429, "too_much_chat")
    assert int(refused.headers["retry-after"]) >= 1


@pytest.mark.slow
def test_a_flood_of_requests_is_refused_for_its_sender_alone(own_server):
    table, (flooder, friend) = gather(own_server, people=2)
    answers = (flooder.http.get(f"/api/tables/{table['id']}") for _ in range(20_000))
    refused = next(answer for answer in answers if answer.status_code != 200)
    assert refusal(refused) == (429, "too_many_requests")
    assert friend.look(table)["seat"] == 1


@pytest.mark.slow
def test_a_cafe_of_a_hundred_phones_behind_one_address_meets_no_limit(own_server):
    with ExitStack() as held:
        for _ in range(25):
            table, guests = gather(own_server, people=1)
            code = guests[0].do(table, "invite")["code"]
            for _ in range(3):
                guests.append(guest := own_server.guest())
                assert guest.http.post("/api/codes", json={"code": "OOPS"}).status_code == 404
                guest.do(guest.http.post("/api/codes", json={"code": code}).json(), "join")
            for guest in guests:
                assert "tables" in receive(held.enter_context(guest.stream(None)))
                assert receive(held.enter_context(guest.stream(table)))["status"] == "playing"
                guest.do(table, "chat", phrase="good_luck")
            for _ in range(12):
                guests[guests[0].look(table)["to_move"]].move(table)


@pytest.mark.slow
def test_a_reader_that_takes_nothing_delays_nobody(own_server):
    table, guests = gather(own_server, rules={"matchsticks": 20})
    # Long lines make every update large, so that the buffers on the way soon fill.
    for guest in guests * 5:
        guest.do(table, "chat", text="🂡" * 200)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", own_server.port))
    slow = own_server.spectator().stream(table, sock=narrow, max_queue=1, close_timeout=0)
    with slow as stalled, guests[0].stream(table) as socket:
        for seq in range(600):
            update = receive(socket)
            assert update["seq"] == seq
            guests[update["to_move"]].move(table)
        # It was really stuck: the server had to drop updates for it, or to drop it.
        heard = []
        try:
            while not heard or heard[-1] < 600:
                heard.append(receive(stalled)["seq"])
        except ConnectionClosed:
            pass
        assert len(heard) < 600
