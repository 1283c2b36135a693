import subprocess
import sys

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
