"""Ending a game session, and its recap."""

import pytest

from ashneon.games import GAMES
from ashneon.play.fight.moves import HurtSeveral
from ashneon.session.wire import Tapped
from tests.exchange.codes.scanning import content, party_code
from tests.tables import do, started
from tests.window import Window

pytestmark = pytest.mark.parametrize("game", GAMES)


def end(gm):
    return gm.tap("Table").tap("End the session").press(main_button(gm))


def main_button(gm):
    return next(each for each in gm.all("button") if "primary" in each.attrs.get("class", ""))


def evening(game):
    gm = Window().tap(f"Try {GAMES[game].name}").tap(started(game).table.cards[0].name).tap("Dice")
    good, bad = ([1, 2, 3], [19, 20, 18]) if game == "neuroshima" else ([5] * 20, [1] * 20)
    gm.roll(*good).key("r").roll(*bad).key("r")
    gm.tap("Roll in secret").roll(*([1] * 3 if game == "neuroshima" else [6] * 4 + good)).key("r")
    gm.tap("Log").tap("Add a note", nth=0).fill("Note", "The mayor is lying").tap("Done")
    do(gm.roll(), HurtSeveral((gm.table.cards[1].id,), 2))
    do(gm, HurtSeveral((gm.table.everyone[-1].id,), 30))
    gm.tap("Fight").tap("End the fight")
    return gm.tap("Ganger 2", nth=0).tap(gm.table.cards[0].name, nth=-1)


def test_the_recap_tells_what_the_players_saw(game):
    gm = end(evening(game))
    assert gm.table.session == 2
    assert (
        gm.field("Recap").value
        == {
            "neuroshima": (
                "Fights: 1. Rounds in each: 1.\n"
                "Best roll: Mags Corvin · Build, passed (1, 2, 3).\n"
                "Worst roll: Mags Corvin · Build, failed (19, 20, 18).\n"
                "Wounds: Dutch Okafor 1.\n"
                "Loot: 9 mm pistol.\n"
                "Experience: Mags Corvin 200, Dutch Okafor 200, Tally 200, Silas Penny 200."
            ),
            "cyberpunk": (
                "Fights: 1. Rounds in each: 1.\n"
                "Best roll: Juno · Physical Prowess, 5 successes.\n"
                "Worst roll: Juno · Physical Prowess, 5 ones against 0 successes.\n"
                "Damage taken: Vex 2.\n"
                "Loot: Cheap pistol."
            ),
        }[game]
    )


def test_a_note_goes_in_only_when_chosen_and_the_text_can_be_sent(game):
    gm = end(evening(game)).fill("Recap", "We took the bridge.").tap("The mayor is lying")
    sent = gm.tap("Send as text").effect.text
    assert sent == "Sample table · Game session 1\nWe took the bridge.\nThe mayor is lying"
    assert "mayor" not in str(content(party_code(gm)))


def test_the_next_game_session_opens_with_it_until_dice_are_rolled(game):
    gm = end(evening(game))
    assert "Best roll" in gm.tap("Cards").reload().part("Last time")
    assert "Last time" not in gm.tap("Dice").key("r").tap("Cards").main
    assert "Fights" not in end(gm).field("Recap").value


def test_a_second_tap_ends_no_second_game_session(game):
    gm = started(game).tap("Table").tap("End the session")
    tap = Tapped(main_button(gm).attrs["data-do"])
    assert "already ended" in gm.send(tap).send(tap).alert
    assert gm.table.session == 2


def test_recaps_outlast_the_log(game):
    gm = end(evening(game))
    text = gm.field("Recap").value
    gm.tap("Table").tap("Copy table").tap("Sample table 2", nth=0).tap("Table").tap("Recaps")
    assert gm.field("Recap").value == text
