import pytest

from ashneon.core.kinds import Tagged, kind_of
from ashneon.core.log import CardAdded, Entry
from ashneon.core.moves import Action
from ashneon.kit.actions import Screen
from ashneon.storage.loading import game_of


def define(base, module, **options):
    return type(base)("Sample", (base,), {"__module__": module}, **options)


@pytest.mark.parametrize("base", [Entry, Screen])
def test_a_stored_class_must_spell_out_its_tag(base):
    with pytest.raises(TypeError, match="Sample is stored"):
        define(base, __name__)


@pytest.mark.parametrize(
    ("first", "second"),
    [("a.core", "a.app"), ("a.games.x.b", "a.games.x.c"), ("a.core", "a.games.x.b")],
)
def test_two_classes_that_a_game_would_see_cannot_share_a_tag(first, second):
    family = define(Tagged, __name__)
    define(family, first, tag="twice")
    with pytest.raises(TypeError, match="both have the tag 'twice'"):
        define(family, second, tag="twice")


def test_each_game_finds_its_own_kind_and_the_shared_ones():
    for game in ("cyberpunk", "neuroshima"):
        game_of(game)
        assert f".{game}." in kind_of(Entry, game, "Ruled").__module__
        assert kind_of(Entry, game, "CardAdded") is CardAdded
        assert kind_of(Action, game, "CardAdded") is None
