"""Links in chat apps: what such an app shows for one, and what it leaves at its end."""

import re
from collections.abc import Container
from typing import NamedTuple

# Ids and codes have fixed lengths, so even a word that clings to one can be cut off.
_PATH_WITH_ID = re.compile(
    r"/((t|review)/[0-9a-f]{24}|tournaments/[0-9a-f]{24}(/wall|/print|/partner/[0-9a-z]{6})?"
    r"|profile/[0-9a-f]{20}|(join|partner)/[0-9a-z]{6})",
    re.I | re.A,
)
_PATH_WITH_PUNCTUATION = re.compile(r"(/(?:[a-z][a-z0-9/-]*)?)[^a-zA-Z0-9/-][^a-zA-Z0-9]*")


class Preview(NamedTuple):
    """Keys of the client's messages. `web/vite.config.ts` lists those that the server is given."""

    title: str
    description: str


_CLUB = Preview("home.headline", "home.tagline")
_TABLE = Preview("page.preview.table", "welcome.text")
_BY_FIRST_SEGMENT = {
    "t": _TABLE,
    "join": _TABLE,
    "friends": Preview("page.preview.friends", "welcome.text"),
    "partner": Preview("rated.invited", "rated.invited.hint"),
    "tournaments": Preview("page.preview.tournament", "welcome.text"),
    "welcome": Preview("welcome.title", "welcome.text"),
}


def intended_path(path: str) -> str:
    """A page's path without what a sentence or a chat app has left at its end."""
    if found := _PATH_WITH_ID.match(path):
        return found[0]
    return found[1] if (found := _PATH_WITH_PUNCTUATION.fullmatch(path)) else path


def preview_of(path: str) -> Preview:
    """It depends on the kind of link alone, so it reveals nothing of a table or a player."""
    return _BY_FIRST_SEGMENT.get(path.lstrip("/").partition("/")[0], _CLUB)


def match_language(preferred: str, known: Container[str]) -> str | None:
    """The first known language in a list such as "de, fr-TN;q=0.8"."""
    tags = re.findall(r"(?:^|,)\s*([a-z]{2,3})(?![a-z])", preferred.lower())
    return next((tag for tag in tags if tag in known), None)
