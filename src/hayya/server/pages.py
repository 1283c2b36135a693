"""The built web client, compressed once and kept in memory."""

import asyncio
import gzip
import json
import os
import re
from contextlib import suppress
from functools import lru_cache
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from hayya.club.club import Club
from hayya.club.core.errors import Unavailable
from hayya.server.shared_links import Preview, intended_path, match_language, preview_of

router = APIRouter(include_in_schema=False)

# The variable lets a developer try a build without replacing the committed one.
CLIENT = Path(os.environ.get("HAYYA_CLIENT_DIR") or Path(__file__).parent / "static")
_NAME_SECONDS = 0.5
# Not from `mimetypes`, which on Windows may call scripts plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".md": "text/plain",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}


class _Contents(NamedTuple):
    plain: bytes
    compressed: bytes

    @classmethod
    def of(cls, plain: bytes) -> "_Contents":
        return cls(plain, gzip.compress(plain))


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(path: str, request: Request) -> Response:
    # Only listed names are served, so no path can lead out of the folder.
    if path != "index.html" and (file := _files(_built()).get(path)):
        kind = _TYPES.get(file.suffix, "application/octet-stream")
        # An asset's name changes with its contents.
        cache = "public, max-age=31536000, immutable" if path.startswith("assets/") else "no-cache"
        contents = _contents(file, file.stat().st_mtime_ns)
        return _response(request, contents, kind, {"cache-control": cache})
    if path.split("/")[0] in ("api", "assets"):
        raise HTTPException(404)
    # The client has its own router, in which no path has a dot.
    return await page_response(request, found="." not in path or path == "index.html")


def wants_page(request: Request) -> bool:
    return request.method in ("GET", "HEAD") and "text/html" in request.headers.get("accept", "")


async def page_response(request: Request, found: bool) -> Response:
    path = request.scope["path"]
    texts = _texts(_built())
    # The sender's language words the preview, and the reader's the notices.
    reader = match_language(request.headers.get("accept-language", ""), texts) or "en"
    sender = match_language(request.query_params.get("lang", ""), texts)
    if (intended := intended_path(path)) != path:
        return RedirectResponse(f"{intended}?lang={sender}" if sender else intended)
    preview, club = preview_of(path), await _club_name(request)
    contents = _page(_built(), preview, club, sender or reader, reader, _address(request))
    headers = {"cache-control": "no-cache", "vary": "accept-encoding, accept-language"}
    return _response(request, contents, "text/html", headers, 200 if found else 404)


def _response(
    request: Request, contents: _Contents, kind: str, headers: dict[str, str], status: int = 200
) -> Response:
    headers = {"vary": "accept-encoding", **headers}
    if compress := "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    return Response(contents.compressed if compress else contents.plain, status, headers, kind)


async def _club_name(request: Request) -> str | None:
    """A page is served without it while the database is down or slow."""
    club: Club = request.app.state.club
    with suppress(Unavailable, TimeoutError):
        async with asyncio.timeout(_NAME_SECONDS):
            return await club.admin.club_name()
    return None


def _address(request: Request) -> str:
    """Chat apps need a picture's whole address. It is left out if the Host header is no host."""
    host = request.headers.get("host", "")
    return (
        f"{request.scope['scheme']}://{host}" if re.fullmatch(r"[\w.:\[\]-]{1,260}", host) else ""
    )


def _built() -> int:
    return (CLIENT / "index.html").stat().st_mtime_ns


@lru_cache(maxsize=1)
def _files(built: int) -> dict[str, Path]:
    found = (file for file in CLIENT.rglob("*") if file.is_file())
    return {file.relative_to(CLIENT).as_posix(): file for file in found}


@lru_cache(maxsize=1)
def _texts(built: int) -> dict[str, dict[str, str]]:
    """For each language, the messages that the page needs before any script has run."""
    texts: dict[str, dict[str, str]] = json.loads((CLIENT / "texts.json").read_bytes())
    return texts


@lru_cache(maxsize=256)
def _contents(file: Path, changed: int) -> _Contents:
    return _Contents.of(file.read_bytes())


@lru_cache(maxsize=256)
def _page(
    built: int, preview: Preview, club: str | None, sender: str, reader: str, address: str
) -> _Contents:
    template, texts = (CLIENT / "index.html").read_text(encoding="utf-8"), _texts(built)
    title = texts[sender][preview.title]
    values = {
        # Some chat apps do not show the site's name.
        "title": f"{title} · {club}" if club else title,
        "description": texts[sender][preview.description],
        "site": club or texts[sender]["app.name"],
        "address": address,
        "reader": reader,
        "too_old": texts[reader]["page.tooOld"],
        "no_script": texts[reader]["page.noScript"],
    }
    html = Template(template).substitute({name: escape(text) for name, text in values.items()})
    return _Contents.of(html.encode())
