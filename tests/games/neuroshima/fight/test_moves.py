"""What a fight's state allows, and the rules' examples played through to the card."""

import pytest
from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.character.moves import DeleteCard
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.enemies import stat_blocks
from ashneon.games.neuroshima.fight.enemies.moves import MakeAlly, MakeEnemy, RollBerserk
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits, ChangeHit, DiscardHits
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.melee.moves import CloseIn, Declare, Flee, RollMelee
from ashneon.games.neuroshima.fight.melee.strike_moves import (
    PlayDice,
    PlayOnslaught,
    StrikeAside,
    StrikeFromFlank,
)
from ashneon.games.neuroshima.fight.order.initiative_moves import Opening
from ashneon.games.neuroshima.fight.order.moves import AddEnemies, RollInitiative
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.moves import Aim, RollShot, SpendPoints
from ashneon.games.neuroshima.model.enemies import Nature
from ashneon.games.neuroshima.model.fight import Manoeuvres, ShotChoice
from ashneon.games.neuroshima.rules import tactics
from ashneon.games.neuroshima.rules.combat import lowered
from ashneon.play.enemies.moves import DeleteEnemies
from ashneon.play.fight.moves import EndFight, GiveTurn, NextTurn, Withdraw
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person

WINS = (1, 2, 3, 15, 16, 17)
"""Initiative dice that give the advantage to whoever closes in."""


def at(weapon="pistol", target="rat", **choice):
    return ShotChoice(target, weapon, **{"metres": 5, **choice})


def duel(*gear, **abilities):
    return Skirmish(person("ann", *gear, **abilities), enemy("rat", "pistol"))


def refused(game, move):
    with pytest.raises(Refusal) as refusal:
        game.play(move)
    return refusal.value.code


def waits(game, turns=1):
    for _turn in range(turns):
        game.play(NextTurn(turn=game.fight.turn))
    return game


def test_a_group_rolls_once_and_a_tie_is_rolled_again():
    game = Skirmish(person("ann", "pistol", pistols=4)).play(EndFight())
    game.play(AddEnemies(stat_blocks.ready_blocks()[0], 2))
    everyone = tuple(card.id for card in game.table.everyone)
    game.play(RollInitiative(everyone), 6, 13, 17, 6, 8, 19, 19, 19, 19, 2, 2, 2)
    assert [each.score for each in game.fight.order] == [5, 5, 5]
    assert game.fight.ids() == [*everyone[1:], "ann"]


def test_an_ambush_puts_its_victim_last_and_costs_segments():
    game = duel("pistol").play(EndFight())
    start = RollInitiative(("ann", "rat"), opening=Opening(surprised="party"))
    game.play(start, 2, 2, 2, 9, 9, 19, 15, 15, 15)
    assert game.fight.ids() == ["rat", "ann"]
    assert [waits(game).now for _turn in range(3)] == [(1, 2, "rat"), (1, 3, "rat"), (1, 3, "ann")]


def test_the_pool_lasts_a_round():
    game = duel("pistol", pistols=3)
    waits(game.play(RollShot("ann", at()), 14).play(ApplyHits()))
    waits(game.play(RollShot("ann", at()), 14))
    waits(game.play(RollShot("ann", at()), 2).play(ApplyHits()))
    assert game.wounds("rat") == [("light", "torso"), ("heavy", "head")]
    assert game.gun("ann").loaded == 11
    assert game.play(RollShot("ann", at()), 15).fight.pending.shot.points == 3


@pytest.mark.parametrize(("face", "left"), [(14, 2), (15, 0)])
def test_a_second_ability_gets_half_if_the_first_kept_to_half(face, left):
    game = duel("pistol", pistols=4, brawling=5).play(RollShot("ann", at()), face).play(ApplyHits())
    ann = game.table.card("ann")
    assert fighters.points_left(ann, game.fight.fighter("ann"), "brawling") == left


def test_an_aimed_shot_lands_after_its_aiming():
    game, shot = duel("pistol", pistols=3), at(metres=25, cover="kneeling", aim=2)
    assert refused(game, RollShot("ann", shot)) == "not_aimed"
    assert waits(game.play(Aim("ann", shot)), 2).now == (1, 3, "ann")
    game.play(RollShot("ann", shot), 18, 6, 11).play(ApplyHits())
    assert game.wounds("rat") == [("light", "left_arm")]
    assert refused(waits(game), RollShot("ann", shot)) == "not_aimed"


def test_aiming_does_not_pass_to_another_target_or_outlast_the_round():
    game = Skirmish(person("ann", "pistol"), enemy("rat"), enemy("dog"))
    waits(game.play(Aim("ann", at(aim=1))), 2)
    assert refused(game, RollShot("ann", at(target="dog", aim=1))) == "not_aimed"
    assert refused(waits(game, 3), Aim("ann", at(aim=2))) == "does_not_fit"
    assert refused(waits(game, 3), RollShot("ann", at(aim=1))) == "not_aimed"


def test_a_long_burst_lands_at_once_and_takes_two_segments():
    game, burst = duel("smg", machine_guns=5), at("smg", metres=15, fire="long_burst")
    game.play(RollShot("ann", burst), 14).play(ApplyHits())
    assert game.wounds("rat") == [("light", "torso")] * 2 + [("light", "right_leg")] * 2
    assert game.gun("ann").loaded == 21
    assert waits(game, 2).now == (1, 3, "ann")
    assert refused(game, RollShot("ann", burst)) == "does_not_fit"


def test_fewer_points_buy_fewer_hits_and_stay_in_the_pool():
    game = duel("smg", machine_guns=5).play(RollShot("ann", at("smg", fire="long_burst")), 14)
    game.play(SpendPoints(2)).play(ApplyHits())
    assert len(game.wounds("rat")) == 1
    assert game.fight.fighter("ann").turn.spent == (("machine_guns", 2),)


def test_a_jammed_gun_spends_nothing_and_fires_again_only_once_cleared():
    game = waits(duel("pistol").play(RollShot("ann", at()), 19, 10))
    assert (game.gun("ann").jammed, game.gun("ann").loaded) == ("stuck", 14)
    assert refused(game, RollShot("ann", at())) == "jammed"
    assert refused(game, Act("ann", "clear_jam", "pistol")) == "does_not_fit"
    waits(waits(game, 4).play(Act("ann", "clear_jam", "pistol")), 1)
    assert game.gun("ann").jammed
    assert not waits(game).gun("ann").jammed


def test_a_damaged_gun_is_not_cleared_in_a_fight():
    game = waits(duel("pistol").play(RollShot("ann", at()), 19, 12), 5)
    assert refused(game, Act("ann", "clear_jam", "pistol")) == "needs_repair"


def test_reloading_runs_on_into_the_next_round():
    game = waits(duel("pistol").play(RollShot("ann", at()), 16), 3)
    waits(game.play(Act("ann", "change_magazine", "pistol")))
    assert (game.now, game.gun("ann").loaded) == ((2, 1, "rat"), 13)
    assert (waits(game).now, game.gun("ann").loaded) == ((2, 2, "rat"), 14)


def test_a_shotgun_is_pumped_between_shots():
    game = duel("shotgun").play(RollShot("ann", at("shotgun")), 11).play(ApplyHits())
    assert game.wounds("rat") == [("heavy", "torso")] + [("scratch", "torso")] * 3
    assert refused(waits(game), RollShot("ann", at("shotgun"))) == "unworked"
    assert waits(game.play(Act("ann", "pump", "shotgun"))).play(RollShot("ann", at("shotgun")))


def test_a_sprinter_cannot_shoot_and_is_harder_to_hit():
    game = duel("pistol").play(Act("ann", "sprint"))
    offered = shots.Shooter(game.table, game.fight.fighter("rat")).remembered(
        game.fight.fighter("ann")
    )
    assert offered.circumstances == ("target_sprints",)
    assert refused(waits(game), RollShot("ann", at())) == "sprinting"
    assert waits(game, 4).play(RollShot("ann", at())).fight.pending


def test_a_scope_needs_a_round_of_sighting():
    game, far = duel("rifle"), at("rifle", metres=150)
    assert refused(game, RollShot("ann", replace(far, circumstances=("scope",)))) == "not_sighted"
    assert duel("rifle").play(RollShot("ann", far)).entries[0].target == 7
    waits(game.play(Act("ann", "sight", target="rat")), 3)
    assert game.play(RollShot("ann", far)).entries[0].target == 12


def test_a_holstered_handgun_is_drawn_or_fired_from_the_hip():
    game = duel("rifle", "pistol")
    assert refused(game, RollShot("ann", at())) == "not_drawn"
    game.play(RollShot("ann", at(circumstances=("hip_shot",))), 8)
    assert game.entries[0].target == 7
    assert waits(game, 2).now == (1, 3, "ann")
    assert game.table.card("ann").equipment[1].held


def test_a_thrown_knife_may_strike_with_its_handle():
    game, throw = duel("knife"), at("knife", metres=2)
    waits(game.play(Aim("ann", throw))).play(RollShot("ann", throw), 9, 11).play(ApplyHits())
    assert [(w.grade, w.bruise) for w in game.table.card("rat").wounds] == [("scratch", True)]


def test_pain_is_tested_and_the_gm_may_move_the_hit():
    game = Skirmish(enemy("rat", "pistol"), person("ann", "helmet"))
    game.play(RollShot("rat", at(target="ann")), 9, 19, 19, 19)
    (blow,) = game.fight.pending.blows
    game.play(ChangeHit(0, replace(blow, place="head"))).play(ApplyHits())
    (wound,) = game.table.card("ann").wounds
    assert (wound.grade, wound.place, wound.penalty) == ("light", "head", 30)


def test_a_heavy_wound_knocks_out_only_under_the_ruling():
    for knockouts in (False, True):
        game = Skirmish(person("ann", "rifle"), enemy("rat"), knockouts=knockouts)
        game.play(RollShot("ann", at("rifle")), 9, 19, 19, 19).play(ApplyHits())
        assert game.now == ((1, 2, "ann") if knockouts else (1, 1, "rat"))


def test_a_waiting_hit_holds_the_order_and_cannot_outlive_its_fight():
    game = duel("pistol").play(RollShot("ann", at()), 9)
    for move in (NextTurn(), GiveTurn("rat"), Withdraw("ann"), RollShot("ann", at())):
        assert refused(game, move) == "hit_waits"
    game.play(EndFight()).play(RollInitiative(("ann", "rat")), *WINS)
    assert refused(game, ApplyHits()) == "no_hit"
    assert (game.wounds("rat"), game.gun("ann").loaded) == ([], 13)


def test_a_discarded_hit_still_costs_its_round_and_its_segment():
    game = duel("pistol").play(RollShot("ann", at()), 9).play(DiscardHits())
    assert (game.wounds("rat"), game.gun("ann").loaded, game.now) == ([], 13, (1, 1, "rat"))
    assert refused(game, NextTurn(turn="1.1.ann")) == "turn_passed"


def test_a_shot_is_paid_for_when_its_target_is_deleted():
    game = duel("pistol").play(RollShot("ann", at()), 9).play(DeleteEnemies())
    assert (game.play(ApplyHits()).now, game.gun("ann").loaded) == ((1, 2, "ann"), 13)


def test_a_hit_still_lands_when_its_shooter_is_deleted():
    game = duel("pistol").play(RollShot("ann", at()), 9).play(DeleteCard("ann")).play(ApplyHits())
    assert (len(game.wounds("rat")), game.now) == (1, (1, 1, "rat"))


def best_play(game):
    bout = bouts.bout_of(game.table, game.fight.fighter(game.fight.acting))
    if bout.berserk:
        onslaught = tactics.best_onslaught(bout)
        return PlayOnslaught(game.fight.acting, onslaught, tactics.best_answer(bout, onslaught))
    attack = tactics.best_attack(bout)
    return PlayDice(game.fight.acting, attack, tactics.best_defence(bout, attack))


def dice(attack, defence):
    return PlayDice("ann", (lowered(attack, 12),), (lowered(defence, 12),))


def test_the_advantage_passes_and_each_exchange_takes_a_segment_of_both():
    game = duel().play(CloseIn("ann", "rat"), *WINS).play(RollMelee("ann"), 10, 14, 18, 4, 7, 8)
    assert refused(game, RollShot("ann", at())) == "in_melee"
    assert game.play(dice(10, 4)).now == (1, 2, "ann")
    assert game.play(dice(14, 7)).fight.fighter("rat").advantage
    game.play(dice(8, 18)).play(ApplyHits())
    assert (game.wounds("ann"), game.now) == ([("scratch", "torso")], (2, 1, "ann"))
    assert game.fight.fighter("rat").advantage


def test_a_triple_strike_takes_the_round_and_any_of_its_dice_may_locate_it():
    game = duel("knife", melee_weapons=3).play(CloseIn("ann", "rat", "knife"), *WINS)
    game.play(RollMelee("ann"), 4, 13, 16, 2, 3, 19)
    (blow,) = game.play(best_play(game)).fight.pending.blows
    assert sorted(blow.numbers) == [4, 13, 16]
    game.play(ChangeHit(0, replace(blow, number=16))).play(ApplyHits())
    assert (game.wounds("rat"), game.now) == ([("heavy", "right_leg")], (2, 1, "ann"))


def test_a_melee_with_someone_who_has_acted_begins_in_the_next_segment():
    game = waits(duel()).play(CloseIn("rat", "ann"), *WINS)
    assert game.now == (1, 2, "ann")
    assert len(game.play(RollMelee("ann")).fight.fighter("rat").turn.dice) == 2


def test_a_lost_charge_costs_agility_for_one_round():
    game = duel().play(CloseIn("ann", "rat", charge=2), *reversed(WINS))
    assert refused(game, Declare("ann", Manoeuvres(full_defence=True))) == "full_defence_alone"
    assert refused(game, Declare("ann", Manoeuvres(tempo=1))) == "not_the_attacker"
    targets = []
    for _round in range(2):
        targets.append(bouts.bout_of(game.table, game.fight.fighter("ann")).defender.defence_target)
        game.play(RollMelee("ann"), *[20] * 6)
        assert refused(game, Declare("ann", Manoeuvres(fury=True))) == "rolled"
        for _segment in range(3):
            game.play(best_play(game))
    assert targets == [10, 12]


def test_flight_costs_a_hit_and_the_round():
    game = duel().play(CloseIn("ann", "rat"), *WINS).play(Flee("rat"), 20).play(ApplyHits())
    assert game.wounds("rat") == [("scratch", "left_leg")]
    assert [game.now, waits(game).now] == [(1, 2, "ann"), (1, 3, "ann")]


def outnumbered():
    game = Skirmish(enemy("dog", "knife"), enemy("cat"), enemy("rat"), person("ann"))
    game.play(GiveTurn("rat")).play(CloseIn("rat", "ann"), *reversed(WINS))
    game.play(GiveTurn("cat")).play(CloseIn("cat", "ann"))
    return game.play(GiveTurn("dog")).play(CloseIn("dog", "ann", "knife"))


def test_further_opponents_meet_free_dice():
    game = outnumbered().play(RollMelee("dog"), 7, 8, 19)
    double = ((lowered(7, 13), lowered(8, 13)),)
    game.play(StrikeFromFlank("dog", double), 8, 10)
    assert game.entries[0].defence_target == 9
    assert game.play(ApplyHits()).wounds("ann") == [("light", "torso")]


def test_the_advantage_may_strike_at_another_foe():
    game = outnumbered().play(GiveTurn("rat")).play(RollMelee("rat"), 7, 19, 19, 2, 2, 2)
    game.play(StrikeAside("rat", (lowered(7, 12),), "cat"), 13, 14, 15).play(ApplyHits())
    assert game.wounds("cat") == [("scratch", "torso")]


def test_a_berserker_strikes_without_the_advantage():
    game = Skirmish(person("ann"), enemy("dog", "axe", nature=Nature("beast", berserk=True)))
    game.play(CloseIn("ann", "dog"), *WINS).play(RollMelee("ann"), 19, 19, 19, 8, 19, 19)
    assert game.play(best_play(game)).play(ApplyHits()).wounds("ann") == [("light", "torso")]
    assert game.now == (2, 1, "ann")


def test_a_person_goes_berserk_on_damn_hard_morale():
    assert not duel().play(RollBerserk("ann"), 2, 2, 2).fight.fighter("ann").berserk
    assert duel().play(RollBerserk("ann"), 1, 1, 9).fight.fighter("ann").berserk


@pytest.mark.parametrize("block", stat_blocks.ready_blocks(), ids=lambda block: block.name)
def test_an_enemy_keeps_its_stat_block_and_starts_without_penalties(block):
    made = stat_blocks.new_enemy(block, block.name)
    read = stat_blocks.block_of(made)
    if block.nature.kind != "person":
        assert read.melee == block.nature.experience
        read = replace(read, shooting=0, melee=0, vigilance=0, morale=0)
    assert read == block
    assert fighters.penalty(made, "agility") == 0


def test_a_card_comes_back_whole_from_being_an_enemy():
    game = duel("pistol", pistols=3)
    before = game.table
    assert not game.play(MakeEnemy("ann")).table.cards
    assert game.play(MakeAlly("ann")).table == before
