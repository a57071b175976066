"""From a grenade's throw to its blast, in both kinds of fight."""

import pytest
from msgspec.structs import replace

from ashneon.core.moves import Outcome
from ashneon.games.neuroshima.fight.addresses import BlastScreen, FightScreen
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.fight.simple.moves import RollAttack
from ashneon.games.neuroshima.model.fight import AttackChoice, ShotChoice
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.play.fight.moves import GiveTurn
from tests.exchange.live.lines import LiveTable
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person
from tests.games.neuroshima.fight.test_effects import on_screen

LEMON = Ranged("egg", "Lemon", grenade=True, defensive=True, held=True, jam=0)


def armed(card, grenade=LEMON):
    return replace(card, equipment=(grenade,))


def stranger(key, *gear):
    return replace(enemy(key, *gear), cover_name="Stranger")


def attack(game, card, target, weapon="egg"):
    """The screen that follows a good roll."""
    if game.fight.simple:
        game.play(RollAttack(card, AttackChoice(target, weapon)), 3, 3, 3)
    else:
        game.play(RollShot(card, ShotChoice(target, weapon, 5, early=True)), 3)
    return FightScreen().after(Outcome(game.table, game.entries))


@pytest.mark.parametrize("simple", [False, True])
def test_a_grenade_lands_by_its_own_target_of_two_namesakes(simple):
    game = Skirmish(armed(person("ada")), stranger("rat"), stranger("dog"), simple_fights=simple)
    assert attack(game, "ada", "dog") == BlastScreen(kind="defensive", metres={"dog": 0})


@pytest.mark.parametrize("simple", [False, True])
def test_a_shot_is_not_taken_for_a_namesakes_grenade(simple):
    cards = armed(stranger("rat")), stranger("dog", "pistol"), person("ada")
    game = Skirmish(*cards, simple_fights=simple)
    attack(game, "rat", "ada")
    if not simple:
        game.play(GiveTurn("dog"))
    assert attack(game, "dog", "ada", "pistol") == FightScreen()


def test_a_thrown_grenade_leads_to_its_blast():
    grenade = replace(LEMON, name="Defensive grenade", defensive=False)
    gm = on_screen(Skirmish(armed(person("ada"), grenade), enemy("rat")))
    gm.tap("Shoot").tap("Rat", nth=0).tap("Defensive grenade")
    gm.tap("Before turns begin").roll(15).tap("Roll 1d20")
    assert (gm.title, gm.field("Rat").value) == ("Blast", "3")
    gm.tap("Ada").fill("Ada", 20).reload().roll(*[20] * 20).tap("Roll the blast").tap("Apply")
    assert not gm.roll(2, 2, 2).tap("Get over it: knocked down").table.cards[0].statuses


def simple_throw():
    game = Skirmish(armed(person("ada")), enemy("rat"), simple_fights=True)
    return on_screen(game).tap("Attack Rat")


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_simple_throw_that_passes_goes_off_at_its_target(real_dice):
    gm = simple_throw()
    if real_dice:
        gm.tap("My dice").tap("3").tap("3").tap("3")
    else:
        gm.roll(3, 3, 3).tap("Roll 3d20")
    assert (gm.title, gm.field("Rat").value) == ("Blast", "0")
    assert gm.roll(*[20] * 20).tap("Roll the blast").tap("Apply").table.card("rat").wounds


def test_a_simple_throw_that_fails_leaves_the_victims_to_the_gm():
    gm = simple_throw().roll(19, 19, 19).tap("Roll 3d20")
    assert gm.title == "Blast"
    assert "Metres from the blast" not in gm.main


def test_a_simple_throw_from_a_phone_goes_off_once_the_gm_applies_it():
    game = Skirmish(armed(person("ada")), enemy("rat"), simple_fights=True, fights=True)
    live = LiveTable("Neuroshima", table=game.table)
    live.phones[0].tap("Fight").roll(3, 3, 3).tap("Roll 3d20")
    live.network.settle()
    gm = live.gm.tap("Fight").tap("Apply")
    assert (gm.title, gm.field("Rat").value) == ("Blast", "0")
