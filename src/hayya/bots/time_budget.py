"""Divides the workers' time among waiting bots: under load they think less instead of queueing."""

from hayya.bots import INSTANT
from hayya.bots.protocol import Budget

# The thinking time of a bot that has a worker to itself.
MAX_SECONDS = 0.5
# With less time than this a search is too weak to be worth starting.
MIN_SECONDS = 0.02
# For a table of computer players only. Master's strength is measured at this time.
_BACKGROUND_SECONDS = 0.05
# Seconds in which everyone who is waiting should have been answered.
_TARGET_LATENCY = 1.0
_CHEAP = (*INSTANT, "beginner", "casual")
# The levels below Master stop by themselves. Given only a time, this one would use it all.
_ITERATIONS = {"ismcts": 10_000}


def allocate(
    name: str, waited: float, queued: int, workers: int, urgent: bool = True
) -> tuple[str, Budget]:
    """The bot to run and its budget, after `waited` seconds with `queued` more still waiting."""
    if not urgent:
        # It may have waited for any time, and must leave the worker soon.
        return name, Budget(_BACKGROUND_SECONDS, _ITERATIONS.get(name))
    seconds = min(MAX_SECONDS, (_TARGET_LATENCY - waited) / (1 + queued / workers))
    if seconds < MIN_SECONDS and name not in _CHEAP:
        name = "casual"
    return name, Budget(max(seconds, 0.001), _ITERATIONS.get(name))
