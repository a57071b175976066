"""What crosses to the page is only what changed, and still makes the whole frame."""

import json

import pytest

from ashneon.games import GAMES
from ashneon.session.wire import Regions, Request, Tapped
from ashneon.storage.save import to_text
from tests.random_player import play_at_random
from tests.tables import started


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_page_built_from_regions_is_the_whole_frame(game):
    phone, cutter, held = started(game, wide=True), Regions(), []
    for _ in play_at_random(phone, 7, 80):
        held = [held[each] if type(each) is int else each for each in cutter.of(phone.frame.html)]
        assert Regions.END.join(held) == phone.frame.html


def test_a_second_roll_sends_under_half_of_its_screen():
    phone = started("cyberpunk").tap("Dice")
    roll = next(each for each in phone.all("button") if each.attrs.get("aria-keyshortcuts") == "r")
    request = to_text(Request(Tapped(roll.attrs["data-do"]), phone.device))
    first, second = (json.loads(phone.app.respond(request)) for _roll in range(2))
    sent = [sum(len(str(region)) for region in each["regions"]) for each in (first, second)]
    assert second["frame"]["html"] == ""
    assert sent[1] < sent[0] / 2
