"""The simulator against exact odds, and against the same fights played through the moves."""

from collections import Counter
from functools import cache
from itertools import count, product
from random import Random

import pytest
from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.games.cyberpunk.character.ready_made import characters, enemies
from ashneon.games.cyberpunk.fight.attack.moves import ApplyDamage, RollAttack
from ashneon.games.cyberpunk.fight.order.moves import RollInitiative
from ashneon.games.cyberpunk.health.moves import GiveAid, Stabilise
from ashneon.games.cyberpunk.lab import Combatant, Rulings, Tactics, simulate, sweep
from ashneon.games.cyberpunk.lab.dice import SeededDice
from ashneon.games.cyberpunk.lab.estimates import mean, ratio, share
from ashneon.games.cyberpunk.lab.fight import MAX_ROUNDS, Arena
from ashneon.games.cyberpunk.lab.simulation import beyond_chance, trial
from ashneon.games.cyberpunk.model.card import Weapon
from ashneon.games.cyberpunk.model.ruleset import RuleSet
from ashneon.games.cyberpunk.model.rulings import RULINGS, TRAIT_RULINGS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.choices import AttackChoice, PoolChoice
from ashneon.games.cyberpunk.rules import damage_chances
from ashneon.play.fight.moves import NextTurn
from tests.games.cyberpunk.gm import finished

PARTY = ["Juno", "Vex", "Brick", "Saint"]


class ByTheMoves:
    """The tactics as the laboratory states them, carried out by a GM who has only the moves."""

    def __init__(self, cards, rules, tactics, dice):
        self.table, self.tactics, self.dice = (
            replace(Table().playing(rules), cards=cards),
            tactics,
            dice,
        )
        self.down, self.dealt, self.taken = set(), Counter(), Counter()
        self.acted, self.fell_first = set(), set()
        self.botches = self.turns = self.idle_turns = 0
        self.play(RollInitiative(tuple(card.id for card in cards)))
        while True:
            before, contested = self.states(), self.fighting()
            if contested:
                self.rounds = self.table.fight.round
            self.acted.add(self.table.fight.acting)
            self.act(self.table.card(self.table.fight.acting))
            self.turns += contested
            self.idle_turns += contested and before == self.states()
            if not (self.fighting() or self.side(True, "dying") or self.side(False, "dying")):
                return
            self.play(NextTurn())

    def fighting(self):
        return bool(self.side(True, "up") and self.side(False, "up"))

    def states(self):
        return [(card.damage, card.state) for card in self.table.cards]

    def play(self, move):
        self.table, entries, _card = move.play(self.table, self.dice)
        self.botches += sum(throw.pool.botched for entry in entries for throw in entry.throws())

    def side(self, enemy, state):
        return [card for card in self.table.cards if (card.enemy, card.state) == (enemy, state)]

    def act(self, card):
        dying = self.side(card.enemy, "dying")
        if card.state == "dying":
            self.play(Stabilise(card.id))
        elif dying and self.tactics.first_aid and card.level("skills", "first_aid"):
            self.play(GiveAid(PoolChoice(card.id), min(dying, key=lambda c: c.turns_left).id))
        elif (foes := self.side(not card.enemy, "up")) and max(self.strengths(card)):
            self.attack(card, self.target(card, foes))

    def target(self, card, foes):
        aim = self.tactics.enemies if card.enemy else self.tactics.party
        if aim == "random":
            return foes[int(self.dice.chance() * len(foes))]
        if aim == "weakest":
            return min(foes, key=lambda foe: foe.boxes - foe.damage)
        return max(foes, key=lambda foe: max(self.strengths(foe)))

    def attack(self, card, target):
        weapon = self.strengths(card).index(max(self.strengths(card)))
        self.play(RollAttack(AttackChoice(PoolChoice(card.id), PoolChoice(target.id), weapon)))
        self.play(ApplyDamage(self.table.pending.exchange.blow.damage))
        after = self.table.card(target.id)
        self.dealt[card.id] += after.damage - target.damage
        self.taken[target.id] += after.damage - target.damage
        if after.state != "up":
            self.down.add(target.id)
            self.fell_first |= {target.id} - self.acted

    def strengths(self, card):
        rules = self.table.rules

        def strength(arm):
            attribute = card.level("attributes", rules.attribute_for(arm.skill))
            return attribute + card.level("skills", arm.skill) + arm.damage

        return [strength(arm) * rules.rulings.can_attack(arm.skill) for arm in card.arms]


BY_TRAITS = {
    "initiative_attributes": [(), ("social_prowess",), ("physical_prowess", "mental_prowess")],
    "usual_attributes": [
        (),
        (("dodge", "mental_prowess"), ("first_aid", "social_prowess")),
        (("firearms", "mental_prowess"), ("melee", "physical_resistance")),
    ],
    "attacks": [
        Rulings().attacks,
        (("brawl", ("athletics",)), ("firearms", ()), ("melee", ("melee", "stealth"))),
        (("firearms", ("dodge", "perception")), ("hacking", ("tech",))),
    ],
}


def any_rulings(pick):
    """From the declarations, so that a new ruling is played here too."""
    assert {*RULINGS, *TRAIT_RULINGS} == set(Rulings.__struct_fields__)
    choices = {
        key: range(each.span.low, min(each.span.high, 6) + 1) if each.span else list(each.answers)
        for key, each in RULINGS.items()
    }
    return Rulings(**{key: pick((choices | BY_TRAITS)[key]) for key in Rulings.__struct_fields__})


@pytest.mark.parametrize("seed", range(60))
def test_it_plays_the_very_fights_that_the_moves_do(seed):
    pick = Random(seed).choice
    rules = RuleSet("new", rulings=any_rulings(pick))
    table = Table().playing(rules)
    aims = ("random", "weakest", "strongest")
    tactics = Tactics(pick(aims), pick(aims), pick((True, True, False)))
    party = [each.card(table) for each in characters()][pick((0, 0, 2)) :]
    party[0] = replace(party[0], damage=pick((0, party[0].boxes - 1)))
    party[-1] = replace(party[-1], weapons=(*party[-1].weapons, Weapon("Virus", "hacking", 3)))
    foes = [table.fitted(pick(enemies()).card("", "Foe")) for _foe in range(pick((1, 3, 4)))]
    sides = ([replace(card, armour=pick((0, 1, 2))) for card in side] for side in (party, foes))
    cards = trial(*sides, rules, tactics, 2, seed).cards
    dice, same_dice = SeededDice(seed), SeededDice(seed)
    arena = Arena(cards, rules, tactics, dice)
    for _fight in range(2):
        winner, rounds = finished(arena.fight())
        played = ByTheMoves(cards, rules, tactics, same_dice)
        assert (winner == "party", rounds) == (bool(played.side(False, "up")), played.rounds)
        assert (arena.botches, arena.fell_first) == (played.botches, len(played.fell_first))
        assert (arena.turns, arena.idle_turns) == (played.turns, played.idle_turns)
        for actor, card in zip(arena.actors, played.table.cards, strict=True):
            assert actor.health == card.health
            assert actor.went_down == (card.id in played.down)
            assert (actor.dealt, actor.taken) == (played.dealt[card.id], played.taken[card.id])
        assert dice.throw(20) == same_dice.throw(20)


def exact_duel(hero, foe, rulings):
    """The chance that the hero wins and the mean rounds, as a Markov chain over boxes left."""

    def blows(attacker, defender):
        points = attacker.damage * (rulings.damage == "points")
        dice = attacker.physical + attacker.attack + attacker.damage - points
        guard = defender.physical + defender.dodge
        return damage_chances(dice, guard, rulings.pool, points=points, ties=rulings.ties)

    lead = hero.physical + hero.mental - foe.physical - foe.mental
    scores = [lead + mine - theirs for mine, theirs in product(range(1, 7), repeat=2)]
    tie = 0.5 if lead == 0 else lead > 0
    first = sum(tie if score == 0 else score > 0 for score in scores) / 36

    @cache
    def chain(mine, theirs, first):
        """`first` is the hero's chance of acting first in each round."""
        won = rounds = again = 0
        for (dealt, chance), (taken, its) in product(enumerate(hits), enumerate(wounds)):
            if not dealt and not taken:
                again = chance * its
            elif dealt >= theirs:
                won += chance * its * (first if taken >= mine else 1)
            elif taken < mine:
                later, more = chain(mine - taken, theirs - dealt, first)
                won, rounds = won + chance * its * later, rounds + chance * its * more
        return won / (1 - again), (1 + rounds) / (1 - again)

    hits, wounds = blows(hero, foe), blows(foe, hero)
    if rulings.initiative == "round":
        return chain(hero.boxes, foe.boxes, first)
    ahead, behind = (chain(hero.boxes, foe.boxes, order) for order in (1, 0))
    return [first * one + (1 - first) * other for one, other in zip(ahead, behind, strict=True)]


@pytest.mark.parametrize(
    ("hero", "rulings"),
    [
        (Combatant(boxes=1), Rulings()),
        (Combatant(physical=4, boxes=3), Rulings(initiative="round", success=6, botch="bare")),
        (Combatant(mental=1, boxes=4), Rulings(damage="points", ties="attacker", botch="half")),
    ],
)
def test_small_duels_match_their_exact_odds(hero, rulings):
    foe = Combatant(boxes=3, damage=1, resistance=3)
    result = simulate([hero], [foe], fights=3000, rulings=rulings)
    wins, rounds = exact_duel(hero, foe, rulings)
    exact = [
        (result.party_wins, wins),
        (result.rounds, rounds),
        (result.party[0].down, 1 - wins),
        (result.party[0].dead, (1 - wins) * (2 / 3) ** 2),
        (result.character_dies, (1 - wins) * (2 / 3) ** 2),
        (result.anyone_dies, (1 - wins) * (2 / 3) ** 2 + wins * (2 / 3) ** 3),
        (result.enemies[0].dead, wins * (2 / 3) ** 3),
    ]
    for estimate, value in exact:
        assert estimate.value == pytest.approx(value, abs=3.5 * estimate.error)
        assert estimate.error < 0.03 * max(1, value)
    assert result.party[0].dealt == result.enemies[0].taken


def test_the_same_seed_gives_the_same_result_and_another_does_not():
    first, again, other = (simulate(PARTY, ["Guard"] * 4, fights=30, seed=n) for n in (7, 7, 8))
    assert first == again != other
    assert [fate.name for fate in first.enemies] == ["Guard 1", "Guard 2", "Guard 3", "Guard 4"]


def test_the_seeded_dice_are_fair():
    dice = SeededDice(1)
    seen = Counter(b"".join(dice.throw(60) for _pool in range(20_000)))
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 200_000) ** 2 / 200_000 for count in seen.values()) < 20.5  # 1 in 1,000


def test_a_fight_that_nobody_can_win_is_undecided():
    wall = Combatant(physical=8, attack=0, dodge=8, damage=0, boxes=30)
    result = simulate([wall], [wall], fights=5, rulings=Rulings(success=4, botch="none"))
    assert (result.undecided.value, result.lengths) == (1, {MAX_ROUNDS: 5})


def test_margins_match_the_textbook():
    assert share(50, 100)[:3] == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert share(0, 1000)[:3] == pytest.approx((0, 0, 0.0038), abs=1e-4)
    assert mean(Counter([2, 4, 4, 4, 5, 5, 7, 9])).error == pytest.approx(0.7559, abs=1e-4)


def test_another_seed_is_chance_and_another_enemy_is_not():
    four = [simulate(PARTY, ["Guard"] * 4, fights=150, seed=seed) for seed in range(5)]
    assert not any(beyond_chance(four[0], other) for other in four[1:])
    five = simulate(PARTY, ["Guard"] * 5, fights=150)
    assert ("party_wins", "", "") in beyond_chance(four[0], five)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"party": []}, "Each side"),
        ({"party": "Juno"}, "must be a list"),
        ({"party": ["Jono"]}, "Choose from: Juno"),
        ({"party": [Combatant(physical=9)]}, "physical"),
        ({"party": [7]}, "party"),
        ({"enemies": ["Guard"] * 500}, "at most 100"),
        ({"fights": 0}, "fights must be"),
        ({"seed": 1.5}, "seed must be"),
        ({"rulings": Rulings(success=3)}, "success"),
        ({"rulings": Rulings(attacks={"magic": ["dodge"]})}, "'magic' is not one of"),
        ({"party": [Combatant(skill="tech")]}, "skill must be one of"),
        ({"tactics": Tactics("nearest")}, "nearest"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, words):
    with pytest.raises(Refusal, match=words):
        simulate(**{"party": PARTY, "enemies": ["Guard"]} | arguments)


@pytest.mark.parametrize(
    ("number", "value", "changed"),
    [
        ("dodge", 2, {"dodge": 4}),
        ("damage", -1, {"damage": 1}),
        ("boxes", 3, {"boxes": 3}),
        ("armour", 2, {"armour": 2}),
    ],
)
def test_each_value_of_a_sweep_is_the_simulation_of_that_value(number, value, changed):
    options = {"fights": 40, "rulings": Rulings(armour="dice")}
    found = sweep(["Juno"], [Combatant()], number, [1, value], side="enemies", **options)
    alone = simulate(["Juno"], [Combatant(**changed)], **options)
    assert found.at(value) == alone._replace(party=(), enemies=()) != found.at(1)


@pytest.mark.parametrize(
    ("number", "values", "words"),
    [
        ("luck", [1], "number must be one of"),
        ("enemies", [], "1 to 100"),
        ("enemies", count(1), "1 to 100"),
        ("enemies", [99], "at most 100"),
        ("boxes", [0], "from 1 to 30"),
        ("armour", [1], "Armour does nothing"),
    ],
)
def test_a_bad_sweep_is_refused_with_the_cause(number, values, words):
    with pytest.raises(Refusal, match=words):
        sweep(PARTY, ["Guard"], number, values)


def test_a_share_of_turns_takes_its_margin_from_the_spread_between_fights():
    assert ratio(Counter({(0, 10): 50, (10, 10): 50})).error == pytest.approx(0.05025, abs=1e-5)
