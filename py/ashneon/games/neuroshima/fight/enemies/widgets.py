"""A stat block in a line, and as a form."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from ashneon.core.moves import Action
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.fight.enemies import stat_blocks
from ashneon.games.neuroshima.gear import descriptions
from ashneon.games.neuroshima.model.card import PENALTIES
from ashneon.games.neuroshima.model.enemies import Nature, StatBlock
from ashneon.games.neuroshima.model.gear import COUNTS, MAGAZINES, Melee, Ranged
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS, ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.rules.enemies import (
    AGGRESSIONS,
    DAMAGE_LIMITS,
    ENEMY_KINDS,
    EXPERIENCE_LEVELS,
)
from ashneon.games.neuroshima.rules.firearms import RATES
from ashneon.games.neuroshima.rules.hits import (
    DAMAGES,
    DURABILITIES,
    PENETRATIONS,
    REDUCTIONS,
    TOUGHNESSES,
)
from ashneon.games.neuroshima.rules.melee import BONUSES
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips, switch
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.layout import section
from ashneon.kit.markup import Node

Weapon = TypeVar("Weapon", Ranged, Melee)
Field = tuple[str, str, Span]


def block_words(block: StatBlock) -> str:
    nature, armour = block.nature, block.armour
    if nature.kind == "person":
        levels = (
            f"{_('Shooting')} {block.shooting} · {pgettext('kind of fight', 'Melee')} {block.melee}"
        )
    else:
        levels = f"{_('Level of every ability')} {nature.experience}"
    reduction = max(armour.head, armour.torso, armour.arms, armour.legs)
    return dotted(
        _(ENEMY_KINDS[nature.kind]),
        f"{stats.label('agility')} {block.agility}",
        levels,
        block.gun and block.gun.name,
        block.blade and block.blade.name,
        reduction and f"{_('Armour')} {reduction}",
        f"{_('Damage limit')} {nature.limit}",
    )


def nature_words(nature: Nature) -> str:
    """Every value of it."""
    numbers = {
        _("Damage limit"): nature.limit,
        _("Level of every ability"): nature.experience,
        _("Penalty to be hit"): nature.hard_to_hit,
        _("Grades off every wound"): nature.toughness,
        _("Aggression"): nature.aggression,
    }
    kind = _(ENEMY_KINDS[nature.kind])
    return dotted(kind, *_figures(numbers), nature.berserk and _("Berserker"))


def block_in_full(block: StatBlock) -> str:
    levels = {stats.label(key): getattr(block, key) for key in (*ATTRIBUTES, "vigilance", "morale")}
    levels |= {_("Shooting"): block.shooting, pgettext("kind of fight", "Melee"): block.melee}
    armour = {label: attrgetter(field)(block) for label, field, _span in _armour()}
    arms = (each for each in (block.gun, block.blade) if each)
    return dotted(
        nature_words(block.nature),
        *_figures(levels | {_("Rounds carried"): block.spare}),
        *(f"{each.name} ({descriptions.in_full(each)})" for each in arms),
        any(armour.values()) and f"{_('Armour')} ({', '.join(_figures(armour))})",
    )


def _figures(numbers: dict[str, int]) -> list[str]:
    return [f"{label} {number}" for label, number in numbers.items() if number]


def block_form(block: StatBlock, holding: Callable[[StatBlock], Action]) -> Node:
    """`holding` makes the screen or move that has a changed block in its field `block`."""
    nature, action = block.nature, holding(block)

    def steppers(*fields: Field) -> Node:
        return h.div(".columns")[
            [
                stepper(label, action, f"block.{field}", span, step=10 if span == PENALTIES else 1)
                for label, field, span in fields
            ]
        ]

    def natured(**fields: object) -> Action:
        return holding(replace(block, nature=replace(nature, **fields)))

    kinds = (
        Option(_(name), natured(kind=kind), kind == nature.kind)
        for kind, name in ENEMY_KINDS.items()
    )
    guns = _weapons(block.gun, stat_blocks.sample_guns(), lambda w: holding(replace(block, gun=w)))
    blades = _weapons(
        block.blade, stat_blocks.sample_blades(), lambda w: holding(replace(block, blade=w))
    )
    berserk = natured(berserk=not nature.berserk)
    return [
        section(
            _("Stat block"),
            h.div(".ns-segments")[chips(_("Kind of enemy"), kinds)],
            steppers(*_numbers(block)),
            switch(_("Berserker"), nature.berserk, berserk, _("A berserker never defends.")),
        ),
        section(
            _("Ranged weapon"),
            chips(_("Ranged weapon"), guns),
            block.gun is not None
            and [text_field(_("Name of the gun"), action, "block.gun.name"), steppers(*_gun())],
        ),
        section(
            _("Melee weapon"),
            chips(_("Melee weapon"), blades),
            block.blade is not None
            and [
                text_field(_("Name of the weapon"), action, "block.blade.name"),
                _damages(block.blade, lambda blade: holding(replace(block, blade=blade))),
                steppers(*_blade()),
            ],
        ),
        section(_("Armour"), steppers(*_armour())),
    ]


def _weapons(
    own: Weapon | None, samples: Sequence[Weapon], choose: Callable[[Weapon | None], Action]
) -> list[Option]:
    offered: list[Weapon] = [own] if own else []
    offered += [each for each in samples if own is None or each.name != own.name]
    return [
        Option(pgettext("weapon", "None"), choose(None), own is None),
        *(Option(each.name, choose(each), each is own) for each in offered),
    ]


def _damages(blade: Melee, choose: Callable[[Melee], Action]) -> Node:
    def row(place: int) -> Node:
        label = _("Damage at {count} successes").format(count=place + 1)
        options = (
            Option(grade, choose(replace(blade, damage=damage)), grade == blade.damage[place])
            for grade in range(DAMAGES.low, DAMAGES.high + 1)
            for damage in [(*blade.damage[:place], grade, *blade.damage[place + 1 :])]
        )
        return h.div(".ns-segments")[h.p(".dim")[label], chips(label, options)]

    return [row(place) for place in range(len(blade.damage))]


def _numbers(block: StatBlock) -> list[Field]:
    def attributes(*keys: str) -> list[Field]:
        return [(stats.label(key), key, ATTRIBUTE_LEVELS) for key in keys]

    limit = (_("Damage limit"), "nature.limit", DAMAGE_LIMITS)
    if block.nature.kind == "person":
        return [
            *attributes("agility", "build", "character", "perception", "cleverness"),
            (_("Shooting"), "shooting", ABILITY_LEVELS),
            (pgettext("kind of fight", "Melee"), "melee", ABILITY_LEVELS),
            (stats.label("vigilance"), "vigilance", ABILITY_LEVELS),
            (stats.label("morale"), "morale", ABILITY_LEVELS),
            limit,
        ]
    return [
        *attributes("agility", "perception", "cleverness"),
        (stats.label("condition"), "build", ATTRIBUTE_LEVELS),
        (_("Level of every ability"), "nature.experience", EXPERIENCE_LEVELS),
        (_("Penalty to be hit"), "nature.hard_to_hit", PENALTIES),
        (_("Grades off every wound"), "nature.toughness", TOUGHNESSES),
        (_("Aggression"), "nature.aggression", AGGRESSIONS),
        limit,
    ]


def _gun() -> list[Field]:
    return [
        (_("Damage of a shot"), "gun.damage", DAMAGES),
        (_("Penetration of a shot"), "gun.penetration", PENETRATIONS),
        (_("Rate of fire"), "gun.rate", RATES),
        (_("Capacity"), "gun.capacity", MAGAZINES),
        (_("Rounds carried"), "spare", COUNTS),
    ]


def _blade() -> list[Field]:
    return [
        (_("Penetration of a blow"), "blade.penetration", PENETRATIONS),
        (_("Bonus in attack"), "blade.attack", BONUSES),
        (_("Bonus in defence"), "blade.defence", BONUSES),
    ]


def _armour() -> list[Field]:
    parts = {"head": _("Head"), "torso": _("Torso"), "arms": _("Arms"), "legs": _("Legs")}
    return [
        *((label, f"armour.{part}", REDUCTIONS) for part, label in parts.items()),
        (_("Durability"), "armour.durability", DURABILITIES),
    ]
