"""`python -m tests.support.filled VERSION` adds that release's fixtures, but for the browser's."""

import sys

from tests.support.filled import club, files

(version,) = sys.argv[1:]
club.write_club(f"club-{version}")
files.write_terminal_games(version)
files.write_arena_results(version)
files.write_vector_actions(version)
