import pytest

from ashneon.games.cyberpunk.fight.order.moves import StartEncounter
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.play.encounters.moves import AddEncounter, AddGroup, ResizeGroup
from tests.games.cyberpunk.gm import Gm
from tests.tables import accepted, link_from, started
from tests.window import Window


@pytest.fixture
def gm():
    """With "Docks": two gangers and a sniper."""
    gm = started("cyberpunk").tap("Table").tap("Prepared encounters").tap("Prepare an encounter")
    gm.fill("Name", "Docks").fill("Note", "They flee at dawn").tap("Ganger").tap("Ganger", nth=0)
    gm.tap("Own stat block").tap("Guard").fill("Name", "Sniper").reload().tap("Add 1 enemy")
    return gm.tap("Done")


def fighting(gm):
    return sorted(gm.table.card(card).name for card in gm.table.fight.ids())


def test_an_encounter_adds_nobody_until_it_starts_its_fight_in_one_tap(gm):
    assert "Docks 2 × Ganger, Sniper" in gm.main
    assert len(gm.table.cards) == 4
    gm.tap("Fight").tap("Saint").tap("Start: Docks")
    assert fighting(gm) == ["Brick", "Ganger 1", "Ganger 2", "Juno", "Sniper", "Vex"]
    assert "Docks · They flee at dawn" in gm.main
    assert (len(gm.undo().table.cards), gm.table.fight) == (4, None)


def test_it_can_be_played_again_and_can_reinforce_a_fight(gm):
    gm.tap("Start: Docks").tap("End the fight").tap("Done").tap("Start: Docks")
    assert fighting(gm) == ["Brick", "Ganger 3", "Ganger 4", "Juno", "Saint", "Sniper 2", "Vex"]
    assert len(fighting(gm.tap("Add to the fight").tap("Start: Docks"))) == 10


def test_it_is_edited_copied_and_deleted(gm):
    gm.tap("Docks 2").tap("Copy").tap("Increase Ganger").tap("Remove Sniper").tap("Done")
    assert "Docks 2 × Ganger, Sniper Start Docks 2 3 × Ganger" in gm.main
    gm.tap("Docks 2 3").tap("Delete the encounter")
    assert [each.name for each in gm.table.encounters] == ["Docks"]


def test_it_travels_only_with_the_gms_notes_and_merges_group_by_group(gm):
    assert accepted(Window(), link_from(gm, "The table", "private notes")).table.encounters == ()
    phone = accepted(Window(), link_from(gm, "The table", "Include the GM’s notes"))
    phone.tap("Table").tap("Prepared encounters").tap("Docks 2").tap("Drone")
    gm.tap("Table").tap("Prepared encounters").tap("Docks 2").tap("Increase Ganger")
    accepted(gm, link_from(phone, "The table", "Include the GM’s notes"))
    assert gm.table.encounters[0].summary() == "3 × Ganger, Sniper, Drone"


def test_limits_are_refused_with_their_cause():
    gm = Gm("a")
    gm.play(AddEncounter())
    key = gm.table.encounters[0].id
    assert gm.refused(StartEncounter(key, ("a",))) == "empty_encounter"
    gm.play(AddGroup(key, StatBlock("A"), 30))
    assert gm.refused(AddGroup(key, StatBlock("A"))) == "out_of_range"
    assert gm.refused(AddGroup(key, StatBlock("B"), 21)) == "too_many_enemies"
    assert gm.refused(ResizeGroup(key, "gone", 1)) == "gone"
