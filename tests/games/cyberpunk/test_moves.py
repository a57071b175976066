import msgspec
import pytest
from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.core.words import set_language
from ashneon.games.cyberpunk.character.moves import AddReadyMade, DeleteCard, SetLevel
from ashneon.games.cyberpunk.fight.attack.moves import ApplyDamage, RollAttack
from ashneon.games.cyberpunk.fight.seat.outcome import latest
from ashneon.games.cyberpunk.health.moves import GiveAid, MarkBoxes, SetState, SetTreated
from ashneon.games.cyberpunk.model.card import Weapon
from ashneon.games.cyberpunk.model.fight import Fight, Fighter
from ashneon.games.cyberpunk.model.ruleset import Trait
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.choices import AttackChoice, PoolChoice, plan_attack
from ashneon.games.cyberpunk.rolls.moves import RollPool
from ashneon.games.cyberpunk.rules import damage_chances
from ashneon.games.cyberpunk.ruleset.moves import AddTrait, RemoveTrait, RenameTrait, SetRulings
from ashneon.play.fight.moves import EndFight, HurtSeveral
from tests.games.cyberpunk.gm import Gm, attack, person

SHOT = attack("a", "b")


def test_a_pool_is_held_between_one_and_sixty_dice():
    gm = Gm("a")
    assert gm.play(RollPool(PoolChoice(card="a", extra=-9)), 5) == [
        "a · Physical Prowess: Success · 1 success"
    ]
    gm.play(RollPool(PoolChoice(card="a", extra=60)), *[2] * 60)


def test_sixes_can_be_kept_only_where_rerolling_can_hurt():
    gm, keep = Gm(), RollPool(PoolChoice(dice=2, keep_sixes=True))
    assert gm.play(keep, 1, 6, 1) == ["2 dice: Success · 1 success"]
    gm.play(SetRulings(Rulings("again", True, "fight", 8)))
    assert gm.play(keep, 1, 6) == ["2 dice: Success · 1 success"]
    assert gm.play(RollPool(PoolChoice(dice=2)), 1, 6, 1) == [
        "2 dice: Botch · 2 ones against 1 success"
    ]


def test_real_dice_that_cannot_be_are_refused():
    assert Gm().refused(RollPool(PoolChoice(dice=2, mine="counts", ones=3))) == "impossible_count"
    assert Gm().refused(RollPool(PoolChoice(dice=2, mine="faces", faces="5"))) == "too_few_dice"


def test_a_result_typed_into_an_attack_is_not_held_to_a_pool_that_nobody_chose():
    gm = Gm("a")
    typed = AttackChoice(PoolChoice(mine="counts", successes=8, ones=7), PoolChoice("a"))
    assert gm.play(RollAttack(typed), 2, 5) == ["Attacker attacks a: 7 damage"]
    assert "Ranged attack\n8 successes (typed in)\n" in gm.log[-1].entry.wording().detail


def test_an_attack_waits_for_the_gm_and_is_applied_once():
    gm = Gm("a", "b")
    assert gm.play(RollAttack(SHOT), 5, 5, 6, 1, 2, 5, 5, 3) == ["a attacks b: 3 damage"]
    assert gm.table.card("b").damage == 0
    assert gm.refused(RollAttack(SHOT)) == "attack_pending"
    assert gm.play(ApplyDamage(9)) == ["b: 9 damage · Dying · 2 turns left"]
    assert gm.refused(ApplyDamage(9)) == "no_attack"


def test_deleting_the_target_drops_the_waiting_attack():
    gm = Gm("a", "b")
    gm.play(RollAttack(SHOT), *[5] * 7)
    gm.play(DeleteCard("b"))
    assert gm.table.pending is None


def test_a_tie_brings_up_the_effect_unless_the_attack_botched():
    gm = Gm(person("a", weapons=(Weapon("Taser", tie="Stunned"),)))
    typed = AttackChoice(PoolChoice("a", mine="counts"), PoolChoice(mine="counts"))
    assert gm.play(RollAttack(typed)) == ["a attacks Defender: Tie · Stunned"]
    gm.play(ApplyDamage(0))
    botched = replace(typed, attack=replace(typed.attack, ones=1))
    assert gm.play(RollAttack(botched)) == ["a attacks Defender: Botch"]


def test_the_best_allowed_defence_and_the_last_weapon_are_offered():
    gm = Gm("a", person("b", skills=(("brawl", 5), ("dodge", 1)))).fight(2, 1)
    assert plan_attack(gm.table, replace(SHOT, defence_skill="brawl")).defence.dice == 3
    gm.play(RollAttack(replace(SHOT, weapon=1)), *[2] * (2 + 7))
    again = plan_attack(gm.table, SHOT)
    assert (again.weapon.label, again.defence_skill) == ("Unarmed", "brawl")


def test_first_aid_works_once_unless_the_gm_allows_more():
    gm = Gm("a", person("b", damage=8, state="dying", turns_left=1))
    aid = GiveAid(PoolChoice("a", extra=1), "b")
    assert gm.play(aid, 5, 5, 2) == ["First aid for b: Failure · 2 successes"]
    assert gm.play(aid, 5, 5, 5) == ["First aid for b: 2 boxes healed · 3 successes", "b: Up"]
    assert gm.refused(aid) == "treated"
    gm.play(SetTreated("b", False))
    gm.play(aid, 5, 5, 5)
    assert gm.table.card("b").damage == 4


def test_what_cannot_be_done_to_health_says_why():
    gm = Gm("a", "b", person("c", damage=1))
    gm.play(SetState("b", "dead"))
    assert gm.refused(MarkBoxes("a", -1)) == "unhurt"
    assert gm.refused(MarkBoxes("b", -1)) == gm.refused(GiveAid(PoolChoice(), "b")) == "dead"
    assert gm.refused(GiveAid(PoolChoice("c"), "c")) == "own_patient"
    assert gm.refused(GiveAid(PoolChoice("b"), "c")) == "medic_down"


def test_a_standard_skill_follows_the_language_until_it_is_renamed():
    gm = Gm()
    gm.play(RenameTrait("skills", "tech", "Chrome"))
    set_language("pl")
    assert [gm.table.rules.trait("skills", key).label for key in ("tech", "dodge")] == [
        "Chrome",
        "Uniki",
    ]


def test_list_names_must_be_new_and_the_rules_own_stay():
    gm = Gm()
    assert gm.refused(AddTrait("skills", "dodge")) == "name_taken"
    assert gm.refused(AddTrait("skills", "")) == "no_name"
    assert gm.refused(RemoveTrait("skills", "dodge")) == "fixed_trait"
    gm.play(RenameTrait("skills", "tech", "Chrome"))
    gm.play(AddTrait("skills", "Tech"))
    assert [trait.label for trait in gm.table.skills].count("Tech") == 1


def test_ready_made_characters_fit_the_tables_own_game():
    gm = Gm()
    gm.play(RemoveTrait("skills", "hacking"))
    gm.play(SetRulings(Rulings("again", False, "fight", 12)))
    gm.play(AddReadyMade())
    gm.play(AddReadyMade("Vex"))
    assert [card.name for card in gm.table.cards] == ["Juno", "Vex", "Brick", "Saint", "Vex 2"]
    assert {card.boxes for card in gm.table.cards} == {12}


def test_a_card_brings_its_own_skill_to_another_table():
    gm = Gm("a")
    gm.play(AddTrait("skills", "Netrunning"))
    gm.play(SetLevel("a", "skills", "Netrunning", 4))
    assert Table(gm.table.cards).with_traits_in_use() == gm.table


@pytest.mark.parametrize(
    ("table", "code"),
    [
        (Table((person("a"), person("a"))), "duplicate_id"),
        (Table((person("a", skills=(("juggling", 1),)),)), "dangling_reference"),
        (Table(skills=(Trait("dodge"),)), "dangling_reference"),
        (Table((person("a", damage=8),)), "impossible_health"),
        (Table((person("a", damage=8, state="dying"),)), "impossible_health"),
        (Table(fight=Fight(order=(Fighter("a", 5, 2),))), "dangling_reference"),
        (Table((person("a"),), fight=Fight(acting="a")), "dangling_reference"),
    ],
)
def test_an_impossible_table_is_refused(table, code):
    with pytest.raises(Refusal) as refusal:
        table.check()
    assert refusal.value.code == code


def test_a_new_table_stores_nothing():
    assert msgspec.json.encode(Table()) == b"{}"


def test_playtest_figures_set_each_roll_against_its_own_odds():
    gm = Gm("a", "b").fight(2, 1)
    gm.play(RollPool(PoolChoice(dice=2)), 1, 2)
    gm.play(SetRulings(Rulings("never", False, "fight", 8)))
    gm.play(RollPool(PoolChoice(dice=1)), 6)
    gm.play(RollPool(PoolChoice(dice=1)), 1)
    gm.log[-1] = gm.log[-1]._replace(undone=True)
    pools = gm.playtest()
    assert pools.rolls.total() == 2
    assert pools.means["botches"][:2] == pytest.approx((1 / 2, (7 / 36 + 1 / 6) / 2))
    assert pools.means["successes"][:2] == pytest.approx((1 / 2, (2 * 0.4 + 1 / 3) / 2))

    gm.play(SetRulings(Rulings("again", False, "fight", 8)))
    gm.play(RollAttack(SHOT), 5, 5, 5, 2, 2, 2, 2)
    gm.play(ApplyDamage(4))
    gm.turns(4)
    gm.play(EndFight())
    found = gm.playtest()
    mean = sum(damage * chance for damage, chance in enumerate(damage_chances(5, 2)))
    assert (found.rolls.total(), found.attacks.total(), len(found.fights)) == (4, 1, 1)
    assert found.means["damage"][:2] == pytest.approx((3, mean))
    assert (found.means["applied"].seen, found.means["rounds"].seen) == (4, 3)


def test_first_aid_logs_an_enemy_by_its_cover_name():
    gm = Gm("a", person("b", enemy=True, cover_name="Stranger", damage=2))
    assert gm.play(GiveAid(PoolChoice("a"), "b"), 2, 2) == [
        "First aid for Stranger: Failure · 0 successes"
    ]


def test_a_player_is_not_told_that_damage_to_several_was_their_attacks():
    gm = Gm("a", "b", "c").fight(6, 4, 2)

    def told():
        words, _tone, remark = latest(reversed(gm.log), "a").verdict()
        return words, remark

    gm.play(RollAttack(SHOT), *[2] * 5, 5, 2)
    gm.play(HurtSeveral(("b", "c"), 3))
    assert told() == ("Miss", "")
    gm.play(RollAttack(SHOT), 5, *[2] * 6)
    gm.play(HurtSeveral(("c",), 1))
    assert told() == ("1 damage", "not yet applied")
    gm.play(ApplyDamage(2))
    assert told() == ("2 damage", "")
