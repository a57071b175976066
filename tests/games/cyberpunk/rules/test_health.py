import pytest

from ashneon.games.cyberpunk.rules import Pool
from ashneon.games.cyberpunk.rules.health import Health, first_aid_heals, survival_chance

FRESH = Health(boxes=8, resistance=3)
DYING = FRESH.hurt(8)


def test_the_last_box_starts_the_count_and_further_damage_is_dropped():
    assert FRESH.hurt(7).state == "up"
    assert FRESH.hurt(20) == DYING == Health(8, 3, damage=8, state="dying", turns_left=3)


def test_resistance_three_gives_three_rolls():
    last_turn = DYING.after_dying_turn(4).after_dying_turn(None)
    assert (last_turn.state, last_turn.turns_left) == ("dying", 1)
    assert last_turn.after_dying_turn(5).state == "stable"
    assert last_turn.after_dying_turn(4).state == last_turn.after_dying_turn(None).state == "dead"
    assert survival_chance(3) == pytest.approx(19 / 27)


def test_more_damage_leaves_the_count_of_the_dying_and_restarts_that_of_the_stable():
    fading = DYING.after_dying_turn(1)
    assert fading.hurt(3).turns_left == 2
    stable = fading.after_dying_turn(6)
    assert stable.hurt(0) == stable
    assert stable.hurt(1) == DYING


@pytest.mark.parametrize("state", ["dying", "stable"])
def test_healing_a_box_puts_a_character_back_up(state):
    assert FRESH.put(state).healed(1) == Health(8, 3, damage=7)


def test_the_dead_are_past_hurting_and_healing_but_not_past_the_gm():
    dead = FRESH.put("dead")
    assert dead.hurt(2) == dead.healed(2) == dead
    assert dead.put("up") == Health(8, 3, damage=7)


@pytest.mark.parametrize(
    ("successes", "resistance", "healed"), [(2, 1, 0), (3, 4, 1), (3, 2, 2), (6, 4, 3)]
)
def test_worked_first_aid(successes, resistance, healed):
    assert first_aid_heals(successes, resistance) == healed


def test_botched_first_aid_heals_nothing():
    assert DYING.after_first_aid(Pool(successes=4, ones=5)) == DYING


def test_a_patient_is_treated_until_hurt_again():
    treated = DYING.after_first_aid(Pool(successes=5, ones=0))
    assert (treated.damage, treated.state, treated.treated) == (5, "up", True)
    assert not treated.hurt(1).treated


def test_changing_the_boxes_changes_nobodys_state():
    assert FRESH.hurt(6).resized(4) == Health(4, 3, damage=3)
    assert DYING.resized(12) == Health(12, 3, damage=12, state="dying", turns_left=3)
