"""The table stores the number of its game session."""

from ashneon.games.neuroshima.character.moves import DeleteCard
from ashneon.games.neuroshima.experience.moves import WithdrawAward
from ashneon.games.neuroshima.model.migrations import MIGRATIONS
from tests.tables import do, started


def test_it_goes_on_without_awards_and_stays_when_awards_or_cards_go():
    gm = started("neuroshima").tap("Table").tap("End the session").tap("No awards")
    assert gm.tap("Table").tap("End the session").tap("Award 800 XP").table.session == 3
    first, *others = gm.table.cards
    do(gm, WithdrawAward(first.id, first.ledger[0].id))
    for card in others:
        do(gm, DeleteCard(card.id))
    assert gm.table.session == 3


def test_format_2_goes_on_from_its_last_award():
    ledger = [{"type": "award", "id": "a", "session": 4, "xp": 200}]
    assert MIGRATIONS[2]({"cards": [{"id": "a", "ledger": ledger}, {"id": "b"}]})["session"] == 5
