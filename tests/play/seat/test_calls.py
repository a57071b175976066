"""The GM calls for a test, and the answers gather."""

import pytest

from tests.exchange.codes.scanning import called
from tests.exchange.live.lines import LiveTable

PASSES, FAILS = [5] * 30, [2] * 30


@pytest.fixture
def live():
    """Juno and Vex have phones, Brick has none, and Saint is not asked."""
    live = LiveTable(phones=2)
    gm = live.gm.tap("Dice").tap("Call for a test").fill("Skill", "Dodge").fill("Difficulty", 2)
    gm.tap("Saint").tap("Ask them")
    live.network.settle()
    live.name = gm.table.cards[0].name
    return live


def test_it_opens_ready_and_the_answers_gather(live):
    gm, phone = live.gm, live.phones[0]
    assert "to succeed" in phone.tap("The GM asks: Dodge, difficulty 2").main
    phone.roll(*PASSES).key("r")
    live.network.settle()
    assert f"{live.name} Success" in gm.part("Answers")
    assert "The GM asks" not in phone.tap("Cards").text
    gm.tap("Log").tap("1 of 3 answered").tap("Type result for Brick").tap("1")
    assert "Brick Failure · 1 success" in gm.part("Answers")
    gm.tap("Roll for the rest")
    live.network.settle()
    assert "The GM asks" not in live.phones[1].text
    assert "Saint" not in gm.part("Answers")
    assert "answered" not in gm.tap("Done").tap("Table").text
    assert "Pools rolled 2 " in gm.tap("Playtest report").wait().main


def test_the_gms_roll_stands_over_one_that_was_on_its_way(live):
    phone = live.phones[0].tap("The GM asks").roll(*PASSES).key("r")
    live.gm.roll(*FAILS).tap(f"Roll for {live.name}")
    live.network.settle()
    assert f"{live.name} Failure" in live.gm.part("Answers")
    assert "The GM has entered this one" in phone.main


def test_a_second_roll_does_not_replace_the_first(live):
    phone = live.phones[0].tap("The GM asks")
    button = phone.find("Roll ")
    phone.roll(*FAILS).press(button).roll(*PASSES).press(button)
    live.network.settle()
    assert f"{live.name} Failure" in live.gm.part("Answers")


def test_an_undone_call_is_no_longer_asked(live):
    live.phones[0].tap("The GM asks")
    live.gm.undo()
    live.network.settle()
    assert "Nothing is asked of you" in live.phones[0].main
    assert "The GM asks" not in live.phones[1].text


def test_without_a_line_it_ends_in_a_number(live):
    phone = live.phones[0].tap("The GM asks")
    live.network.cut(live.peers[0])
    assert called(phone.roll(5, *FAILS).key("r")) == "1"
    assert f"{live.name} No phone is live" in live.gm.part("Answers")


def test_the_table_tab_says_how_to_get_players_in_and_then_offers_a_call():
    alone, live = (LiveTable(phones=count).gm.tap("Table") for count in (0, 1))
    assert "To get the players in" in alone.main
    assert "Call for a test" not in alone.main
    assert "To get the players in" not in live.main
    assert live.tap("Call for a test").title == "Call for a test"
