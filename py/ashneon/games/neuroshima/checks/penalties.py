"""All that weighs on a test: wounds, gear, and the effects of whatever the card has."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ashneon.core.text import signed
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.effects import sentences
from ashneon.games.neuroshima.effects.sources import Borne, ready_effects
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.health.wounds import penalty_now, wound_label
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import Gear
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.games.neuroshima.rules.check import Check
from ashneon.games.neuroshima.rules.effects import (
    SITUATIONS,
    WAIVABLE,
    Effect,
    covers,
    with_effects,
)
from ashneon.games.neuroshima.rules.gear import BURDENED
from ashneon.games.neuroshima.rules.ladder import Difficulty

_ON = "+"


class AppliedPenalty(NamedTuple):
    """One of them, as it bears on one test. `group` is the name by which an effect can waive it.

    Its `id` flips it for a roll: a `switch` is off until then, and anything else is on.
    """

    id: str
    label: str
    percent: int
    group: str = ""
    effect: Effect | None = None

    @property
    def switch(self) -> bool:
        return self.id.startswith(_ON)

    def counts(self, flipped: Collection[str]) -> bool:
        return (self.id in flipped) == self.switch

    @property
    def words(self) -> str:
        effect = self.effect
        if effect is None or (effect.kind == "percent" and not self.switch):
            return f"{self.label} {signed(self.percent)}%"
        during = effect.during and _(SITUATIONS[effect.during].words)
        limits = (during, effect.when, _("once a game session") if effect.once else "")
        return ", ".join(filter(None, (f"{self.label}: {sentences.terms(effect)}", *limits)))


class Weighed(NamedTuple):
    """A card's test, with all that bears on it or could be switched on, and what does count."""

    check: Check
    factors: tuple[AppliedPenalty, ...]
    counted: tuple[AppliedPenalty, ...]


def effect_names(counted: Sequence[AppliedPenalty]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.label for each in counted if each.effect))


def spent_by(counted: Sequence[AppliedPenalty], *, rerolled: bool) -> list[str]:
    """The keys of what was once a game session. A reroll that was not needed is kept."""
    return [
        each.id.removeprefix(_ON)
        for each in counted
        if each.effect and each.effect.once and (rerolled or each.effect.kind != "reroll")
    ]


def offered(key: str, label: str, percent: int) -> AppliedPenalty:
    return AppliedPenalty(_ON + key, label, percent)


def timings(card: Card, action: str, doing: Collection[str] = ()) -> list[AppliedPenalty]:
    """The effects on that action's segments."""
    return [
        AppliedPenalty(_ON * effect.is_switch + each.key, each.name, 0, effect=effect)
        for each in ready_effects(card)
        if (effect := each.effect).kind == "segments"
        and effect.of == action
        and effect.during in ("", *doing)
    ]


def segments_under(counted: Sequence[AppliedPenalty], usual: int) -> int:
    effects = (each.effect for each in counted if each.effect)
    return min((each.amount for each in effects if each.kind == "segments"), default=usual)


def attribute_now(card: Card, attribute: Attribute) -> int:
    return level_now(card, attribute)


def level_now(card: Card, stat: str, ready: Sequence[Borne] | None = None) -> int:
    """The card's level, with the effects that always hold. `ready` saves finding them anew."""
    level, kind = stats.level(card, stat), "points" if stat in ATTRIBUTES else "levels"
    for each in ready_effects(card) if ready is None else ready:
        effect = each.effect
        if effect.kind == kind and not (effect.is_switch or effect.during):
            ability = None if stat in ATTRIBUTES else stat
            attribute = stats.attribute_of(card, stat) if stats.has(card, stat) else "agility"
            level += effect.amount * covers(effect, attribute, ability, _is_knowledge(card, stat))
    return stats.levels_of(stat).clamp(level)


def _is_knowledge(card: Card, ability: str | None) -> bool:
    return any(own.knowledge and own.name == ability for own in card.own_abilities)


def gear_penalties(gear: Sequence[Gear], build: int, attribute: Attribute) -> list[AppliedPenalty]:
    found = {"armour": queries.armour_penalties(gear, build).get(attribute, 0)}
    if attribute in BURDENED:
        found["load"] = queries.load(gear, build).penalty
        found["weapon"] = queries.shortfall(gear, build)
    return [AppliedPenalty(key, _(WAIVABLE[key]), n, key) for key, n in found.items() if n]


def _wounds(card: Card) -> list[AppliedPenalty]:
    return [
        AppliedPenalty(
            each.id,
            wound_label(each.grade, each.place, each.bruise),
            penalty_now(card, each),
            "wounds",
        )
        for each in card.wounds
    ]


def _factors(
    card: Card,
    attribute: Attribute,
    ability: str | None,
    doing: Collection[str] | None,
    outside: Mapping[str, int],
    also: Sequence[AppliedPenalty],
    paid: bool,
) -> list[AppliedPenalty]:
    ready, knowledge = ready_effects(card, even_spent=paid), _is_knowledge(card, ability)
    found = [*also, *_wounds(card)]
    found += gear_penalties(card.equipment, level_now(card, "build", ready), attribute)
    for each in ready:
        effect, switch = each.effect, each.effect.is_switch
        if not covers(effect, attribute, ability, knowledge):
            continue
        if effect.during and effect.during not in (doing or ()):
            if doing is not None or ability not in SITUATIONS[effect.during].abilities:
                continue
            switch = True
        percent = effect.amount if effect.kind == "percent" else 0
        key = _ON * switch + each.key
        found.append(AppliedPenalty(key, each.name, percent, each.source, effect))
    present = {each.group for each in found} | {key for key, n in outside.items() if n > 0}
    return [
        each
        for each in found
        if not (each.effect and each.effect.kind in ("waive", "halve")) or each.effect.of in present
    ]


def weigh(
    card: Card,
    attribute: Attribute,
    ability: str | None = None,
    base: Check | None = None,
    *,
    flipped: Collection[str] = (),
    doing: Collection[str] | None = None,
    outside: Mapping[str, int] | None = None,
    also: Sequence[AppliedPenalty] = (),
    paid: bool = False,
) -> Weighed:
    """Every test of a card is worked out here. `base` has its difficulty and circumstances.

    `doing` are its situations; where they are not known, an effect that needs one is a switch.
    `outside` are the named penalties that the caller counts itself, for an effect to waive.
    `also` are penalties of this kind of test, which can be flipped like the card's own.
    `paid` is for dice that are read again after their effects were spent.
    """
    base, named = base or Check(1, None, Difficulty.NORMAL), dict(outside or {})
    factors = _factors(card, attribute, ability, doing, named, also, paid)
    counted = tuple(each for each in factors if each.counts(flipped))
    for each in counted:
        named[each.group] = named.get(each.group, 0) + each.percent
    check = base._replace(
        attribute=stats.level(card, attribute),
        ability=stats.level(card, ability) if ability else None,
        penalty=base.penalty + sum(each.percent for each in counted if not each.effect),
    )
    effects = [each.effect for each in counted if each.effect]
    return Weighed(with_effects(check, effects, card.abilities, named), tuple(factors), counted)
