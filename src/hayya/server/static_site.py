"""The built client as a static site, which plays the computer with no server."""

import hashlib
import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template

from hayya.server.pages import CLIENT

# Lists the files that were written, each with the hashes that it may have.
INVENTORY = ".hayya-site.json"
_SERVER_ONLY = {"texts.json", "preview.jpg"}
# A static host sends no policy of its own.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
    " connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'"
)


class ForeignFiles(Exception):
    """The folder has files that the site would replace, and did not write."""

    def __init__(self, names: list[str]) -> None:
        self.names = names


def site_files(club: str | None) -> dict[str, bytes]:
    """By path. `club` is the address of a club to link to."""
    built = {file.relative_to(CLIENT).as_posix(): file for file in CLIENT.rglob("*")}
    files = {
        name: file.read_bytes()
        for name, file in sorted(built.items())
        if file.is_file() and name not in _SERVER_ONLY
    }
    # These two go last, so that a folder that is being served never names a missing file.
    template, worker = files.pop("index.html"), files.pop("sw.js")
    page = _page(template.decode(), club).encode()
    # The worker has the page's MD5. With the new one, a change of club reaches returning players.
    old, new = (hashlib.md5(each, usedforsecurity=False).hexdigest() for each in (template, page))
    return files | {"index.html": page, "sw.js": worker.replace(old.encode(), new.encode())}


def _page(template: str, club: str | None) -> str:
    texts = json.loads((CLIENT / "texts.json").read_bytes())
    english = texts["en"]

    def in_every_language(key: str) -> str:
        tags = sorted(texts, key=lambda tag: tag != "en")
        return "<br />".join(f'<bdi lang="{tag}">{escape(texts[tag][key])}</bdi>' for tag in tags)

    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />\n'
        '    <meta name="referrer" content="same-origin" />\n'
        f'    <meta name="hayya-site" content="{escape(club or "")}" />\n'
        "    <title>"
    )
    # A preview's picture needs the site's whole address, which is not known here.
    template = re.sub(r" *<meta [^>]*(og:image|twitter:card)[^>]*>\n", "", template)
    page = Template(re.sub(r'\b(src|href)="/', r'\1="./', template)).substitute(
        title=escape(english["home.headline"]),
        description=escape(english["home.tagline"]),
        site=escape(english["app.name"]),
        reader="en",
        too_old=in_every_language("page.tooOld"),
        no_script=in_every_language("page.noScript"),
    )
    return page.replace("<title>", head)


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replace an earlier site in the folder. Any other file, or an edited one, is left alone."""
    hashes = {name: [_hash(contents)] for name, contents in files.items()}
    earlier = _read_inventory(folder)
    known = {name: earlier.get(name, []) + hashes.get(name, []) for name in earlier | hashes}
    ours = {name for name in known if _is_one_of(folder / name, known[name])}
    taken = [name for name in files if name not in ours and _exists(folder / name)]
    if taken:
        raise ForeignFiles(taken)
    # First, so that a run that is interrupted can be repeated.
    _write(folder / INVENTORY, json.dumps(known, indent=1).encode())
    for name, contents in files.items():
        _write(folder / name, contents)
    for name in ours - files.keys():
        (folder / name).unlink()
    _write(folder / INVENTORY, json.dumps(hashes, indent=1).encode())


def _read_inventory(folder: Path) -> dict[str, list[str]]:
    try:
        listed = json.loads((folder / INVENTORY).read_bytes())
        root = folder.resolve()
        return {
            name: list(hashes)
            for name, hashes in listed.items()
            if (folder / name).resolve().is_relative_to(root)
        }
    except FileNotFoundError:
        return {}
    except (ValueError, AttributeError, TypeError):
        raise ForeignFiles([INVENTORY]) from None


def _hash(contents: bytes) -> str:
    # Git on Windows changes line endings in a site that is kept in a repository.
    return hashlib.sha256(contents.replace(b"\r\n", b"\n")).hexdigest()


def _exists(file: Path) -> bool:
    return file.is_symlink() or file.exists()


def _is_one_of(file: Path, hashes: list[str]) -> bool:
    return file.is_file() and not file.is_symlink() and _hash(file.read_bytes()) in hashes


def _write(file: Path, contents: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.hayya-partial")
    try:
        partial.write_bytes(contents)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
