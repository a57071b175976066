import pytest

from ashneon.games import GAMES
from tests.exchange.codes.scanning import player
from tests.tables import started


@pytest.fixture(params=GAMES)
def gm(request):
    return started(request.param)


@pytest.fixture
def name(gm):
    """Not the first card, which a table would open on anyway."""
    return gm.table.cards[1].name


@pytest.fixture
def phone(gm, name):
    return player(gm, name)
