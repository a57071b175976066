"""Looking only at what a change touched finds what looking at the whole table does."""

import msgspec
import pytest
from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.games import GAMES
from ashneon.storage.change import checked_change
from ashneon.storage.loading import check_table
from ashneon.storage.patch import diff
from tests.random_player import play_at_random
from tests.tables import started


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_its_patch_is_that_of_the_whole_tables(game):
    phone = started(game)
    table = phone.app.session.route.table
    before, changes = phone.table, 0
    for _ in play_at_random(phone, 4, 2000):
        after = phone.app.session.tables.open(table).table
        if after != before:
            changes += 1
            whole = diff(msgspec.to_builtins(before), msgspec.to_builtins(after))
            assert diff(*checked_change(game, before, after)) == whole
        if changes == 25:
            break
        before = after
    assert changes == 25


def third_card(**fields):
    return lambda table: table.with_card(replace(table.cards[2], **fields))


def twins(table):
    return replace(table, cards=(table.cards[1], *table.cards[1:]))


def crowd(table):
    return replace(table, cards=tuple(replace(table.cards[0], id=f"c{n}") for n in range(101)))


FAULTS = {
    "long name": third_card(name="x" * 61),
    "twins": twins,
    "crowd": crowd,
    "long notes": lambda table: replace(table, notes="x" * 10_001),
    "region": third_card(reputation={"nowhere": 1}),
    "listed twice": lambda table: replace(table, gear=table.cards[0].equipment[:1] * 2),
    "health": third_card(state="dying"),
    "skill in use": lambda table: replace(table, skills=table.skills[:-4]),
}


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        *((game, fault) for game in GAMES for fault in list(FAULTS)[:4]),
        *(("neuroshima", fault) for fault in ("region", "listed twice")),
        *(("cyberpunk", fault) for fault in ("health", "skill in use")),
    ],
)
def test_it_refuses_in_the_same_words(game, fault):
    spoil = FAULTS[fault]
    before = started(game).table
    with pytest.raises(Refusal) as whole:
        check_table(game, spoil(before))
    with pytest.raises(Refusal) as part:
        checked_change(game, before, spoil(before))
    assert str(part.value) == str(whole.value)
