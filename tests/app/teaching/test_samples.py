"""The sample tables, played by their hints alone."""

import pytest

from ashneon.games import GAMES
from tests.window import Window


def hint(window):
    return next(each.text for each in window.page.walk() if each.attrs.get("id") == "standing")


def follow(window, *steps):
    for words, tap in steps:
        assert words in hint(window)
        window.tap(tap, nth=-1)
    assert "That is the heart of it" in hint(window)


def test_neuroshimas_hints_lead_through_a_test_and_an_attack():
    follow(
        Window().tap("Try Neuroshima").roll(*[3] * 9),
        ("tap any ability", "First aid"),
        ("Tap Roll 3d20", "Roll 3d20"),
        ("Open the Fight tab", "Fight"),
        ("Tap a foe", "Attack Ganger 1"),
        ("tap Roll 3d20", "Roll 3d20"),
        ("tap Apply", "Apply"),
    )


def test_cyberpunks_hints_lead_through_a_roll_and_an_attack():
    window = Window().tap("Try Cyberpunk").roll(*[5] * 40)
    foe = next(each.name for each in window.table.cards if each.enemy)
    follow(
        window,
        ("tap any skill", "Dodge"),
        ("Tap Roll", "Roll "),
        ("Open the Fight tab", "Fight"),
        ("Tap Attack", "Attack"),
        ("Pick a target", foe),
        ("tap Roll attack", "Roll attack"),
        ("Tap the main button", "and pass the turn"),
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_opens_on_a_characters_turn_and_goes_in_one_tap(game):
    window = Window().tap(f"Try {GAMES[game].name}")
    assert window.table.fight.acting == window.table.cards[0].id
    assert "Your tables" not in window.tap("Throw the sample away").main
    assert "Your tables" in window.tap("Undo").main
