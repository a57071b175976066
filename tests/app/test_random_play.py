"""Whatever is tapped or typed, in either game and language, these hold."""

import random
import secrets

import pytest

from ashneon.exchange.merge.marks import is_secret
from ashneon.games import GAMES
from ashneon.storage.history import KEPT_STEPS
from tests.random_player import play_at_random
from tests.tables import backup_from, link_from, started
from tests.window import Window

# A player should never be shown the save format's own complaints.
TECHNICAL = ("$.", "Expected `")


@pytest.fixture(autouse=True)
def _seeded_ids(monkeypatch):
    monkeypatch.setattr(secrets, "choice", random.Random(0).choice)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("seed", "language"), list(enumerate(["en", "pl", "en", "pl", "en"])))
@pytest.mark.slow
def test_nothing_crashes_text_stays_text_and_a_reload_loses_nothing(game, seed, language):
    phone = started(game, language=language, seed=seed, wide=seed in (2, 3))
    if seed == 4:
        phone.tap("This is my character")
    for step, _ in enumerate(play_at_random(phone, seed, 300)):
        assert not phone.all("x-ray")
        assert not any(word in phone.alert for word in TECHNICAL), phone.alert
        ids = [each.attrs["id"] for each in phone.page.walk() if "id" in each.attrs]
        assert len(ids) == len(set(ids))
        if step % 10 == 0:
            before = phone.main, phone.frame.hash
            phone.reload()
            assert (phone.main, phone.frame.hash) == before


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_undo_and_redo_retrace_every_step(game, seed):
    phone = started(game, seed=seed)
    table = phone.app.session.route.table
    history = phone.app.session.history(table)
    after = {}
    for _ in play_at_random(phone, seed + 10, 300):
        if past := history.steps.past:
            after[past[-1].number] = history.save.table
    past = history.steps.past
    assert 20 <= len(past) <= KEPT_STEPS
    phone.visit(f"#/t/{table}/log").reload()
    for step in reversed(past[:-1]):
        assert phone.undo().table == after[step.number]
    for step in past[1:]:
        assert phone.redo().table == after[step.number]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_every_table_survives_a_backup_and_its_cards_a_link(game, seed):
    phone = started(game, seed=seed)
    log = f"#/t/{phone.app.session.route.table}/log?length=2000"
    for step, _ in enumerate(play_at_random(phone, seed + 20, 300)):
        if step % 100 == 99:
            phone.visit(log)
            other = Window().pick(backup_from(phone)).tap("Restore").visit(log)
            assert (other.table, other.main) == (phone.table, phone.main)
            link = link_from(phone, "The table", "Include private notes")
            cards = Window().visit(link).tap("Add the table").table.cards
            assert list(cards) == [c for c in phone.table.cards if not is_secret(c)]
