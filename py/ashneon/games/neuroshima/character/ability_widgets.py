"""Every ability with a stepper, pack by pack."""

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import AbilityForm, Editor
from ashneon.games.neuroshima.character.moves import RemoveAbility, SetLevel
from ashneon.games.neuroshima.character.widgets import no_match
from ashneon.games.neuroshima.creation.addresses import Guide
from ashneon.games.neuroshima.creation.moves import TakePack, Train
from ashneon.games.neuroshima.experience.addresses import Experience
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, PACK_OF, PACKS, Attribute
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS
from ashneon.games.neuroshima.rules.creation import PACK_COST, STARTING_ABILITIES
from ashneon.games.neuroshima.tricks.moves import Purpose
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import aria, button, icon, icon_button, small_print, tap
from ashneon.kit.fields import search_field, stepper
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Node


def ability_steppers(card: Card, screen: "Editor | Guide") -> Node:
    """One attribute is unfolded at a time, or all that a search finds."""
    creating = isinstance(screen, Guide)
    sections: list[Node]
    if screen.search:
        found = ((each, _packs(card, each, screen.search, creating)) for each in ATTRIBUTES)
        sections = [section(stats.label(each), packs) for each, packs in found if packs]
    else:
        # A new character starts where the specialisation's points can be spent.
        first = (pack.attribute for pack in PACKS if card.specialisation in pack.specialisations)
        under = screen.under or (next(first, "build") if creating else "build")
        sections = [
            h.section(".stack.ns-fold")[
                _heading(card, each, screen, each == under),
                each == under and _packs(card, each, "", creating),
            ]
            for each in ATTRIBUTES
        ]
    add = AbilityForm(card=card.id, purpose="create" if creating else "edit")
    return [
        search_field(_("Find an ability"), screen, "search"),
        sections or no_match(),
        button([icon("plus"), _("Own ability or subject")], add),
    ]


def _heading(card: Card, attribute: Attribute, screen: "Editor | Guide", unfolded: bool) -> Node:
    """Folded, it lists what is trained under the attribute, or else the packs to be found there."""
    trained = () if unfolded else stats.trained(card, attribute)
    levels = tuple((each, card.abilities[each]) for each in trained)
    opens = replace(screen, under=attribute, result=0)
    level, current = stats.level(card, attribute), attribute == screen.under
    return _fold(attribute, level, levels, card.specialisation, opens, unfolded, current)


@cached
def _fold(
    attribute: Attribute,
    level: int,
    levels: tuple[tuple[str, int], ...],
    specialisation: str | None,
    opens: "Editor | Guide",
    unfolded: bool,
    current: bool,
) -> Node:
    trained = [f"{stats.label(ability)} {each}" for ability, each in levels]
    packs = (
        pack.label + ("\N{NO-BREAK SPACE}★" if specialisation in pack.specialisations else "")
        for pack in PACKS
        if pack.attribute == attribute
    )
    contents = not unfolded and small_print(" · ".join(trained or packs))
    fold = tap("row", opens, aria_expanded=aria(unfolded), aria_current=aria(current))
    return h.h2[fold[h.span[f"{stats.label(attribute)} {level}", contents], icon("chevron-down")]]


def _packs(card: Card, attribute: Attribute, search: str, creating: bool) -> Node:
    groups = [
        (pack.label, stats.in_pack(card, pack), card.specialisation in pack.specialisations)
        for pack in PACKS
        if pack.attribute == attribute
    ]
    own = [each for each in card.own_abilities if each.attribute == attribute]
    groups.append((_("Own abilities"), [each.name for each in own if not each.knowledge], False))
    packs = [
        _pack(card.id, title, levels, special, creating)
        for title, abilities, special in groups
        if (levels := _levels(card, abilities, search))
    ]
    return packs and h.div(".columns")[packs]


def _levels(card: Card, abilities: list[str], search: str) -> tuple[tuple[str, int], ...]:
    found = (each for each in abilities if not search or stats.answers(card, each, search))
    return tuple((ability, stats.level(card, ability)) for ability in found)


@cached
def _pack(
    card: str, title: str, levels: tuple[tuple[str, int], ...], special: bool, creating: bool
) -> Node:
    move, span = (Train, STARTING_ABILITIES) if creating else (SetLevel, ABILITY_LEVELS)
    rows = [
        h.div(class_="ns-level" if level else "ns-level untrained")[
            stepper(stats.label(ability), move(card, ability, level), "level", span),
            ability not in PACK_OF
            and icon_button(
                icon("trash-2"),
                _("Remove {name}").format(name=ability),
                Play(RemoveAbility(card, ability), toast=True),
            ),
        ]
        for ability, level in levels
    ]
    first = levels[0][0]
    offer = creating and first in PACK_OF and not all(level for _ability, level in levels)
    whole: Node = [
        h.span(".sr-only")[title, ": "],
        _("All three for {points}").format(points=PACK_COST),
    ]
    return h.div(".ns-pack")[
        h.header[
            h.h3[title, special and h.small[" ★ ", _("Specialisation")]],
            offer and button(whole, TakePack(card, first), "quiet"),
        ],
        rows,
    ]


def abilities_screen(card: str, purpose: Purpose, added: str = "") -> Screen:
    if purpose == "buy":
        return Experience(card=card, part="new", stat=added)
    if purpose == "create":
        return Guide(card=card, step="abilities", search=added)
    return Editor(card=card, part="abilities", search=added)
