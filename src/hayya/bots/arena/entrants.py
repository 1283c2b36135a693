"""Who plays in a duel, read from text such as `master:seconds=0.05+my_bot:MyBot`."""

import re
from dataclasses import asdict, dataclass, replace
from typing import TypeAlias

from hayya.bots import INSTANT, NAMES, Bot, bot
from hayya.bots.arena.plugins import Plugin
from hayya.bots.protocol import Budget
from hayya.games.errors import BadOption, quote

_LIMITS = {"seconds": float, "iterations": int}
# A limit always has "=", and a class never does.
_PLUGIN = re.compile(r"(?P<source>.+\.py|\w+(\.\w+)*):(?P<kind>[^\W\d]\w*)(?P<limits>[:,].*)?")


@dataclass(frozen=True, slots=True)
class Builtin:
    name: str
    budget: Budget

    def create(self, seed: int) -> Bot:
        return bot(self.name, seed=seed, **asdict(self.budget))

    def constructor_call(self, seed: int) -> str:
        limits = (f", {name}={value}" for name, value in asdict(self.budget).items() if value)
        return f"hayya.bot({self.name!r}, seed={seed}{''.join(limits)})"

    def __str__(self) -> str:
        limits = (f":{name}={value}" for name, value in asdict(self.budget).items() if value)
        return self.name + "".join(limits)


# One entrant for every seat of a team, or two partners.
Side: TypeAlias = tuple[Builtin | Plugin, ...]


def read_side(text: str, default: Budget) -> Side:
    """Raises BadOption."""
    if text.count("+") > 1:
        raise BadOption(f"a side is NAME or NAME+PARTNER, not {quote(text)}")
    return tuple(_read_entrant(each, default) for each in text.split("+"))


def _read_entrant(text: str, default: Budget) -> Builtin | Plugin:
    found = _PLUGIN.fullmatch(text)
    if found and found["source"] not in NAMES:
        own = _read_limits(re.split("[:,]", found["limits"] or "")[1:])
        return Plugin(found["source"], found["kind"], _checked(own or default), own is not None)
    name, *limits = re.split("[:,]", text)
    if name not in NAMES:
        wanted = f"{', '.join(NAMES)}, module:Class or file.py:Class"
        raise BadOption(f"bot must be one of {wanted}, not {quote(text)}")
    _checked(default)
    if name == "ismcts":
        # This baseline is defined by iterations: a time limit would vary with the machine.
        default = replace(default, seconds=None)
    budget = _checked(_read_limits(limits) or default)
    return Builtin(name, Budget() if name in INSTANT else budget)


def _read_limits(limits: list[str]) -> Budget | None:
    own = {}
    for limit in limits:
        key, _, value = limit.partition("=")
        try:
            own[key] = _LIMITS[key](value)
        except (KeyError, ValueError):
            wanted = "seconds=NUMBER or iterations=WHOLE_NUMBER"
            raise BadOption(f"a bot's limit is {wanted}, not {quote(limit)}") from None
    return Budget(**own) if own else None


def _checked(budget: Budget) -> Budget:
    bot("random", **asdict(budget))
    return budget
