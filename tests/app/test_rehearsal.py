import pytest

from ashneon.app.rehearsal import Rehearsal, rehearse_every_game
from ashneon.core.words import language
from ashneon.games import GAMES
from tests.random_player import play_at_random
from tests.tables import started
from tests.window import Window


@pytest.mark.parametrize("game", GAMES)
def test_every_tap_of_it_plays_and_one_is_a_roll(game):
    sessions = []
    for copy in Rehearsal(started(game).app).taps():
        assert copy.session.message is None
        sessions.append(copy.session)
    assert any(record.entry.is_roll() for record in sessions[-1].history().log.records())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_it_leaves_no_trace_wherever_play_stands(game):
    phone = started(game, language="pl")
    for step, _ in enumerate(play_at_random(phone, 5, 150)):
        if step % 10 or not phone.app.session.route.table:
            continue
        before = dict(phone.storage.values), phone.frame.html
        for copy in Rehearsal(phone.app).taps():
            assert not (copy.session.message and copy.session.message.details)
        assert language() == "pl"
        assert (phone.storage.values, phone.refresh().frame.html) == before


def test_it_ends_and_waits_for_a_table():
    assert not Rehearsal(Window().app).step()
    rehearsal = Rehearsal(started("cyberpunk").app)
    assert [rehearsal.step() for _ in range(12)] == [True] * 9 + [False] * 3


def test_a_storage_wiped_just_before_it_is_still_put_back_whole():
    phone = started()
    for key in [key for key in phone.storage.values if ":undo:" in key or ":device:" in key]:
        phone.storage.remove(key)
    before = dict(phone.tap("Cards").storage.values)
    phone.storage.values.clear()
    assert Rehearsal(phone.app).step()
    assert phone.tap("Cards").storage.values == before


def test_every_game_is_rehearsed_for_the_snapshot_without_a_fault():
    sessions = [copy.session for copy in rehearse_every_game()]
    assert {session.save.game for session in sessions} == set(GAMES)
    assert not any(session.message and session.message.details for session in sessions)
