"""A game's options on the command line."""

from typing import Annotated

import typer

from hayya.games.errors import BadOption, quote
from hayya.games.protocol import Rules, to_json_data

RuleOptions = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="An option of the game. Repeatable."),
]


def read_options(texts: list[str] | None) -> dict[str, object]:
    """Raises BadOption."""
    return dict(map(_read_option, texts or []))


def rules_line(rules: Rules) -> str:
    """Each option as --rule takes it."""
    options = ", ".join(f"{name}={value}" for name, value in to_json_data(rules).items())
    return f"Rules: {options.lower()}"


def _read_option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadOption(f"a rule is NAME=VALUE, not {quote(text)}")
    try:
        return name, int(value)
    except ValueError:
        return name, {"true": True, "false": False}.get(value.lower(), value)
