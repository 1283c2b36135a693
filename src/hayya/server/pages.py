"""The built web client, compressed once and kept in memory."""

import gzip
import os
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

router = APIRouter(include_in_schema=False)

# The variable lets a developer try a build without replacing the committed one.
_CLIENT = Path(os.environ.get("HAYYA_CLIENT_DIR") or Path(__file__).parent / "static")
# Not from `mimetypes`, which on Windows may call scripts plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".md": "text/plain",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(path: str, request: Request) -> Response:
    file = _find(path)
    plain, compressed = _contents(file, file.stat().st_mtime_ns)
    # An asset's name changes with its contents.
    immutable = path.startswith("assets/")
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if immutable else "no-cache",
        "vary": "accept-encoding",
    }
    if compress := "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    kind = _TYPES.get(file.suffix, "application/octet-stream")
    return Response(compressed if compress else plain, headers=headers, media_type=kind)


def _find(path: str) -> Path:
    # Only listed names are served, so no path can lead out of the folder.
    files = _files((_CLIENT / "index.html").stat().st_mtime_ns)
    if path in files:
        return files[path]
    if path.split("/")[0] in ("api", "assets") or "." in path:
        raise HTTPException(404)
    # The client has its own router.
    return files["index.html"]


@lru_cache(maxsize=1)
def _files(built: int) -> dict[str, Path]:
    found = (file for file in _CLIENT.rglob("*") if file.is_file())
    return {file.relative_to(_CLIENT).as_posix(): file for file in found}


@lru_cache(maxsize=256)
def _contents(file: Path, changed: int) -> tuple[bytes, bytes]:
    plain = file.read_bytes()
    return plain, gzip.compress(plain)
