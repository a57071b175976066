"""Entries, moves and commands are found by their tags, so their files must have been imported."""

import os
import subprocess
import sys

from ashneon.games import GAMES
from devtools.project import PACKAGE

START = """
import sys
import ashneon.app.app
from ashneon.storage.loading import game_of
for game in sys.argv[1:]:
    game_of(game)
print(*sys.modules)
"""


def imported(*games):
    environment = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
    command = [sys.executable, "-c", START, *games]
    return set(subprocess.check_output(command, env=environment, text=True).split())


def test_a_start_imports_no_game():
    assert not [name for name in imported() if name.startswith("ashneon.games.")]


def test_opening_a_table_imports_every_file_that_declares_a_tag():
    declaring = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        for path in PACKAGE.rglob("*.py")
        if any(
            sign in path.read_text("utf-8") for sign in (" tag=", "def play(", "def run(", "@draws")
        )
    }
    assert len(declaring) > 100
    assert declaring - imported(*GAMES) == set()
