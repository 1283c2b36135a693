"""`hayya bench`."""

import json

from rich.console import Console

from hayya.cli.output import AsJson, say

_LINES = {
    "chkobba_hands_per_second": "Chkobba:   {:,} random hands a second",
    "stovkahra_deals_per_second": "Stovkahra: {:,} random deals a second",
    "stovkahra_solve_ms": "Stovkahra: {:.2f} ms to solve an open deal",
}


def bench(as_json: AsJson = False) -> None:
    """Time the compiled engines on one core."""
    # Imported here so that the other commands start without Numba.
    from hayya.bots.bench import measure

    # Seldom redrawn, since that counts as this process's time.
    with Console(stderr=True).status("Timing. The first run also compiles.", refresh_per_second=1):
        figures = measure()
    if as_json:
        say(json.dumps(figures))
    else:
        for key, line in _LINES.items():
            say(line.format(figures[key]))
