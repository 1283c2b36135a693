import json

from typer.testing import CliRunner

from hayya.bots import bench
from hayya.cli import app


def test_the_figures_have_their_documented_names_and_units(monkeypatch):
    monkeypatch.setattr(bench, "seconds_each", lambda work, count, seed: 0.002)
    assert json.loads(CliRunner().invoke(app, ["bench", "--json"]).stdout) == {
        "chkobba_hands_per_second": 500,
        "stovkahra_deals_per_second": 500,
        "stovkahra_solve_ms": 2,
    }
    assert "2.00 ms to solve" in CliRunner().invoke(app, ["bench"]).stdout
