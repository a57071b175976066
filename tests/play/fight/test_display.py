"""Players watch the table display, so nothing on it may lead to the GM's screens."""

import pytest

from ashneon.app.tables.commands import DeleteTable
from ashneon.games import GAMES
from ashneon.storage.store import DISPOSABLE
from tests.tables import do, started
from tests.window import Window

OPEN = ["Close the display", "Hide the code"]


@pytest.fixture(params=GAMES)
def gm(request):
    return started(request.param, wide=True)


def second_window(gm):
    (link,) = gm.tap("Table").all("a")
    assert link.attrs["target"] == "_blank"
    return Window(link.attrs["href"], storage=gm.storage, wide=True)


def controls(window):
    return [each.name for each in window.all("button", "a", "input")]


def test_closing_a_second_window_closes_it_and_offers_only_itself(gm):
    display = second_window(gm)
    assert controls(display) == OPEN
    assert display.tap("Close the display").effect.kind == "close"
    assert controls(display) == controls(display.reload()) == ["Show it again"]
    assert controls(display.tap("Show it again")) == OPEN


def test_it_shows_no_message(gm):
    display = second_window(gm).refresh(offline="caching").refresh(offline="ready")
    assert display.app.session.message
    assert controls(display) == OPEN


def test_it_goes_dark_when_its_table_is_deleted(gm):
    display = second_window(gm)
    address = display.frame.hash
    do(gm, DeleteTable(gm.app.session.route.table))
    assert controls(display.refresh()) == controls(Window(address, storage=gm.storage)) == []


def test_in_the_gms_own_window_one_slip_shows_nothing(gm):
    gm.refresh(wide=False).tap("Table").tap("Table display").tap("Close the display")
    assert not gm.frame.effects
    assert controls(gm) == ["Show it again", "I am the GM"]
    assert gm.tap("I am the GM").title == "Who fights?"


@pytest.mark.parametrize("reloaded", [False, True])
def test_the_browsers_back_leads_only_to_the_curtain(gm, reloaded):
    gm.refresh(wide=False).tap("Log").tap("Table").tap("Table display")
    if reloaded:
        gm.reload()
    for _again in range(3):
        assert controls(gm.back()) == ["Show it again", "I am the GM"]
    assert controls(gm.forward().tap("Show it again")) == OPEN
    assert gm.back().tap("I am the GM").title == "Who fights?"
    assert gm.back().title != "Table display"


def test_it_warns_while_the_gms_window_cannot_save(gm):
    display = second_window(gm)
    gm.tap("Dice").key("r")
    assert not display.refresh().alert
    for key in [key for key in gm.storage.values if key.startswith(DISPOSABLE)]:
        del gm.storage.values[key]
    gm.storage.quota = sum(map(len, gm.storage.values.values()))
    assert "storage is full" in gm.key("r").alert
    assert "storage is full" in display.refresh().alert
    assert controls(display) == OPEN
    gm.storage.quota *= 10
    assert not gm.key("r").alert
    assert not display.refresh().alert


def test_it_warns_in_the_gms_own_full_window(gm):
    gm.refresh(wide=False).storage.quota = 1
    assert "storage is full" in gm.tap("Dice").key("r").tap("Table").tap("Table display").alert
