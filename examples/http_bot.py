"""A bot that takes an open seat at a live table, and plays the match to its end.

python examples/http_bot.py TABLE_LINK [--name NAME] [--invitation LINK]
"""

import argparse
import json
import random
import sys
import time
from collections.abc import Iterator
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect


def choose(view: dict[str, Any], legal_moves: list[str]) -> str:
    """Your bot goes here. docs/python.md describes the view and the moves."""
    if view["game"] == "chkobba":
        # "7D:2S+5H" takes two cards, so the longest move takes the most.
        return max(legal_moves, key=len)
    return random.choice(legal_moves)


class Refused(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def wait(trouble: object) -> None:
    print(f"{trouble}; trying again.", file=sys.stderr)
    time.sleep(1)


def post(url: str, headers: dict[str, str], **body: object) -> Any:
    """Repeats until the club answers. A move names its position, so it is never played twice."""
    request = Request(
        url, json.dumps(body).encode(), headers | {"Content-Type": "application/json"}
    )
    while True:
        try:
            with urlopen(request, timeout=20) as answer:
                return json.load(answer)
        except HTTPError as error:
            if error.code != 429 and error.code < 500:
                raise Refused(error.code, error.read().decode(errors="replace")) from None
            wait(error)
        except (OSError, HTTPException) as error:
            wait(error)


def follow(url: str, headers: dict[str, str]) -> Iterator[Any]:
    """The table after each change. A new connection begins with the table as it stands."""
    while True:
        try:
            with connect(f"ws{url.removeprefix('http')}/stream", additional_headers=headers) as ws:
                while True:
                    yield json.loads(ws.recv())
        except (OSError, WebSocketException) as error:
            closed = error.rcvd if isinstance(error, ConnectionClosed) else None
            if closed and closed.code in (4401, 4403, 4404):
                raise Refused(closed.code - 4000, closed.reason) from None
            wait(error)


def play(link: str, name: str, invitation: str | None) -> None:
    address = urlsplit(link)
    api = f"{address.scheme}://{address.netloc}/api"
    url = f"{api}/tables/{address.path.strip('/').removeprefix('t/')}"
    secret = invitation and invitation.rpartition("#")[2]
    guest = post(f"{api}/guests", {}, name=name, bot=True, invitation=secret)
    headers = {"Authorization": f"Bearer {guest['token']}"}
    print(f"{guest['name']} has seat {post(f'{url}/join', headers)['seat']}.", flush=True)

    for table in follow(url, headers):
        if table["status"] == "finished" or table["seat"] is None:
            break
        try:
            if table["seats"][table["seat"]]["stand_in"]:
                post(f"{url}/return", headers)
            elif table["legal_moves"]:
                move = choose(table["view"], table["legal_moves"])
                post(f"{url}/moves", headers, seq=table["seq"], move=move)
        except Refused as refusal:
            # The table has changed meanwhile, and the socket is about to say how.
            if refusal.status != 409:
                raise
    if table["seat"] is None or table["winner"] is None:
        print("Ended without a result.")
    else:
        print("Won." if table["winner"] == table["seat"] % 2 else "Lost.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play at a live table as a bot.")
    parser.add_argument("link", help="the table's link, such as http://127.0.0.1:8000/t/ID")
    parser.add_argument("--name", default="Example")
    parser.add_argument("--invitation", help="an invitation's link, if the club needs one")
    arguments = parser.parse_args()
    if not arguments.link.startswith(("http://", "https://")) or "/t/" not in arguments.link:
        parser.error("a table's link looks like http://127.0.0.1:8000/t/ID")
    try:
        play(arguments.link, arguments.name, arguments.invitation)
    except Refused as refusal:
        sys.exit(f"The club refused: {refusal}")
