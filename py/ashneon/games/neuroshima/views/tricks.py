"""Tricks: the card's, the table's, and the form to type one in."""

from collections.abc import Callable

from msgspec.structs import asdict, replace

from ashneon.core.model import LINE_LENGTH, find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima import sheet
from ashneon.games.neuroshima.moves.tricks import ForgetTrick, GiveTrick, RemoveTrick, SaveTrick
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.screens import Errand, Experience, Guide, TrickForm, tricks_screen
from ashneon.games.neuroshima.table import MAX_REQUIREMENTS, Card, Table, Trick
from ashneon.games.neuroshima.views.parts import trick_block
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button, switch
from ashneon.kit.fields import Choice, select, stepper, text_area, text_field
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


def trick_editor(table: Table, card: Card) -> Node:
    def spare(trick: Trick) -> Node:
        take = button(_("Put on the card"), GiveTrick(card.id, trick.name))
        forget = _("Remove {name}").format(name=trick.name)
        return h.div(".cluster")[
            take,
            _edit(card, trick, "edit"),
            icon_button(icon("trash-2"), forget, ForgetTrick(trick.name)),
        ]

    return [owned_tricks(card, "edit"), table_tricks(table, card, "edit", spare)]


def owned_tricks(card: Card, errand: Errand) -> Node:
    return [
        trick_block(
            card,
            trick,
            h.div(".cluster")[
                button(_("Take off the card"), RemoveTrick(card.id, trick.name)),
                _edit(card, trick, errand),
            ],
        )
        for trick in card.tricks
    ]


def table_tricks(
    table: Table, card: Card, errand: Errand, controls: Callable[[Trick], Node]
) -> Node:
    """A way to type a new trick, and those typed so far that the card lacks."""
    owned = {trick.name for trick in card.tricks}
    blocks = [
        trick_block(card, trick, controls(trick))
        for trick in reversed(table.tricks)
        if trick.name not in owned
    ]
    nothing = note(_("Tricks that you type in are kept here, for every card on the table."))
    return [
        button([icon("plus"), _("Type in a trick")], TrickForm(card=card.id, errand=errand)),
        section(_("The table’s tricks"), blocks or nothing),
    ]


def confirmation(screen: Experience | Guide, trick: Trick) -> Node:
    on = screen.confirmed == trick.name
    toggle = replace(screen, confirmed="" if on else trick.name)
    return trick.condition and switch(_("The condition holds"), on, toggle)


def stat_choices(card: Card, keep: Callable[[str], bool]) -> list[Choice]:
    stats = [stat for each in ATTRIBUTES for stat in (each, *sheet.abilities(card, each))]
    found = (Choice(stat, sheet.label(stat)) for stat in stats if keep(stat))
    ordered = sorted(found, key=lambda choice: (choice.value not in ATTRIBUTES, choice.label))
    return [Choice("", _("Choose…")), *ordered]


def trick_form_page(scene: Scene[Table], screen: TrickForm) -> Page:
    card = find(scene.table.cards, screen.card)
    example = _("For what numbers cannot say")
    body = [
        text_field(_("Trick’s name"), screen, "name"),
        text_area(_("Effect"), screen, "effect"),
        section(_("Requirements"), _requirements(screen), _next_requirement(card, screen)),
        text_field(
            _("Condition in words"), screen, "condition", limit=LINE_LENGTH, example=example
        ),
    ]
    # A requirement that was chosen but not yet added is still meant.
    whole = _with_requirement(screen) if screen.stat else screen
    save = button(_("Save the trick"), SaveTrick(whole), "primary")
    back = tricks_screen(card.id, screen.errand)
    return Page(_("Trick"), body, name_of(card), save, tab="cards", back=back)


def _edit(card: Card, trick: Trick, errand: Errand) -> Node:
    form = TrickForm(card=card.id, errand=errand, was=trick.name, **asdict(trick))
    return icon_button(icon("pencil"), _("Edit {name}").format(name=trick.name), form)


def _with_requirement(screen: TrickForm) -> TrickForm:
    requires = (*screen.requires, {screen.stat: screen.level})[:MAX_REQUIREMENTS]
    return replace(screen, requires=requires, stat="")


def _requirements(screen: TrickForm) -> Node:
    rows = []
    for place, alternatives in enumerate(screen.requires):
        label = sheet.requirement_label(alternatives)
        rest = replace(screen, requires=screen.requires[:place] + screen.requires[place + 1 :])
        remove = icon_button(icon("x"), _("Remove {name}").format(name=label), rest)
        rows.append(h.li[h.span[label], remove])
    return rows and h.ul(".ns-lines")[rows]


def _next_requirement(card: Card, screen: TrickForm) -> Node:
    if len(screen.requires) >= MAX_REQUIREMENTS:
        return note(
            _("This list is full: it holds at most {limit}.").format(limit=MAX_REQUIREMENTS)
        )
    pick = select(_("Attribute or ability"), screen, "stat", stat_choices(card, lambda _stat: True))
    if not screen.stat:
        return pick
    adders = [button(_("Add the requirement"), _with_requirement(screen))]
    if screen.requires and len(screen.requires[-1]) < MAX_REQUIREMENTS:
        *earlier, last = screen.requires
        either = replace(screen, requires=(*earlier, last | {screen.stat: screen.level}), stat="")
        adders.append(button(_("Add as “or” to the last"), either))
    least = stepper(_("At least"), screen, "level", ATTRIBUTE_LEVELS)
    return [pick, least, h.div(".cluster")[adders]]
