"""How the tables share the workers' time: under load bots think less, and do not queue."""

from hayya.bots import INSTANT
from hayya.bots.protocol import Budget

# Seconds of thought for a bot that has a worker to itself.
MOST = 0.5
# With less than this a search learns too little to be worth starting.
FLOOR = 0.02
# Seconds in which everyone who is waiting should have been answered.
_ROUND = 1.0
_CHEAP = (*INSTANT, "beginner", "casual")
# The levels below Master stop by themselves. Given only a time, this one would use it all.
_ITERATIONS = {"ismcts": 10_000}


def share(name: str, waited: float, behind: int, workers: int) -> tuple[str, Budget]:
    """Who thinks, and for how long, after `waited` seconds in a queue with `behind` more in it."""
    seconds = min(MOST, (_ROUND - waited) / (1 + behind / workers))
    if seconds < FLOOR and name not in _CHEAP:
        name = "casual"
    return name, Budget(max(seconds, 0.001), _ITERATIONS.get(name))
