"""The rulings that name attributes and skills."""

from collections.abc import Callable

from msgspec.structs import replace

from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.ruleset import SHEET, RuleSet, Trait
from ashneon.games.cyberpunk.model.rulings import TRAIT_RULINGS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.ruleset.addresses import SkillRules
from ashneon.games.cyberpunk.ruleset.moves import SetRulings, SetUsualAttribute
from ashneon.games.cyberpunk.ruleset.widgets import editing_page
from ashneon.games.cyberpunk.ruleset.words import names
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips, icon, row, switch
from ashneon.kit.fields import Choice, select
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node


@draws(SkillRules)
def draw(screen: SkillRules, scene: Scene[Table]) -> Page:
    rules = scene.table.rules_of(screen.ruleset)
    initiative = _ticks(
        _(TRAIT_RULINGS["initiative_attributes"]),
        rules.attributes,
        rules.rulings.initiative_attributes,
        lambda keys: SetRulings(replace(rules.rulings, initiative_attributes=keys), screen.ruleset),
    )
    skills = [_skill(screen, rules, skill) for skill in rules.skills]
    body = [initiative, section(_("Skills"), h.div(".rows")[skills])]
    return editing_page(scene.table, screen.ruleset, _("What goes with what"), body)


def _ticks(
    label: str,
    traits: tuple[Trait, ...],
    ticked: tuple[str, ...],
    choose: Callable[[tuple[str, ...]], Action],
) -> Node:
    # Dodge first, as on the sheet, so that ticking again leads back to it.
    order = sorted((trait.key for trait in traits), key=lambda key: key != "dodge")
    options = [
        Option(
            trait.label,
            choose(tuple(key for key in order if (key in ticked) != (key == trait.key))),
            trait.key in ticked,
        )
        for trait in traits
    ]
    return h.div(".field")[h.span[label], chips(label, options)]


def _skill(screen: SkillRules, rules: RuleSet, skill: Trait) -> Node:
    rulings, unfolded = rules.rulings, screen.skill == skill.key
    attacks, usual = dict(rulings.attacks), rules.attribute_for(skill.key)
    guards = attacks.pop(skill.key, None)
    met = guards is not None and _("attacks; defence: {skills}").format(
        skills=names(rules, "skills", rulings.defences(skill.key))
    )
    heading = row(
        icon("minus") if unfolded else icon("plus"),
        skill.label,
        dotted(rules.name_of("attributes", usual), met),
        SkillRules(ruleset=screen.ruleset, skill="" if unfolded else skill.key),
    )
    if not unfolded:
        return heading

    def defended(keys: tuple[str, ...] | None) -> Action:
        pairs = attacks if keys is None else attacks | {skill.key: keys}
        return SetRulings(replace(rulings, attacks=tuple(sorted(pairs.items()))), screen.ruleset)

    choices = [Choice(each.key, each.label) for each in rules.attributes]
    first = dict(SHEET.rulings.attacks).get(skill.key, ("dodge",))
    return [
        heading,
        h.div(".panel.stack", role="group", aria_label=skill.label)[
            select(
                _("Usual attribute"),
                SetUsualAttribute(skill.key, usual, screen.ruleset),
                "attribute",
                choices,
            ),
            switch(
                _("It attacks"), guards is not None, defended(first if guards is None else None)
            ),
            guards is not None
            and _ticks(_("May defend against it"), rules.skills, guards, defended),
        ],
    ]
