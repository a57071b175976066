"""A move that belongs to a turn names it, and is refused once that turn has passed."""

import json
import random

import pytest

from ashneon.games import GAMES
from ashneon.session.wire import Tapped
from tests.games.neuroshima.fight.fights import tactical
from tests.tables import started

PASSED = "That turn has already passed."
OF_A_TURN = {
    "cyberpunk": {"NextTurn", "ApplyAndPass", "Stabilise"},
    "neuroshima": {
        *("NextTurn", "Act", "Aim", "RollShot", "ApplyHits", "DiscardHits", "CloseIn", "Flee"),
        *("RollMelee", "PlayDice", "PlayOnslaught", "StrikeAside", "StrikeFromFlank"),
    },
}
ALWAYS_MET = {
    "cyberpunk": {"NextTurn", "ApplyAndPass"},
    "neuroshima": {"NextTurn", "Act", "Aim", "RollShot", "ApplyHits", "DiscardHits"},
}
FIGHT_SCREENS = {"fight", "attack", "shoot", "melee", "act"}


def in_the_picker(game, seed=0):
    gm = started(game, seed=seed)
    if game == "neuroshima":
        tactical(gm)
    return gm.visit(gm.frame.hash.rpartition("/")[0] + "/fight")


def move_on(button):
    action = json.loads(button.attrs.get("data-do", "{}"))
    return action["move"] if action.get("type") in ("Play", "faces") else action


@pytest.mark.parametrize("game", GAMES)
def test_a_lone_fighter_does_not_lose_the_next_turn_to_a_second_tap(game):
    gm = in_the_picker(game)
    for card in gm.table.cards[1:]:
        gm.tap(card.name)
    gm.tap("Roll initiative")
    (button,) = (each for each in gm.all("button") if move_on(each).get("type") == "NextTurn")
    tap, first = Tapped(button.attrs["data-do"]), gm.table.fight
    second = gm.send(tap).table.fight
    assert second.acting == first.acting
    assert second.turn != first.turn
    assert PASSED in gm.send(tap).alert
    assert gm.table.fight == second


@pytest.mark.parametrize("game", GAMES)
def test_every_button_of_an_earlier_turn_is_refused(game):
    gm, chance = in_the_picker(game).tap("Add enemies").tap("Add 1 enemy"), random.Random(0)
    home = gm.tap("Roll initiative").frame.hash.partition("?")[0]
    of_a_turn, offered, refused = OF_A_TURN[game], {}, set()
    for _step in range(120):
        turn, buttons = gm.table.fight.turn, gm.all("button")
        kinds = [move_on(each).get("type") for each in buttons]
        for kind, button in zip(kinds, buttons, strict=True):
            if kind in of_a_turn:
                assert move_on(button)["turn"] == turn
                offered[kind] = button.attrs["data-do"]
        usable = FIGHT_SCREENS | of_a_turn | {"RollAttack"}
        choices = [each for kind, each in zip(kinds, buttons, strict=True) if kind in usable]
        weights = [12 if "primary" in each.attrs.get("class", "") else 1 for each in choices]
        gm.press(chance.choices(choices, weights)[0])
        if (table := gm.table).fight.turn != turn:
            for kind, action in offered.items():
                if json.loads(action)["type"] != "faces":
                    assert PASSED in gm.send(Tapped(action)).alert
                    refused.add(kind)
            assert gm.table == table
            offered = {}
            gm.visit(home)
    assert refused >= ALWAYS_MET[game]
