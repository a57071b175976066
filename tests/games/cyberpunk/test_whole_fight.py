import json
import os
import subprocess
import sys

from tests.games.cyberpunk import whole_fight

PURE = ("ashneon.core", *(f"ashneon.games.cyberpunk.{x}" for x in ("rules", "model", "moves")))


def test_a_seeded_fight_is_played_to_its_end():
    table, log = whole_fight.play_fight(1)
    assert len({card.enemy for card in table.cards if card.state == "up"}) == 1
    assert (table.fight, table.pending) == (None, None)
    assert log[-1].startswith("The fight is over")
    assert any("Stabilising roll" in line for line in log)
    assert log != whole_fight.play_fight(2)[1]


def test_the_same_fight_is_played_without_importing_anything_that_draws():
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, whole_fight.__file__, "1"]
    played = json.loads(subprocess.check_output(command, env=environment))
    assert played["log"] == whole_fight.play_fight(1)[1]
    ours = {name for name in played["modules"] if name.startswith("ashneon.")}
    packages = {"ashneon.games", "ashneon.games.cyberpunk"}
    assert {name for name in ours if not name.startswith(PURE)} == packages
