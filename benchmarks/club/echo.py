"""The baseline: FastAPI on uvicorn, with messages of the club's size, no rules and no database."""

import json
import secrets
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket, WebSocketDisconnect

from hayya.server.runtime.serving import listen

app = FastAPI()


@dataclass
class Table:
    seats: int
    seq: int = 0
    sockets: list[WebSocket] = field(default_factory=list)


tables: dict[str, Table] = {}


def message(table_id: str) -> str:
    table = tables[table_id]
    turn = {"seq": table.seq, "to_move": table.seq % table.seats, "legal_moves": ["AC"]}
    head = json.dumps({"id": table_id, "status": "playing", **turn})
    return f'{head[:-1]}, "view": "{"x" * (int(sys.argv[1]) - len(head))}"}}'


@app.post("/api/guests")
@app.post("/api/tables/{table_id}/join")
async def welcome() -> dict[str, str]:
    return {"token": "echo"}


@app.post("/api/tables")
async def add_table(body: dict[str, Any]) -> dict[str, str]:
    tables[table_id := secrets.token_hex(12)] = Table(len(body["seats"]))
    return {"id": table_id}


@app.post("/api/tables/{table_id}/moves")
async def move(table_id: str, request: Request) -> Response:
    text = await broadcast(table_id, (await request.json())["seq"] + 1)
    return Response(text, media_type="application/json")


async def broadcast(table_id: str, seq: int) -> str:
    tables[table_id].seq = seq
    text = message(table_id)
    for socket in tables[table_id].sockets:
        await socket.send_text(text)
    return text


@app.websocket("/api/tables/{table_id}/stream")
async def stream(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    tables[table_id].sockets.append(socket)
    await socket.send_text(message(table_id))
    with suppress(WebSocketDisconnect):
        while True:
            move = await socket.receive_json()
            await broadcast(table_id, move["seq"] + 1)
            await socket.send_json({"reply": move["id"], "status": 200})


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"Echo on :{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        timeout_keep_alive=65,
    )
    uvicorn.Server(config).run([listener])
