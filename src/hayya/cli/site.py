"""`hayya site`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from hayya.cli.output import fail, say

_ADDRESS = re.compile(r"(?i)(https?://)?((\w[\w.-]*|\[[0-9a-f:]+\])(:\d{1,5})?([/?#]\S*)?)")


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Its other files are kept.")],
    club: Annotated[
        str | None, typer.Option(metavar="URL", help="Link to this club, for play with people.")
    ] = None,
) -> None:
    """Write the club's offline part as static files, for any path of any web host."""
    from hayya.server.static_site import ForeignFiles, site_files, write_site

    files = site_files(_club_address(club))
    try:
        write_site(folder, files)
    except ForeignFiles as error:
        fail(
            f"{folder} has files that this command did not write, or that were edited since:"
            f" {', '.join(error.names)}. Move them, or choose another folder. Nothing was changed."
        )
    except OSError as error:
        fail(f"Cannot write the site to {folder}: {error.strerror}.")
    say(f"Wrote {len(files)} files to {folder}. Serve them over HTTPS, and they work offline too.")


def _club_address(typed: str | None) -> str | None:
    """A workflow passes an empty text for a variable that is not set."""
    if not (typed := (typed or "").strip()):
        return None
    if not (found := _ADDRESS.fullmatch(typed)):
        fail(f"--club must be a web address, such as https://club.example.org, not {typed!r}.")
    return f"{(found[1] or 'https://').lower()}{found[2]}"
