"""Which wounds the display and a player's phone put down to an attack."""

from msgspec.structs import replace

from ashneon.games.neuroshima.fight.aftermath import aftermath_of
from ashneon.games.neuroshima.fight.area.moves import Explode
from ashneon.games.neuroshima.fight.entries import ShotRolled, Wounded
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits
from ashneon.games.neuroshima.fight.melee.moves import CloseIn, Flee
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.model.fight import ShotChoice
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.play.fight.moves import GiveTurn
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person

GRENADE = Ranged("egg", "Lemon", grenade=True, defensive=True, held=True, jam=0)
THROW = RollShot("ada", ShotChoice("rat", "egg", 5, early=True)), 3
SHOT = RollShot("ada", ShotChoice("rat", "pistol", 5, early=True)), 4
APPLY = (ApplyHits(),)


def blast(victim):
    return Explode("defensive", {victim: 25}), 5, 16


def wounded(ada, *steps):
    """Whom the first step's attack wounded, and who was wounded at all."""
    game, log = Skirmish(ada, enemy("rat"), enemy("dog")), []
    for step in steps:
        log += game.play(*step).entries
    assert isinstance(log[0], ShotRolled)
    return tuple(
        [each.who for each in entries if isinstance(each, Wounded)]
        for entries in (aftermath_of(log[0], log[1:]), log)
    )


def test_a_grenade_wounds_whoever_its_blast_hits_even_when_entered_in_two_steps():
    ada = replace(person("ada"), equipment=(GRENADE,))
    steps = THROW, blast("dog"), APPLY, blast("rat"), APPLY
    assert wounded(ada, *steps) == (["Dog", "Rat"], ["Dog", "Rat"])


def test_a_blast_is_not_the_work_of_the_last_shot():
    steps = SHOT, APPLY, blast("rat"), APPLY
    assert wounded(person("ada", "pistol"), *steps) == (["Rat"], ["Rat", "Rat"])


def test_the_price_of_flight_is_not_the_work_of_the_last_shot():
    flight = (CloseIn("rat", "ada"),), (Flee("rat"), 20), APPLY
    steps = SHOT, APPLY, (GiveTurn("rat"),), *flight
    assert wounded(person("ada", "pistol"), *steps) == (["Rat"], ["Rat", "Rat"])
