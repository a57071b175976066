"""Editing a card freely, as when copying one in from paper."""

from ashneon.core.model import LINE_LENGTH, NAME_LENGTH, find, name_of
from ashneon.core.words import N_, _, pgettext
from ashneon.games.neuroshima import ledger, sheet
from ashneon.games.neuroshima.moves.cards import (
    TEXT_LABELS,
    CopyCard,
    DeleteCard,
    SetGambles,
    SetLevel,
    SetSpecialisation,
    SetText,
    TextField,
)
from ashneon.games.neuroshima.moves.experience import SetOpeningBalance
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, ORIGINS, SPECIALISATIONS
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.screens import Cards, Editor, Part, Printout
from ashneon.games.neuroshima.table import GAMBLES, XP, Card, Table
from ashneon.games.neuroshima.views.abilities import ability_steppers
from ashneon.games.neuroshima.views.tricks import trick_editor
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import Choice, select, stepper, text_area, text_field
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import section
from ashneon.kit.markup import Node

PARTS: dict[Part, str] = {
    "identity": N_("Basics"),
    "abilities": N_("Abilities"),
    "tricks": N_("Tricks"),
    "gear": N_("Gear"),
}


def editor_page(scene: Scene[Table], screen: Editor) -> Page:
    card = find(scene.table.cards, screen.card)
    parts = (
        Option(_(label), Editor(card=card.id, part=part), part == screen.part)
        for part, label in PARTS.items()
    )
    match screen.part:
        case "identity":
            body = _basics(card)
        case "abilities":
            body = ability_steppers(card, screen)
        case "tricks":
            body = trick_editor(scene.table, card)
        case "gear":
            body = _gear(card)
    done = Cards(card=card.id)
    return Page(
        _("Edit the card"),
        [h.div(".ns-segments.ns-pinned")[chips(_("Parts of the card"), parts)], body],
        name_of(card),
        button(_("Done"), done, "primary"),
        tab="cards",
        back=done,
    )


def line(card: Card, field: TextField) -> Node:
    limit = NAME_LENGTH if field in ("name", "profession") else LINE_LENGTH
    move = SetText(card.id, field, getattr(card, field))
    return text_field(_(TEXT_LABELS[field]), move, "text", limit=limit)


def traits(card: Card) -> Node:
    fields = [line(card, "origin_trait"), line(card, "profession_trait"), line(card, "disease")]
    return section(_("Traits"), fields)


def _basics(card: Card) -> Node:
    known = card.origin if card.origin in ORIGINS else ""
    origins = [
        Choice("", _("Another")),
        *(Choice(key, _(each.name)) for key, each in ORIGINS.items()),
    ]
    specialisations = (
        Option(
            _(name),
            SetSpecialisation(card.id, None if key == card.specialisation else key),
            key == card.specialisation,
        )
        for key, name in SPECIALISATIONS.items()
    )
    attributes = [
        stepper(_(name), SetLevel(card.id, key, sheet.level(card, key)), "level", ATTRIBUTE_LEVELS)
        for key, name in ATTRIBUTES.items()
    ]
    opening = SetOpeningBalance(card.id, ledger.opening_balance(card))
    hint = _("Unspent XP from a paper card")
    return [
        h.div(".columns")[
            line(card, "name"),
            line(card, "profession"),
            select(_("Origin"), SetText(card.id, "origin", known), "text", origins),
            not known
            and text_field(_("Own origin"), SetText(card.id, "origin", card.origin), "text"),
        ],
        section(pgettext("Neuroshima", "Attributes"), h.div(".columns")[attributes]),
        section(_("Specialisation"), chips(_("Specialisation"), specialisations)),
        traits(card),
        h.div(".ns-wide")[stepper(_("Opening balance"), opening, "xp", XP, step=10, hint=hint)],
        h.div(".cluster")[
            button([icon("printer"), _("Print")], Printout(card=card.id)),
            button([icon("copy"), _("Copy the card")], CopyCard(card.id)),
            button([icon("trash-2"), _("Delete the card")], DeleteCard(card.id), "danger"),
        ],
    ]


def _gear(card: Card) -> Node:
    purse = SetGambles(card.id, card.gambles)
    return [
        h.div(".ns-wide")[stepper(_("Gambles"), purse, "gambles", GAMBLES)],
        text_area(
            _("Gear"), SetText(card.id, "gear", card.gear), "text", example=_("One item a line")
        ),
        text_area(_("Notes"), SetText(card.id, "notes", card.notes), "text"),
    ]
