"""What is typed into a number field."""

import pytest

from tests.tables import started

NOT_WHOLE = ["12,5", "12.5", "1,200", "1e2", "", " ", "+", "five", "5-", "--5", "1 2", "9" * 5000]


@pytest.fixture
def purse():
    return started("neuroshima").fill("Gambles", 20)


def test_a_sign_adds_to_an_amount_or_takes_from_it(purse):
    plain = {"7": 7, " 007 ": 7, "1 200": 1200, "1\xa0200": 1200}
    signed = {"+5": 25, "+ 5": 25, "-5": 15, "−5": 15, "–20": 0, "20+5": 25, "30 - 4": 26}
    for typed, held in (plain | signed).items():
        purse.fill("Gambles", 20).fill("Gambles", typed)
        assert (purse.field("Gambles").value, purse.alert) == (str(held), ""), typed


def test_what_is_no_whole_number_is_refused_and_the_old_value_stays(purse):
    for typed in NOT_WHOLE:
        assert "Gambles must be a whole number" in purse.fill("Gambles", typed).alert, typed
        assert purse.field("Gambles").value == "20"


def test_no_more_is_taken_than_there_is(purse):
    assert "Gambles would be −1" in purse.fill("Gambles", "-21").alert
    assert purse.field("Gambles").value == "20"


def test_experience_is_an_amount():
    phone = started("neuroshima").tap("Edit").fill("Opening balance", 40)
    assert phone.fill("Opening balance", "+5").field("Opening balance").value == "45"
    phone.tap("Experience").tap("Record an award").fill("XP for", 100)
    assert phone.fill("XP for", "-30").field("XP for").value == "70"


def test_elsewhere_a_sign_is_the_number_s_own():
    phone = started().tap("Firearms 4")
    for typed, held in [("+2", "2"), ("+1", "1"), ("−3", "-3"), ("1+1", "-3")]:
        assert phone.fill("Extra dice", typed).field("Extra dice").value == held
