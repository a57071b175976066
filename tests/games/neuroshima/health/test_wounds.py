"""Wounds and penalties, played through the screens."""

import re

import pytest

from ashneon.games.neuroshima.health.wounds import mortal_danger
from ashneon.games.neuroshima.model.card import Card, Wound

PASS, FAIL = (2, 2, 2), (20, 20, 19)


def wounds(phone):
    return [wound.penalty for wound in phone.table.cards[0].wounds]


def hurt(phone, grade, faces):
    return (
        phone.tap(re.compile(f"^{grade}.*%$"))
        .tap("Add with a pain test")
        .roll(*faces)
        .tap("Roll 3d20")
    )


def treat(phone, method, faces):
    return phone.tap("Treat Heavy").tap(method).roll(*faces).tap("Roll 3d20")


@pytest.fixture
def patient(party):
    return party.tap("No wounds")


@pytest.mark.parametrize(
    ("grade", "step", "passed", "failed"),
    [
        ("Scratch", "Normal", 5, 10),
        ("Light wound", "Problematic", 15, 30),
        ("Heavy", "Hard", 30, 60),
    ],
)
def test_the_pain_test_sets_the_penalty(patient, grade, step, passed, failed):
    assert wounds(hurt(patient, grade, PASS)) == [passed]
    assert f"{step} Target 11" in patient.main
    assert wounds(hurt(patient, grade, FAIL)) == [passed, failed]


def test_a_wound_flows_into_the_tray_and_can_be_left_out_of_one_roll(patient):
    patient.tap("Add with a pain test").tap("Passed").tap("Cards").tap("Pistols 3")
    assert "Normal → Problematic (penalties +15%)" in patient.main
    patient.tap("Light wound (torso) +15%").roll(12, 12, 19).tap("Roll 3d20")
    assert "Normal Target 12" in patient.main
    assert "Target 12 − 2 = 10" in patient.roll(12, 12, 19).tap("Roll 3d20").main


def test_armour_bears_only_on_its_attribute(patient):
    patient.tap("Status").fill("Name", "Plates").tap("Add an effect").tap("Per cent")
    patient.fill("Per cent", 40).fill("Applies to", "Agility").tap("Give the status").tap("Cards")
    assert "Normal → Hard (penalties +40%)" in patient.tap("Pistols 3").main
    assert "Plates" not in patient.tap("Cards").tap("First aid 4").main


def test_treatment_takes_off_fifteen_in_all_and_a_failure_costs(patient):
    hurt(patient, "Heavy", PASS)
    assert wounds(treat(patient, "First aid", PASS)) == [25]
    assert "has had its first aid" in treat(patient, "First aid", PASS).alert
    assert wounds(patient.tap("Treating wounds").roll(*FAIL).tap("Roll 3d20")) == [30]
    assert "Hard → Very hard (penalties +30%)" in patient.tap("Treat Heavy").main
    assert wounds(patient.roll(*PASS).tap("Roll 3d20")) == [20]
    assert "Treat Heavy" not in patient.main


def test_rest_mends_every_wound_until_it_is_gone(patient):
    hurt(hurt(patient, "Scratch", FAIL), "Heavy", FAIL)
    assert wounds(patient.tap("Rest")) == [5, 55]
    assert wounds(patient.fill("Days of rest", 3).tap("The whole party rests")) == [40]
    assert wounds(patient.undo()) == [5, 55]


def test_critical_wounds_warn_the_player_and_the_gm(patient):
    assert "without first aid" in patient.tap("Critical wound").tap("Add the wound").main
    assert "death outright" in patient.tap("Critical wound 160%").tap("Add the wound").main
    assert "2 wounds, 320% · mortal danger" in patient.tap("Table").tap("Party").main


def test_the_medic_offered_is_the_best_at_the_method_offered(party):
    party.tap("Tally").tap("Edit").tap("Abilities").tap("Cleverness").fill("First aid", 9)
    party.tap("Done").tap("No wounds").tap("Add with a pain test").tap("Passed").tap("Treat")
    for chosen in ("Mags Corvin", "Treating wounds 4"):
        assert party.find(chosen).attrs["aria-pressed"] == "true"


def critical(phone):
    return phone.tap("Critical wound 160%").tap("Add the wound")


def test_first_aid_that_works_ends_the_death_warning(patient):
    critical(patient).tap("Treat Critical").roll(*FAIL).tap("Roll 3d20")
    assert "without first aid" in patient.main
    patient.tap("Treat Critical").roll(1, 1, 1).tap("Roll 3d20")
    assert "death" not in hurt(patient, "Scratch", PASS).main
    assert "mortal danger" not in patient.tap("Table").tap("Party").main
    assert "death outright" in critical(patient.tap("Cards").tap("2 wounds")).main


def test_a_rest_ends_the_death_warning_of_many_wounds_too(patient):
    for _wound in range(3):
        patient.tap("Heavy wound 30%").tap("Add with a pain test").tap("Failed: 60%")
    assert "without first aid" in patient.main
    assert "death" not in patient.tap("Rest").reload().main
    assert "without first aid" in patient.undo().main


def test_a_critical_wound_that_was_mending_in_format_1_is_no_danger():
    def danger(penalty, failures):
        wound = Wound("a", "critical", "head", penalty, failures=failures)
        return mortal_danger(Card("a", wounds=(wound,)))

    assert [danger(155, 0), danger(160, 1), danger(165, 1)] == ["none", "none", "dying"]


def test_the_button_names_the_wound_that_it_adds(patient):
    assert patient.tap("Left leg").find("Add with a pain test light wound (left leg)")
    assert patient.tap("Critical wound").find("Add the wound critical wound (left leg)")


def test_a_wound_that_is_removed_is_not_called_healed(patient):
    log = hurt(patient, "Scratch", PASS).tap("Remove Scratch").tap("Log").main
    assert "taken off the card" in log
    assert "healed" not in log


def test_a_badly_hurt_medic_is_not_offered(party):
    party.tap("Tally").tap("Edit").fill("Cleverness", 14)
    party.tap("Abilities").tap("Cleverness").fill("Treating wounds", 2)
    party.tap("Done").tap("Mags Corvin").tap("No wounds")
    hurt(party, "Heavy", FAIL).tap("Treat Heavy")
    assert party.find("Mags Corvin").attrs["aria-pressed"] == "true"  # 80% against 76%
    hurt(party.back(), "Heavy", FAIL).tap("Treat Heavy", nth=0)
    assert party.find("Tally").attrs["aria-pressed"] == "true"


def test_the_dying_are_offered_the_likeliest_success(party):
    party.tap("Edit").tap("Abilities").tap("Cleverness").fill("First aid", 5).tap("Done")
    party.tap("Tally").tap("No wounds")
    assert (
        hurt(party, "Heavy", PASS)
        .tap("Treat Heavy")
        .find("Treating wounds 4")
        .attrs["aria-pressed"]
        == "true"
    )
    critical(party.back()).tap("Treat Critical")
    assert party.find("First aid 5").attrs["aria-pressed"] == "true"
