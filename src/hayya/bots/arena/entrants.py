"""Who plays in a duel, read from text such as `master:seconds=0.05+greedy`."""

from dataclasses import asdict, dataclass, replace
from typing import TypeAlias

from hayya.bots import INSTANT, Bot, bot
from hayya.bots.protocol import Budget
from hayya.games.errors import BadOption, quote

_LIMITS = {"seconds": float, "iterations": int}


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    budget: Budget

    def seated(self, seed: int) -> Bot:
        return bot(self.name, seed=seed, **asdict(self.budget))

    def __str__(self) -> str:
        limits = (f":{name}={value}" for name, value in asdict(self.budget).items() if value)
        return self.name + "".join(limits)


# One entrant for every seat of a team, or two partners.
Side: TypeAlias = tuple[Entrant, ...]


def read_side(text: str, default: Budget) -> Side:
    """Raises BadOption."""
    if text.count("+") > 1:
        raise BadOption(f"a side is NAME or NAME+PARTNER, not {quote(text)}")
    return tuple(_read_entrant(each, default) for each in text.split("+"))


def _read_entrant(text: str, default: Budget) -> Entrant:
    name, *limits = text.replace(",", ":").split(":")
    Entrant(name, default).seated(0)
    if name == "ismcts":
        # The yardstick is a number of iterations: by the clock it would vary with the machine.
        default = replace(default, seconds=None)
    own = {}
    for limit in limits:
        key, _, value = limit.partition("=")
        try:
            own[key] = _LIMITS[key](value)
        except (KeyError, ValueError):
            wanted = "seconds=NUMBER or iterations=WHOLE_NUMBER"
            raise BadOption(f"a bot's limit is {wanted}, not {quote(limit)}") from None
    budget = Budget(**own) if own else default
    Entrant(name, budget).seated(0)
    return Entrant(name, Budget() if name in INSTANT else budget)
