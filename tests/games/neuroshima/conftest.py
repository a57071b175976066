import pytest

from tests.window import Window


@pytest.fixture
def phone():
    """A new table under the quick rules."""
    return Window().tap("Start Neuroshima").tap("Quick rules")


@pytest.fixture
def party(phone):
    """The four ready-made characters, with the medic's card open."""
    return phone.tap("Take all four")
