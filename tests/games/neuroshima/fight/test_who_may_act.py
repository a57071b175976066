"""Who may act when, and what each thing costs in segments."""

import pytest
from msgspec.structs import replace

from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act, TakeInHand
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.melee.moves import CloseIn, EndMelee, Flee, RollMelee
from ashneon.games.neuroshima.fight.melee.strike_moves import PlayDice, StrikeAside, StrikeFromFlank
from ashneon.games.neuroshima.fight.order.initiative_moves import Opening
from ashneon.games.neuroshima.fight.order.moves import RollInitiative, SetOut
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.moves import Aim, RollShot
from ashneon.games.neuroshima.gear.use_moves import Ready, Reload, SetLoaded, Unload
from ashneon.games.neuroshima.health.wounds import pulled_through
from ashneon.games.neuroshima.model.card import Wound
from ashneon.games.neuroshima.model.enemies import Nature
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.rules.combat import lowered
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.shooting import jam_chance
from ashneon.play.fight.moves import EndFight, GiveTurn, Withdraw
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person
from tests.games.neuroshima.fight.test_moves import WINS, at, best_play, duel, refused, waits

FRAIL = Nature(limit=1)


def test_a_critical_wound_stops_a_fighter_until_first_aid():
    game = duel("pistol")
    ann = replace(game.table.card("ann"), wounds=(Wound("w", "critical", "torso", 160),))
    game.table = game.table.with_card(ann)
    assert refused(game, Act("ann", "sprint")) == "cannot_act"
    assert [waits(game).now for _turn in range(2)] == [(1, 1, "rat"), (1, 2, "rat")]
    game.table = game.table.with_card(pulled_through(ann))
    assert waits(game).now == (1, 3, "ann")


def test_a_sheathed_knife_takes_four_segments_to_throw_and_leaves_the_card():
    game, throw = duel("pistol", "knife"), at("knife", metres=2)
    assert refused(game, Aim("ann", throw)) == "not_drawn"
    waits(game.play(Act("ann", "draw", "knife")), 2)
    assert (game.now, refused(game, Aim("ann", throw))) == ((1, 3, "ann"), "does_not_fit")
    waits(waits(game, 2).play(Aim("ann", throw))).play(RollShot("ann", throw), 19)
    assert [each.id for each in shots.missiles(game.table.card("ann"))] == ["pistol"]
    waits(waits(game, 3).play(Act("ann", "pick_up", "knife")), 2)
    assert bouts.blade(game.table.card("ann")).count == 1
    assert refused(waits(game, 2), Act("ann", "pick_up", "knife")) == "not_thrown"


def test_each_grenade_is_drawn_unpinned_and_thrown():
    grenades = (Ranged("frag", "Frag", count=2, grenade=True),)
    game, throw = Skirmish(replace(person("ann"), equipment=grenades), enemy("rat")), at("frag")
    assert refused(game, Act("ann", "pull_pin", "frag")) == "not_drawn"
    assert refused(waits(game.play(Act("ann", "draw", "frag")), 2), Aim("ann", throw)) == "pinned"
    waits(game.play(Act("ann", "pull_pin", "frag")))
    waits(game.play(Aim("ann", throw))).play(RollShot("ann", throw), 15)
    assert (game.entries[0].off, game.gun("ann").count, game.now) == (3, 1, (2, 2, "rat"))
    assert refused(waits(game), Aim("ann", throw)) == "not_drawn"


def test_empty_hands_need_a_draw_too_but_a_machines_weapons_do_not():
    game = duel("pistol", "knife").play(TakeInHand("ann"))
    assert refused(game, RollShot("ann", at())) == "not_drawn"
    assert refused(game, CloseIn("ann", "rat", "knife")) == "not_drawn"
    game = Skirmish(enemy("bot", "smg", "axe", nature=Nature("machine")), person("ann"))
    assert bouts.blade(game.play(CloseIn("bot", "ann", "axe"), *WINS).table.card("bot"))


def test_whoever_draws_in_melee_has_only_free_dice_meanwhile():
    game = duel("pistol", "knife").play(CloseIn("ann", "rat"), *WINS)
    game.play(Act("ann", "draw", "knife")).play(RollMelee("rat"), 5, 19, 19)
    game.play(StrikeFromFlank("rat", ((lowered(5, 12),),)), 3)
    assert (game.now, bouts.blade(game.table.card("ann")).id) == ((1, 3, "ann"), "knife")
    assert fighters.partner(game.table, game.fight.fighter("ann")).advantage


def test_a_shot_before_turns_begin_keeps_its_shift_and_costs_no_segment_or_points():
    game = Skirmish(enemy("rat"), person("ann", "pistol", pistols=4)).play(GiveTurn("ann"))
    shot = at(cover="head_and_gun", aim=2, early=True)
    entry = game.play(RollShot("ann", shot), 11, 15, 16).entries[0]
    assert (entry.step, entry.target, entry.hits) == (Difficulty.HARD, 7, 1)
    assert (game.play(ApplyHits()).now, game.gun("ann").loaded) == ((1, 1, "rat"), 13)
    assert (waits(game).now, game.fight.fighter("ann").turn.spent) == ((1, 1, "ann"), ())
    assert refused(game, RollShot("ann", shot)) == "turns_begun"


def two_on_one(*, struck):
    """Ann has the advantage over the rat, and the cat attacks from outside."""
    game = Skirmish(enemy("cat"), enemy("rat", nature=FRAIL), person("ann"))
    game.play(GiveTurn("rat")).play(CloseIn("rat", "ann"), *reversed(WINS))
    game.play(GiveTurn("cat")).play(CloseIn("cat", "ann"))
    if struck:
        return game.play(RollMelee("cat"), 4, 18, 19).play(
            StrikeFromFlank("cat", ((lowered(4, 12),),)), 2
        )
    return game.play(GiveTurn("rat"))


def test_a_strike_shared_out_meets_that_foes_own_three_dice():
    game = two_on_one(struck=False).play(RollMelee("rat"), 7, 8, 19, 2, 2, 2)
    game.play(StrikeAside("rat", (lowered(7, 12),), "cat"), 19, 3, 18)
    assert (game.entries[0].result, game.entries[0].defence) == ("parried", (3,))
    assert sorted(game.fight.fighter("cat").turn.dice) == [18, 19]
    assert refused(game, RollMelee("cat")) == "rolled"


def test_a_die_that_has_struck_cannot_defend_too():
    game = two_on_one(struck=True).play(RollMelee("rat"), 7, 8, 19, 2, 2, 2)
    game.play(StrikeAside("rat", (lowered(7, 12),), "cat"), 1, 1, 1)
    assert (game.entries[0].result, game.entries[0].defence) == ("hit", (19,))


@pytest.mark.parametrize("struck", [False, True])
def test_when_the_main_foe_falls_the_melee_goes_on_with_the_other(struck):
    game = two_on_one(struck=struck).play(RollMelee("rat"), 7, 8, 9, 19, 19, 19)
    game.play(PlayDice("rat", (lowered(7, 12),), (lowered(19, 12),))).play(ApplyHits())
    assert game.now == (1, 2, "cat")
    assert refused(game.play(GiveTurn("ann")), Act("ann", "sprint")) == "in_melee"
    game.play(RollMelee("ann"), 19, 19)
    assert bouts.bout_of(game.table, game.fight.fighter("ann")).attacker.faces == (8, 9)
    assert game.play(best_play(game)).play(ApplyHits()).wounds("cat")


@pytest.mark.parametrize("move", [Withdraw("rat"), EndMelee("rat")])
def test_the_same_when_the_main_foe_leaves(move):
    game = two_on_one(struck=False).play(move)
    ann = game.fight.fighter("ann")
    assert (fighters.partner(game.table, ann).card, ann.advantage) == ("cat", True)


def ambushed():
    start = RollInitiative(("ann", "rat"), opening=Opening(surprised="party"))
    return duel("pistol").play(EndFight()).play(start, 2, 2, 2, 19, 19, 19, 15, 15, 15)


def test_surprise_ends_with_its_segments():
    game = waits(ambushed(), 3)
    assert (game.now, game.fight.fighter("ann").task) == ((2, 1, "rat"), None)
    game.play(CloseIn("rat", "ann"), *WINS)
    assert fighters.partner(game.table, game.fight.fighter("ann"))


def test_someone_attacked_while_surprised_fights_back_afterwards():
    game = ambushed().play(CloseIn("rat", "ann")).play(RollMelee("rat"), 19, 19, 19)
    game.play(StrikeFromFlank("rat", ()))
    assert game.now == (2, 1, "rat")
    assert fighters.partner(game.table, game.fight.fighter("ann")).advantage


def test_closing_on_a_full_burst_begins_the_melee_in_the_next_segment():
    game = duel("smg").play(RollShot("ann", at("smg", fire="full_burst")), 16)
    assert game.play(CloseIn("rat", "ann"), *WINS).now == (1, 2, "ann")
    assert len(game.play(RollMelee("ann")).fight.fighter("rat").turn.dice) == 2


def test_someone_in_flight_cannot_be_closed_with():
    game = duel().play(CloseIn("ann", "rat"), *WINS).play(Flee("rat"), 20).play(ApplyHits())
    assert refused(game, CloseIn("ann", "rat")) == "fleeing"


def test_gear_is_handled_in_a_fight_for_its_segments_or_by_a_waiver():
    game = duel("pistol", "knife")
    for move in (Reload("ann", "pistol"), Unload("ann", "pistol"), Ready("ann", "knife")):
        assert refused(game, move) == "takes_time"
    assert waits(game.play(Act("ann", "unload", "pistol"))).gun("ann").loaded == 14
    assert waits(game).gun("ann").loaded == 0
    assert game.play(Reload("ann", "pistol", waived=True)).gun("ann").loaded == 14


def test_a_gun_is_left_alone_while_its_hit_waits():
    game = duel("pistol").play(RollShot("ann", at()), 9)
    for move in (Unload("ann", "pistol", waived=True), SetLoaded("ann", "pistol", 0)):
        assert refused(game, move) == "hit_waits"


def test_a_hip_shot_that_jams_still_takes_the_draw():
    game = duel("rifle", "pistol").play(RollShot("ann", at(circumstances=("hip_shot",))), 19, 5)
    assert [waits(game).now for _turn in range(2)] == [(1, 2, "rat"), (1, 3, "ann")]


def test_the_sample_pistol_is_reliable():
    game = duel("pistol")
    plan = shots.Shooter(game.table, game.fight.fighter("ann")).plan(at())
    assert jam_chance(plan.attempt) * 10 == 1


def test_falling_breaks_off_an_action_and_frees_its_segments():
    game = duel("pistol").play(Act("ann", "first_aid")).play(SetOut("ann", True))
    assert game.entries[1].stage == "dropped"
    assert waits(game.play(SetOut("ann", False))).now == (1, 2, "ann")
