"""Where the browser's Back and Forward lead. docs/architecture.md gives the model."""

import random

import pytest

from ashneon.games import GAMES
from ashneon.session.trail import MAX_STEPS
from tests.random_player import play_at_random
from tests.tables import link_from, started
from tests.window import Window

HOME = "Ash & Neon"


def way_back(phone):
    """The titles that Back passes, until it would leave the app."""
    titles = []
    while phone.can_go_back:
        titles.append(phone.back().title)
        assert not phone.alert
    return titles


@pytest.mark.parametrize("way_out", ["Done", "Back", "Cards"])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_screen_that_was_closed_is_neither_behind_nor_ahead(way_out, reloads):
    phone = started().tap("Edit")
    (phone.reload() if reloads else phone).tap(way_out)
    assert phone.forward().title == "Cards"
    assert way_back(phone) == [HOME]


def test_tabs_are_steps_and_choices_are_not():
    phone = started().tap("Brick").tap("Log").tap("Table").tap("Cards").tap("Saint").tap("Vex")
    assert way_back(phone) == ["Table", "Log", "Cards", HOME]
    assert "Bouncer" in phone.forward().main
    assert phone.forward().title == "Log"


def test_back_leaves_a_page_within_a_screen_as_its_arrow_does():
    phone = started().tap("Attack").tap("Brick")
    assert way_back(phone) == ["Choose a target", "Cards", HOME]


def test_an_applied_attack_is_not_reopened():
    phone = started().tap("Fight").tap("Roll initiative").tap("Attack", nth=-1).tap("No card")
    phone.roll(5, 5, 5).tap("Roll attack").tap("Log").tap("Fight").tap("not yet applied")
    assert phone.tap("Apply").forward().title == "Round 1"
    assert way_back(phone) == ["Log", "Round 1", "Cards", HOME]


def test_a_sent_form_gives_its_step_to_the_screen_that_follows():
    phone = started("neuroshima").tap("Experience").tap("End the session").tap("Award", nth=-1)
    assert way_back(phone) == ["Experience", "Cards", HOME]
    assert way_back(Window().tap("Start Neuroshima").tap("Quick rules")) == [HOME]


def test_a_deleted_card_s_screens_are_passed_over():
    phone = started("neuroshima").tap("No wounds").tap("Log").tap("Cards").tap("Edit")
    assert way_back(phone.tap("Delete the card")) == ["Log", "Cards", HOME]


def test_undoing_a_new_card_closes_its_editor():
    phone = started().tap("New character").tap("Blank card").undo()
    assert (phone.title, way_back(phone)) == ("Cards", [HOME])


@pytest.mark.parametrize("lands_inside", [False, True])
def test_nothing_of_a_deleted_or_erased_table_is_left_behind(lands_inside):
    phone = started()
    if lands_inside:
        phone = Window(storage=phone.storage)
    phone.tap("Log").tap("Table").tap("Delete table")
    assert (phone.title, phone.can_go_back) == (HOME, False)
    phone.tap("Table 1", nth=0).tap("Erase for good").tap("Erase")
    assert (phone.forward().title, phone.alert, phone.can_go_back) == (HOME, "", False)


def test_a_table_deleted_in_another_window_is_passed_over():
    phone = started().tap("Log").tap("Table").tap("About")
    Window(storage=phone.storage).tap("Table").tap("Delete table")
    assert way_back(phone) == [HOME]


def test_redo_after_bringing_a_table_back():
    phone = started().tap("Table").tap("Delete table").tap("Table 1", nth=0).tap("Bring it back")
    assert "This table is deleted" in phone.undo().main
    assert not phone.tap("Redo").alert
    assert phone.tap("Open").title == "Cards"


def test_the_arrow_of_a_shared_screen_leads_to_where_the_user_came_from():
    phone = started().tap("Table").tap("Send").tap("Log").back().reload()
    assert phone.tap("Back").title == "Table"
    assert Window("#/about").tap("Back").title == HOME


def test_a_link_that_was_taken_is_not_offered_again():
    link = link_from(started())
    assert not Window(link[link.index("#") :]).tap("Add the card").can_go_back
    assert way_back(Window().visit(link).tap("Add the card")) == [HOME]


def test_an_address_that_is_refused_makes_no_step():
    phone = started().visit("#/nowhere")
    assert "no screen" in phone.alert
    assert way_back(phone) == [HOME]


def test_the_way_home_is_no_longer_than_the_browser_s_memory():
    phone = started()
    for _ in range(MAX_STEPS):
        phone.tap("Log").tap("Cards")
    last = phone.frame.step
    assert phone.tap("All tables").frame.step == last - MAX_STEPS + 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_after_any_play_back_changes_the_screen_each_time_and_ends_at_home(game):
    chance = random.Random(0)
    phone = started(game)
    for seed in range(12):
        for _ in play_at_random(phone, seed, 25):
            if chance.random() < 0.1:
                phone.reload()
        while phone.can_go_back:
            before = phone.frame
            assert phone.back().frame.step < before.step
            assert (phone.frame.hash != before.hash, phone.alert) == (True, "")
        assert phone.title == HOME
        phone.forward()
