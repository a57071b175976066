"""Hidden foes, cover names, and enemies edited inside their encounter."""

import json

import msgspec
import pytest

from ashneon.exchange.view import players_view
from ashneon.games import GAMES
from ashneon.play.enemies.moves import Disguise
from ashneon.play.fight.moves import NextTurn
from tests.exchange.live.lines import LiveTable
from tests.tables import do
from tests.window import Window

pytestmark = pytest.mark.parametrize("game", GAMES)


def sample(game):
    return Window().tap(f"Try {GAMES[game].name}").tap("Fight")


def with_lurker(gm):
    return gm.tap("Add enemies").tap("Hidden from the players").tap("Add 1 enemy")


def seen(gm):
    """All that reaches players of the fight and the log."""
    order = msgspec.to_builtins(players_view(gm.app.session.save).order)
    log = gm.tap("Log").tap("Export the log as text").effect.text
    gm.tap("Fight")
    return json.dumps(order) + log


def lurker(gm):
    return gm.table.everyone[-1]


def until_its_turn(gm):
    while gm.table.fight.acting != lurker(gm).id:
        do(gm, NextTurn())
    return gm.tap("Fight")


def test_a_hidden_foe_does_not_exist_for_the_players_until_one_tap(game):
    gm = with_lurker(sample(game))
    assert "Ganger 3" in gm.part("Initiative order")
    assert "Ganger 3" not in seen(until_its_turn(gm))
    public = players_view(gm.app.session.save).order
    assert [each.cue for each in public.order].count("acting") == 1
    assert lurker(gm).id not in seen(gm)
    assert "Ganger 3" not in seen(do(gm, NextTurn()))
    assert "Ganger 3" in seen(gm.tap("Reveal Ganger 3"))
    assert "Ganger 3" not in seen(gm.undo())


def test_it_is_seen_once_it_acts_and_only_by_its_cover_name(game):
    gm = until_its_turn(with_lurker(sample(game)))
    gm.tap("Ganger 3", nth=0).fill("Cover name", "A shadow")
    assert "A shadow" not in seen(gm)
    gm.tap("Attack", nth=-1)
    if game == "cyberpunk":
        gm.tap("Vex")
    told = seen(gm.key("r"))
    assert told.count("A shadow") >= 2
    assert "Ganger 3" not in told


def test_a_live_phone_aims_past_a_hidden_foe_at_a_cover_name(game):
    live = LiveTable(GAMES[game].name, phones=1, table=sample(game).table)
    gm, phone = with_lurker(live.gm.tap("Fight")), live.phones[0]
    first = next(each for each in gm.table.everyone if each.name == "Ganger 2")
    live.do(gm, Disguise(first.id, False, "Big one"))
    while gm.table.fight.acting != phone.app.session.mine:
        live.do(gm, NextTurn())
    phone.tap("Fight")
    assert "Ganger 2" not in phone.text
    assert "Ganger 3" not in phone.text
    phone.tap("Big one").key("r")
    live.network.settle()
    held = gm.table.pending if game == "cyberpunk" else gm.table.fight.held
    assert held.target == first.id


def test_one_prepared_enemy_is_changed_and_its_template_is_not(game):
    gm = Window().tap(f"Try {GAMES[game].name}").tap("Table").tap("Prepared encounters")
    gm.tap("Prepare an encounter").tap("Ganger").tap("Ganger", nth=0).tap("Ganger", nth=0)
    gm.tap("Change Ganger").fill("Name", "Boss", nth=0).tap("Hidden from the players")
    gm.fill("Cover name", "A voice")
    gm.fill("Enters with damage", 2) if game == "cyberpunk" else gm.tap("Light wound", nth=0)
    gm.tap("Change only one")
    assert gm.table.encounters[0].summary() == "2 × Ganger, Boss"
    assert not gm.table.templates
    boss = gm.tap("Start").table.everyone[-1]
    assert (boss.name, boss.hidden, boss.cover_name) == ("Boss", True, "A voice")
    assert boss.damage == 2 if game == "cyberpunk" else [w.grade for w in boss.wounds] == ["light"]
    assert "Boss" not in seen(gm)


def test_the_next_fight_says_who_is_still_hidden(game):
    gm = with_lurker(sample(game)).tap("End the fight").tap("Done")
    assert gm.main.count("Hidden from the players") == 1
    assert "Hidden from the players" in gm.find(lurker(gm).name, nth=-1).name
