"""Opposed tests and fights with the players on phones."""

import pytest

from ashneon.games.neuroshima.model.entries import Opposed
from ashneon.games.neuroshima.rules import opposed
from ashneon.storage.log import Unreadable, _entry
from tests.codes import called, hand_in, player, rolls, scan
from tests.tables import started

MAGS = "Mags Corvin"


def at_the_test(window):
    return window.tap("Cards").tap(MAGS).tap("Build").tap("Opposed")


@pytest.mark.parametrize("by_points", [False, True])
@pytest.mark.parametrize("faces", [(1, 1, 1), (20, 20, 20), (3, 9, 18), (19, 20, 17), (2, 2, 5)])
def test_the_gm_takes_any_score_from_a_phone_in_one_tap(by_points, faces):
    gm = started("neuroshima")
    if by_points:
        gm.tap("Table").tap("Rulings").tap("Opposed tests compare")
    phone = at_the_test(player(gm, MAGS)).roll(*faces).tap("Roll 3d20")
    assert "Side B" not in phone.main
    assert "wins" not in phone.main
    at_the_test(gm).tap("Rolled on a phone").roll(4, 10, 15).tap(called(phone))
    (entry,), (side,) = rolls(gm), rolls(phone)
    assert entry.winner == opposed.winner(side.roll.working(), entry.second.working())
    assert entry.called.passed == side.roll.passed
    assert entry.verdict in gm.main
    assert len(rolls(scan(gm, hand_in(phone)))) == 2


def test_the_keys_stay_for_the_next_test_and_serve_either_side():
    gm = at_the_test(started("neuroshima")).tap("Rolled on a phone").roll(2, 3, 19).tap("2")
    assert "Side B wins" in gm.tap("Higher ability wins").main
    at_the_test(gm).tap("Side B").roll(19, 19, 19).tap("1")
    assert f"{MAGS} wins" in gm.main
    gm.tap("Use a card").tap("Tally").tap("Build").roll(19, 19, 19).tap("3")
    assert "Tally wins" in gm.main
    assert rolls(gm)[0].first.who == MAGS


def test_an_opposed_test_with_a_side_missing_cannot_be_read():
    plain = {"type": Opposed.__struct_config__.tag, "first": None, "second": None, "winner": "draw"}
    assert _entry("neuroshima", plain) == Unreadable()


def test_a_phone_rolls_for_nobody_else_and_awards_nothing_to_the_party():
    phone = player(started("neuroshima"), MAGS)
    assert "Group" not in phone.tap("Dice").main
    assert "End the session" not in phone.tap("Experience").text
