"""A fight's melee as the rules take it."""

from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.penalties import AppliedPenalty, Weighed, attribute_now, weigh
from ashneon.games.neuroshima.fight import fighters, situations
from ashneon.games.neuroshima.gear import arms, queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import nature_of
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import melee, outnumbered
from ashneon.games.neuroshima.rules.bout import Bout, start_bout
from ashneon.games.neuroshima.rules.check import DICE, SIDES, USUAL_NEEDS, Check
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.play.fight.model import running

_ROLES: tuple[melee.Role, ...] = ("attack", "defence")


def blades(card: Card) -> list[Melee]:
    return [each for each in queries.weapons(card.equipment) if isinstance(each, Melee)]


def blade(card: Card) -> Melee | None:
    """None is fists, also for someone with a gun in hand."""
    return next((each for each in blades(card) if each.held), None)


def fists(card: Card) -> str:
    """The id of what stays in hand: whoever fights with fists keeps hold of their gun."""
    held = queries.in_hand(card.equipment)
    return held.id if isinstance(held, Ranged) else ""


def ability(card: Card) -> str:
    weapon = blade(card)
    return queries.ability_of(weapon) if weapon else melee.FIST_ABILITY


def is_berserk(card: Card, fighter: Fighter) -> bool:
    return fighter.berserk or nature_of(card).berserk


def weighed(table: Table, fighter: Fighter, role: melee.Role) -> Weighed:
    card, declared = table.card(fighter.card), fighter.manoeuvres
    called = melee.CALLED_STRIKES[declared.called] if declared.called and role == "attack" else 0
    return weigh(
        card,
        "agility",
        ability(card),
        flipped=declared.switched,
        doing=situations.striking(blade(card), role),
        outside={"called": called},
        paid=fighter.turn.rolled,
    )


def role_of(table: Table, fighter: Fighter) -> melee.Role:
    return "attack" if fighter.advantage or fighters.flanked(table, fighter) else "defence"


def as_test(table: Table, fighter: Fighter, dice: int) -> Check:
    """The round's dice, for a reroll: they fail with fewer than two successes, or a lone miss."""
    role = role_of(table, fighter)
    reroll = weighed(table, fighter, role).check.reroll
    if fighters.partner(table, fighter):
        side = bout_of(table, fighter).sides[not fighter.advantage]
        strikes = fighter.advantage or side.fighter.berserk
        target, pool = side.attack_target if strikes else side.defence_target, side.pool
    else:
        flank = flank_of(table, fighter)
        target, pool = flank.target, flank.striker.points
    needs = min(dice, USUAL_NEEDS)
    return Check(target, pool, Difficulty.NORMAL, needs, combat=True, reroll=reroll)


def factors(table: Table, fighter: Fighter) -> list[AppliedPenalty]:
    """All that bears on the round's dice, in either role."""
    both = (*weighed(table, fighter, "attack").factors, *weighed(table, fighter, "defence").factors)
    return list({each.id: each for each in both}.values())


def numbers(table: Table, fighter: Fighter) -> melee.Fighter:
    card, declared = table.card(fighter.card), fighter.manoeuvres
    nature, used, weapon = nature_of(card), ability(card), blade(card)
    attack, defence = (weighed(table, fighter, role).check for role in _ROLES)
    now = attack if role_of(table, fighter) == "attack" else defence
    level, berserk = now.points, is_berserk(card, fighter)
    bare = melee.Fighter(
        defence.attribute,
        level,
        melee.fist_damage(attribute_now(card, "build")),
        bruising=True,
        penalty=defence.penalty + declared.extra,
        pool=fighters.points_left(card, fighter, used, level),
        called=declared.called,
        charge=declared.charge_lost,
        charge_lost=bool(declared.charge_lost),
        fury=declared.fury,
        full_defence=declared.full_defence and not berserk,
        tempo=min(declared.tempo, level),
        berserk=berserk,
        armour=arms.layers(card.equipment),
        toughness=nature.toughness,
        hard_to_hit=nature.hard_to_hit,
        master_steps=table.rulings.master_steps,
        in_attack=melee.Edge(
            attack.attribute - defence.attribute,
            attack.penalty - defence.penalty,
            attack.steps,
            attack.ceiling,
        ),
        in_defence=melee.Edge(steps=defence.steps, ceiling=defence.ceiling),
    )
    return (arms.armed(bare, weapon) if weapon else bare).validated()


def dice_left(table: Table, fighter: Fighter) -> tuple[int, ...]:
    """A segment that passed without a play has taken the highest die with it."""
    return tuple(sorted(fighter.turn.dice)[: running(table.fight).segments_left])


def padded(faces: tuple[int, ...]) -> tuple[int, ...]:
    """Three faces, for a turn of fewer segments: a 20 never strikes."""
    return faces + (SIDES,) * (DICE - len(faces))


def pair(table: Table, fighter: Fighter) -> tuple[Fighter, Fighter]:
    """The two sides of the fighter's bout, the attacker first."""
    other = fighters.partner(table, fighter)
    if other is None:
        raise fighters.refusal(table, fighter.card, "no_bout", _("{name} is not in melee."))
    return (fighter, other) if fighter.advantage else (other, fighter)


def bout_of(table: Table, fighter: Fighter) -> Bout:
    """Side 0 has the advantage. It is read afresh each time, so a new wound counts at once."""
    attacker, defender = pair(table, fighter)
    first, second = numbers(table, attacker), numbers(table, defender)
    if first.tempo and second.tempo:
        second = second._replace(tempo=0)
    none = padded(())
    # Whoever raised the tempo may have lost the advantage since.
    own, other = start_bout(first, none, second, none, advantage=int(bool(second.tempo))).sides
    own_faces, other_faces = dice_left(table, attacker), dice_left(table, defender)
    dice = min(len(own_faces), len(other_faces))
    sides = own._replace(faces=own_faces[:dice]), other._replace(faces=other_faces[:dice])
    return Bout(sides, 0, defender.turn.opening)


def has_dice(table: Table, fighter: Fighter) -> bool:
    """One who flanks rolls once a round, even if defending has since taken all of the dice."""
    other = fighters.partner(table, fighter)
    return bool(fighter.turn.dice and other.turn.dice) if other else fighter.turn.rolled


class Flank(NamedTuple):
    """An attack from outside a bout."""

    victim: Fighter
    striker: melee.Fighter
    defender: melee.Fighter
    faces: tuple[int, ...]
    opponents: int
    tempo: int

    @property
    def target(self) -> int:
        return self.striker.target("attack", hard_to_hit=self.defender.hard_to_hit)

    def options(self) -> tuple[tuple[melee.Play, ...], ...]:
        return outnumbered.flank_strikes(self.striker, padded(self.faces), self.defender)

    def best(self) -> tuple[melee.Play, ...]:
        return outnumbered.best_flank_strikes(
            self.striker, padded(self.faces), self.defender, self.opponents, self.tempo
        )


def flank_of(table: Table, fighter: Fighter) -> Flank:
    victim = fighters.flanked(table, fighter)
    if victim is None:
        raise Refusal("no_flank", _("Close in on an opponent first."))
    main = fighters.partner(table, victim)
    return Flank(
        victim,
        numbers(table, fighter),
        numbers(table, victim),
        dice_left(table, fighter),
        outnumbered.OPPONENTS.clamp(len(fighters.attackers(table, victim.card))),
        max(victim.manoeuvres.tempo, main.manoeuvres.tempo if main else 0),
    )
