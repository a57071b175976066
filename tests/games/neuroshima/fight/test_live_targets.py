"""Whom a live phone aims at, as foes come and go."""

import pytest

from ashneon.games.neuroshima.gear.use_moves import SetLoaded
from ashneon.play.enemies.moves import DeleteEnemies, Disguise
from tests.games.neuroshima.fight.test_live_seat import Fight


@pytest.fixture
def live():
    return Fight()


@pytest.mark.parametrize(("simple", "roll"), [(False, "Roll 1d20"), (True, "Roll 3d20")])
def test_with_no_foe_left_a_friend_is_a_target_only_when_picked(simple, roll):
    live = Fight(simple_fights=simple)
    live.do(live.gm, DeleteEnemies())
    assert "No enemy is in sight" in live.tap(live.ann, "Fists", "9 mm pistol").main
    assert roll not in live.ann.text
    live.tap(live.ann, "Bob", roll)
    assert live.fight.held.target == "bob"


def test_with_no_foe_left_a_scope_is_offered_only_those_who_are_there(live):
    live.do(live.gm, DeleteEnemies())
    assert live.tap(live.ann, "Other").main.endswith("Sight through a scope Bob 3 segments")


@pytest.mark.parametrize("has_shot", [False, True])
def test_a_chosen_target_stays_the_same_fighter_when_the_order_shifts(live, has_shot):
    live.do(live.gm, Disguise("thug", hidden=True))
    live.tap(live.ann, "Runner")
    if has_shot:
        live.tap(live.ann, "Roll 1d20")
        live.tap(live.gm, "Ann → Runner", "Refuse")
    live.do(live.gm, Disguise("thug", hidden=False))
    live.tap(live.ann, "Roll 1d20")
    assert live.fight.held.target == "runner"


def test_an_empty_gun_is_reloaded_with_no_foe_in_sight():
    live = Fight(simple_fights=True)
    live.do(live.gm, DeleteEnemies())
    live.do(live.gm, SetLoaded("ann", "pistol", 0))
    live.tap(live.ann, "Change the magazine")
    assert live.loaded(live.gm) == 14
