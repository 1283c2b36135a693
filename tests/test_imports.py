import runpy
import subprocess
import sys
from importlib.util import find_spec

import pytest

PROGRAM = """
import sys
before = set(sys.modules)
import hayya
for game in ("chkobba", "stovkahra"):
    match = hayya.loads(hayya.dumps(hayya.new_match(game)))
    hayya.bot("greedy").choose(match.view(match.to_move))
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""


def test_the_rules_records_and_baselines_load_neither_numba_nor_the_web_stack():
    loaded = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert loaded.split() == ["hayya"]


@pytest.mark.parametrize(
    ("extra", "library"),
    [("pettingzoo", "gymnasium"), ("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")],
)
def test_a_missing_extra_is_named(extra, library, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ImportError, match=rf"^This needs the {extra} extra: pip install \w+$"):
        runpy.run_path(find_spec(f"hayya.adapters.{extra}").origin)
