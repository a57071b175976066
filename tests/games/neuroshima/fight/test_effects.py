"""Effects in both kinds of fight, blasts, and the two rulings on bursts."""

from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from ashneon.app import saving
from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.checks.penalties import weigh
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.area.moves import Explode, Recover, Suppress
from ashneon.games.neuroshima.fight.entries import Noted
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits, DiscardHits, EnterHit
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.melee.moves import CloseIn, Declare, RollMelee
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.fight.shooting.shots import Shooter
from ashneon.games.neuroshima.fight.simple.moves import RollAttack
from ashneon.games.neuroshima.health.nerves import Trial, undergone
from ashneon.games.neuroshima.model.card import Trick
from ashneon.games.neuroshima.model.fight import AttackChoice, Manoeuvres, ShotChoice
from ashneon.games.neuroshima.rules import (
    Effect,
    RangedWeapon,
    Shot,
    blast_at,
    hit_chance,
    jam_chance,
    resolve_shot,
)
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person
from tests.tables import do
from tests.window import Window

SHOT = ShotChoice("rat", "pistol", 5)


def gifted(*effects, gear=("pistol",), **rulings):
    ada = replace(person("ada", *gear), tricks=(Trick("Knack", effects=effects),))
    return Skirmish(ada, enemy("rat"), **rulings)


def switch(game, ability="pistols"):
    factors = weigh(game.table.card("ada"), "agility", ability).factors
    return tuple(each.id for each in factors if each.switch)


def on_screen(game):
    gm = Window().tap("Start Neuroshima").tap("Rulebook 1.5")
    session = gm.app.session
    table = replace(game.table, rulings=replace(game.table.rulings, fights=True))
    session.record(replace(session.save, table=table), [Noted("waits")])
    saving.commit(session)
    return gm.refresh().tap("Fight")


@pytest.mark.parametrize(
    ("effect", "fields", "target"),
    [
        (Effect("percent", -30, during="aimed"), {}, 12),
        (Effect("percent", -30, during="aimed"), {"aim": 1}, 14),
        (Effect("points", 2, during="pistol"), {}, 14),
        (Effect("points", 2, during="rifle"), {}, 12),
        (Effect("steps", 1, "pack:pistols"), {}, 10),
        (Effect("waive", of="target_moves"), {"circumstances": ("target_sprints",)}, 12),
        (Effect("halve", of="distance"), {"metres": 30}, 10),
        (Effect("ceiling", of="hard"), {"metres": 80}, 7),
    ],
)
def test_an_effect_moves_a_shot(effect, fields, target):
    game = gifted(effect)
    plan = Shooter(game.table, game.fight.order[0]).plan(replace(SHOT, **fields))
    assert plan.attempt.target == target


@pytest.mark.parametrize(("reroll", "aim"), [("die", 0), ("die", 1), ("test", 1)])
def test_a_shots_reroll_has_the_odds_of_enumeration(reroll, aim):
    shot = Shot(10, 2, RangedWeapon("pistol"), 5, aim=aim, reroll=reroll)
    read = {face: resolve_shot(shot, (face,) * shot.dice) for face in range(1, 21)}
    more, ends = 1 if reroll == "die" else shot.dice, []
    for first in product(read, repeat=shot.dice):
        kept = sorted(first)[: shot.dice - more]
        for again in product(read, repeat=more):
            ends.append(read[min(first) if read[min(first)].hits else min(*kept, *again, 20)])
    assert hit_chance(shot) == Fraction(sum(bool(each.hits) for each in ends), len(ends))
    assert jam_chance(shot) == Fraction(sum(each.jammed for each in ends), len(ends))


def test_a_miss_is_rerolled_with_real_dice_and_spent_once():
    game = gifted(Effect("reroll", of="test", once=True))
    choice = replace(SHOT, switched=switch(game))
    assert "A reroll" in RollShot("ada", choice, faces=(15,)).wanted(game.table).label
    game.play(RollShot("ada", choice, faces=(15, 9)))
    assert "Knack · rerolled from 15" in game.entries[0].wording().detail
    assert game.play(ApplyHits()).wounds("rat") == [("light", "torso")]
    assert not switch(game)


def test_the_simple_fight_takes_a_switch_and_spends_it():
    game = gifted(Effect("steps", -1, once=True), simple_fights=True)
    game.play(RollAttack("ada", AttackChoice("rat", "pistol", switched=switch(game))), 14, 14, 19)
    assert game.fight.pending
    assert not switch(game)


def test_melee_tells_attack_from_defence_and_keeps_what_was_paid_for():
    effects = Effect("points", 2, during="defence"), Effect("levels", 3, "brawling", once=True)
    game = gifted(*effects, gear=()).play(CloseIn("ada", "rat"), 2, 2, 2, 19, 19, 19)
    game.play(Declare("ada", Manoeuvres(switched=switch(game, "brawling")[1:])))
    side = bouts.bout_of(game.play(RollMelee("ada")).table, game.fight.order[0]).sides[0]
    assert (side.attack_target, side.defence_target, side.pool) == (12, 14, 3)
    assert game.table.card("ada").spent


def test_failed_melee_dice_are_rerolled():
    game = gifted(Effect("reroll", of="die"), gear=()).play(
        CloseIn("ada", "rat"), 2, 2, 2, 19, 19, 19
    )
    assert game.play(RollMelee("ada"), 3, 19, 15, 4).fight.order[0].turn.dice == (3, 4, 15)


def test_an_action_takes_the_segments_that_an_effect_gives_it():
    effects = Effect("segments", 0, of="drop_prone"), Effect("segments", 1, of="draw")
    game = gifted(*effects, gear=("pistol", "knife")).play(Act("ada", "drop_prone"))
    assert (game.now, game.fight.order[0].posture) == ((1, 1, "ada"), "prone")
    assert bouts.blade(game.play(Act("ada", "draw", "knife")).table.card("ada"))


def test_a_pain_test_is_passed_unrolled_in_a_fight():
    game = gifted(Effect("painless", of="light")).play(EnterHit("ada"), 10, 20, 20, 20)
    assert [each.penalty for each in game.play(ApplyHits()).table.card("ada").wounds] == [15]


def test_the_cowed_take_heart_on_dealing_a_wound():
    game = Skirmish(undergone(person("ada", "pistol"), Trial("cowed"), False)[0], enemy("rat"))
    assert not game.play(RollShot("ada", SHOT), 9).play(ApplyHits()).table.card("ada").statuses


@pytest.mark.parametrize(
    ("kind", "metres", "prone", "felt"),
    [
        ("offensive", 1, False, ((4, 3, 2), 0, True)),
        ("offensive", 4, False, ((), 0, True)),
        ("offensive", 5, False, ((), 0, False)),
        ("defensive", 5, True, ((4, 3, 2), 3, False)),
        ("defensive", 11, False, ((2,), 4, True)),
        ("defensive", 30, False, ((), 1, False)),
        ("defensive", 31, False, ((), 0, False)),
    ],
)
def test_a_blast_by_distance(kind, metres, prone, felt):
    assert blast_at(kind, metres, prone=prone) == felt


def test_a_blast_lands_on_everyone_at_once_or_not_at_all():
    game = Skirmish(person("ada"), enemy("rat"), enemy("dog"))
    before, blast = game.table, Explode("defensive", {"rat": 25, "ada": 20})
    assert game.play(blast, 5, 16, 9, 20, 20, 20).play(DiscardHits()).table == before
    game.play(blast, 5, 16, 9, 20, 20, 20).play(ApplyHits())
    assert (game.wounds("rat"), game.fight.order[0].posture) == ([("heavy", "torso")], "prone")
    assert fighters.penalty(game.play(Recover("ada"), 19, 19, 19).table.card("ada"), "build") == 30
    with pytest.raises(Refusal, match="no such test"):
        game.play(Recover("ada"))


@pytest.mark.parametrize(
    ("face", "correction", "hits"), [(14, 9, 2), (14, 2, 1), (14, 1, 0), (16, 9, 0), (12, 9, 3)]
)
def test_corrected_fire_of_twelve_rounds(face, correction, hits):
    shot = Shot(12, 0, RangedWeapon("rifle", rate=4), 5, "long_burst", correction=correction)
    assert len(resolve_shot(shot, (face,)).hits) == hits
    hitting = sum(bool(resolve_shot(shot, (each,)).hits) for each in range(1, 21))
    assert hit_chance(shot) == Fraction(hitting, 20)


@pytest.mark.parametrize(("ruled", "hit"), [(False, False), (True, True)])
def test_fire_is_corrected_only_under_the_ruling(ruled, hit):
    game = gifted(gear=("smg",), corrected_fire=ruled)
    game.play(RollShot("ada", ShotChoice("rat", "smg", 5, "long_burst")), 14)
    assert bool(game.fight.pending) == hit


def test_suppressive_fire_pins_until_morale_passes():
    assert "Suppressive" not in on_screen(gifted(gear=("smg",))).tap("Other").main
    gm = on_screen(gifted(gear=("smg",), suppressive_fire=True))
    gm.tap("Other").tap("Suppressive fire").tap("Rat").tap("Open fire")
    assert (gm.table.cards[0].equipment[0].loaded, gm.table.fight.order[1].posture) == (12, "prone")
    assert "pinned down" in do(gm, Act("rat", "rise_from_prone")).alert
    gm.tap("Crawl").roll(1, 1, 2).tap("Get over it")
    assert (gm.table.enemies[0].statuses, gm.table.fight.segment) == ((), 3)
    with pytest.raises(Refusal, match="ruling"):
        gifted(gear=("smg",)).play(Suppress("ada", ("rat",)))
