from ashneon.core.dice import RealDice
from ashneon.games.cyberpunk.rules.initiative import LONGEST_ROLL_OFF, Initiative, roll_off
from ashneon.play.fight.model import place

NO_DICE = RealDice(())


def test_the_higher_prowess_wins_a_tie_without_a_roll_off():
    slow, quick = roll_off([Initiative(10, 5), Initiative(10, 8)], NO_DICE)
    assert quick > slow


def test_only_those_still_tied_roll_again():
    parted = roll_off([Initiative(9, 6)] * 3 + [Initiative(8, 6)], RealDice((4, 2, 4, 1, 5)))
    assert [entry.roll_off for entry in parted] == [(4, 1), (2,), (4, 5), ()]


def test_a_newcomer_rolls_off_against_dice_that_stand():
    entries = [Initiative(9, 6, (5,)), Initiative(9, 6, (2,)), Initiative(9, 6)]
    parted = roll_off(entries, RealDice((2, 3, 6)))
    assert [entry.roll_off for entry in parted] == [(5,), (2, 3), (2, 6)]


def test_a_roll_off_ends_even_with_loaded_dice():
    first, second = roll_off([Initiative(9, 6)] * 2, RealDice([3] * 99))
    assert len(first.roll_off) == LONGEST_ROLL_OFF
    assert place([first], second) == 1


def test_someone_moved_by_hand_does_not_drag_a_newcomer_along():
    def placed(*scores):
        return place([Initiative(score, 2) for score in scores], Initiative(11, 2))

    assert placed(14, 12, 10) == 2
    assert placed(3, 14, 12, 10) == 3
    assert placed(12, 10, 9, 14) == 1
