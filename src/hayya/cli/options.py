"""A game's options on the command line."""

from typing import Annotated

import typer

from hayya.games.errors import BadOption, quote

RuleOptions = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="An option of the game. Repeatable."),
]


def read_options(texts: list[str] | None) -> dict[str, object]:
    """Raises BadOption."""
    return dict(map(_read_option, texts or []))


def _read_option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadOption(f"a rule is NAME=VALUE, not {quote(text)}")
    try:
        return name, int(value)
    except ValueError:
        return name, {"true": True, "false": False}.get(value.lower(), value)
