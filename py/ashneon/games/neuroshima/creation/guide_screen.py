"""Creating a character step by step."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.text import dotted
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.ability_widgets import ability_steppers
from ashneon.games.neuroshima.character.addresses import CardScreen, Editor
from ashneon.games.neuroshima.character.identity_widgets import profession_fields
from ashneon.games.neuroshima.character.moves import SetSpecialisation
from ashneon.games.neuroshima.character.widgets import delete_button, text_line, traits
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.creation.addresses import Guide
from ashneon.games.neuroshima.creation.budgets import Step
from ashneon.games.neuroshima.creation.moves import (
    BuyAttributes,
    ChooseFirstTrick,
    ChooseOrigin,
    FinishCreation,
    RollAttributes,
    SetBought,
    SwapRolled,
)
from ashneon.games.neuroshima.creation.widgets import skip_button
from ashneon.games.neuroshima.gear.addresses import Shop
from ashneon.games.neuroshima.gear.descriptions import gambles_label
from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import creation as rules
from ashneon.games.neuroshima.rules.character import (
    ATTRIBUTES,
    ORIGINS,
    PACKS,
    SPECIALISATIONS,
    Attribute,
)
from ashneon.games.neuroshima.tricks.widgets import confirmation, owned_tricks, table_tricks
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, row, tile
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


@draws(Guide)
def draw(screen: Guide, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    if card.creation is None:
        return CardScreen(card=card.id).draw(scene)
    titles = _titles()
    order = list(titles)
    place = order.index(screen.step)
    steps = (
        Option(
            [str(number), h.span(".sr-only")[" ", titles[step]]],
            Guide(card=card.id, step=step),
            step == screen.step,
        )
        for number, step in enumerate(order, 1)
    )
    match screen.step:
        case "origin":
            body = _origin(scene.table, card)
        case "attributes":
            body = _attributes(card)
        case "specialisation":
            body = _specialisation(card)
        case "abilities":
            body = _abilities(card, screen)
        case "trick":
            body = _trick(scene.table, card, screen)
    back = button(_("Previous"), Guide(card=card.id, step=order[place - 1])) if place else None
    if screen.step == order[-1]:
        finish = Play(FinishCreation(card.id), CardScreen(card=card.id))
        onward = button(_("Finish"), finish, "primary")
    else:
        onward = button(_("Next"), Guide(card=card.id, step=order[place + 1]), "primary")
    context = _("{name} · step {number} of {steps}")
    return Page(
        titles[screen.step],
        [h.div(".ns-segments")[chips(_("Steps"), steps)], body],
        context.format(name=name_of(card), number=place + 1, steps=len(order)),
        [back, onward],
        tab="cards",
        back=CardScreen(card=card.id),
    )


def _titles() -> dict[Step, str]:
    return {
        "origin": _("Origin"),
        "attributes": pgettext("Neuroshima", "Attributes"),
        "specialisation": _("Specialisation"),
        "abilities": _("Abilities"),
        "trick": _("First trick"),
    }


def _budget(*counters: tuple[str, int, int]) -> Node:
    return h.dl(".ns-budget.ns-pinned", aria_live="polite")[
        [
            h.div[h.dt[label], h.dd[h.b[left], f" / {total}"]]
            if left >= 0
            else h.div[h.dt[_("Over budget by")], h.dd(".bad")[h.b[-left]]]
            for label, left, total in counters
        ]
    ]


def _origin(table: Table, card: Card) -> Node:
    bonus = budgets.progress(card).bonus
    origins = [
        tile(
            _(origin.name),
            f"{stats.label(origin.bonus)} +1",
            ChooseOrigin(card.id, key),
            chosen=key == card.origin,
        )
        for key, origin in ORIGINS.items()
    ]
    own = ChooseOrigin(card.id, "" if card.origin in ORIGINS else card.origin, bonus)
    bonuses = (
        Option(f"{_(name)} +1", replace(own, bonus=key), key == bonus)
        for key, name in ATTRIBUTES.items()
    )
    return [
        h.div(".columns")[text_line(card, "name"), profession_fields(table, card)],
        section(
            _("Where from?"),
            h.div(".tiles.ns-described")[origins],
            text_field(_("Own origin"), own, "origin"),
            own.origin and chips(_("The attribute it raises"), bonuses),
        ),
        traits(card),
        h.div(".cluster")[
            skip_button(Editor(card=card.id)),
            delete_button(card),
        ],
    ]


def _attributes(card: Card) -> Node:
    rolls = budgets.progress(card).rolls
    methods = [
        Option(_("Buy with points"), BuyAttributes(card.id), not rolls),
        Option(_("Roll again") if rolls else _("Roll them"), RollAttributes(card.id), bool(rolls)),
    ]
    method = h.div(".ns-segments")[chips(_("How attributes are set"), methods)]
    if rolls:
        dropped = rolls.index(min(rolls, key=rules.rolled_attribute))
        means = [
            h.li[
                (h.s if place == dropped else h.b)[rules.rolled_attribute(faces)],
                " ",
                h.small["·".join(map(str, faces))],
            ]
            for place, faces in enumerate(rolls)
        ]
        advice = note(
            _("The lowest of the six is dropped. Tap a number to move it to that attribute.")
        )
        rows = [_assignment(card, attribute) for attribute in ATTRIBUTES]
        return [method, h.ul(".ns-rolls")[means], advice, rows]
    steppers = [
        stepper(
            _(name),
            SetBought(card.id, attribute, budgets.base(card, attribute)),
            "level",
            rules.BOUGHT_ATTRIBUTES,
            hint=_with_bonus(card, attribute),
        )
        for attribute, name in ATTRIBUTES.items()
    ]
    left = _budget((_("Points left"), budgets.attribute_points(card), rules.ATTRIBUTE_POINTS))
    return [method, left, h.div(".stack")[steppers]]


def _with_bonus(card: Card, attribute: Attribute) -> str:
    if not budgets.bonus(card, attribute):
        return ""
    return _("{level} with the origin’s +1").format(level=stats.level(card, attribute))


def _assignment(card: Card, attribute: Attribute) -> Node:
    holders = sorted(ATTRIBUTES, key=lambda each: -budgets.base(card, each))
    options = (
        Option(budgets.base(card, each), SwapRolled(card.id, attribute, each), each == attribute)
        for each in holders
    )
    name = stats.label(attribute)
    return h.div(".ns-segments.ns-assign")[
        h.p[name, " ", h.small[_with_bonus(card, attribute)]], chips(name, options)
    ]


def _specialisation(card: Card) -> Node:
    tiles = [
        tile(
            _(name),
            ", ".join(pack.label for pack in PACKS if key in pack.specialisations),
            SetSpecialisation(card.id, key),
            chosen=key == card.specialisation,
        )
        for key, name in SPECIALISATIONS.items()
    ]
    advice = _("{points} of the ability points go only to the specialisation’s packs.")
    return [
        h.p(".lead")[advice.format(points=rules.SPECIALIST_POINTS)],
        h.div(".stack.ns-described")[tiles],
    ]


def _abilities(card: Card, screen: Guide) -> Node:
    left = budgets.ability_points(card)
    return [
        _budget(
            (_("Specialisation points"), left.specialist, rules.SPECIALIST_POINTS),
            (_("Free points"), left.free, rules.FREE_POINTS),
        ),
        note(_("An ability costs 3, a pack of three 5, and each raise the new level, up to 5.")),
        ability_steppers(card, screen),
    ]


def _trick(table: Table, card: Card, screen: Guide) -> Node:
    def offer(trick: Trick) -> Node:
        take = ChooseFirstTrick(card.id, trick.id, screen.confirmed == trick.id)
        return [confirmation(screen, trick), button(_("Take {name}").format(name=trick.name), take)]

    faults, leftovers = budgets.faults(card).values(), budgets.leftovers(card)
    purchases = dotted(gambles_label(card.gambles), *(each.name for each in card.equipment))
    return [
        bool(faults) and note(" ".join(faults), warning=True),
        row(icon("backpack"), _("Buy gear"), purchases, Shop(card=card.id)),
        h.p(".lead")[_("One trick is free, if its requirements are met.")],
        leftovers and note(" ".join(leftovers), warning=True),
        owned_tricks(card, "create"),
        table_tricks(table, card, screen, "create", offer),
    ]
