import json
import os
import subprocess
import sys

from tests.games.cyberpunk.fight import whole_fight


def test_a_seeded_fight_is_played_to_its_end():
    table, log = whole_fight.play_fight(1)
    assert len({card.enemy for card in table.cards if card.state == "up"}) == 1
    assert (table.fight, table.pending) == (None, None)
    assert log[-2].startswith("The fight is over")
    assert any("Stabilising roll" in line for line in log)
    assert log != whole_fight.play_fight(2)[1]


def test_the_same_fight_is_played_without_importing_anything_that_draws():
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, whole_fight.__file__, "1"]
    played = json.loads(subprocess.check_output(command, env=environment))
    assert played["log"] == whole_fight.play_fight(1)[1]
    assert "ashneon.kit" not in played["modules"]
