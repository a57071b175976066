"""Editing a card freely."""

from typing import Literal

from ashneon.core.model import Name, find, name_of
from ashneon.core.words import N_, _, pgettext
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import ledger, stats
from ashneon.games.neuroshima.model.card import NOTES_LENGTH, XP, Card, Trick
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.cards import (
    CopyCard,
    SetLevel,
    SetText,
)
from ashneon.games.neuroshima.moves.experience import SetOpeningBalance
from ashneon.games.neuroshima.moves.lists import Unlist
from ashneon.games.neuroshima.moves.tricks import GiveTrick
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.screens.widgets.abilities import ability_steppers
from ashneon.games.neuroshima.screens.widgets.belongings import belongings
from ashneon.games.neuroshima.screens.widgets.cards import delete_button, text_line, traits
from ashneon.games.neuroshima.screens.widgets.creating import still_creating
from ashneon.games.neuroshima.screens.widgets.gear import purse
from ashneon.games.neuroshima.screens.widgets.identity import (
    origin_fields,
    profession_fields,
    specialisation_chips,
)
from ashneon.games.neuroshima.screens.widgets.tricks import edit_button, owned_tricks, table_tricks
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, icon_button
from ashneon.kit.fields import stepper, text_area
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import section
from ashneon.kit.markup import Node

EditorPart = Literal["identity", "abilities", "tricks", "gear"]

PARTS: dict[EditorPart, str] = {
    "identity": N_("Basics"),
    "abilities": N_("Abilities"),
    "tricks": N_("Tricks"),
    "gear": N_("Gear"),
}


class Editor(GameScreen[Table], tag="edit"):
    """`under` is the attribute whose abilities are unfolded, if not the first."""

    card: str = ""
    part: EditorPart = "identity"
    under: Attribute | Literal[""] = ""
    search: Name = ""

    def draw(self, scene: Scene[Table]) -> Page:
        card = find(scene.table.cards, self.card)
        if card.creation:
            return still_creating(card, self)
        parts = (
            Option(_(label), Editor(card=card.id, part=part), part == self.part)
            for part, label in PARTS.items()
        )
        match self.part:
            case "identity":
                body = _basics(scene.table, card)
            case "abilities":
                body = ability_steppers(card, self)
            case "tricks":
                body = _tricks(scene.table, card, self)
            case "gear":
                body = _gear(card)
        done = screens.CardScreen(card=card.id)
        return Page(
            _("Edit the card"),
            [h.div(".ns-segments.ns-pinned")[chips(_("Parts of the card"), parts)], body],
            name_of(card),
            button(_("Done"), done, "primary"),
            tab="cards",
            back=done,
        )


def _basics(table: Table, card: Card) -> Node:
    attributes = [
        stepper(_(name), SetLevel(card.id, key, stats.level(card, key)), "level", ATTRIBUTE_LEVELS)
        for key, name in ATTRIBUTES.items()
    ]
    opening = SetOpeningBalance(card.id, ledger.opening_balance(card))
    hint = _("Unspent XP from a paper card")
    copy = Play(CopyCard(card.id), screens.CardScreen(), toast=True)
    return [
        h.div(".columns")[
            text_line(card, "name"),
            profession_fields(table, card),
            origin_fields(card),
        ],
        section(pgettext("Neuroshima", "Attributes"), h.div(".columns")[attributes]),
        section(_("Specialisation"), specialisation_chips(card)),
        traits(card),
        h.div(".ns-wide")[
            stepper(_("Opening balance"), opening, "xp", XP, step=10, hint=hint, amount=True)
        ],
        h.div(".cluster")[
            button([icon("printer"), _("Print")], screens.Printout(card=card.id)),
            button([icon("copy"), _("Copy the card")], copy),
            delete_button(card),
        ],
    ]


def _gear(card: Card) -> Node:
    return [
        purse(card),
        belongings(card),
        text_area(
            _("Gear"), SetText(card.id, "gear", card.gear), "text", example=_("One item a line")
        ),
        text_area(_("Biography"), SetText(card.id, "biography", card.biography), "text"),
        text_area(_("Notes"), SetText(card.id, "notes", card.notes), "text", limit=NOTES_LENGTH),
    ]


def _tricks(table: Table, card: Card, screen: Editor) -> Node:
    def spare(trick: Trick) -> Node:
        take = button(_("Put on the card"), GiveTrick(card.id, trick.id))
        forget = _("Remove {name}").format(name=trick.name)
        return h.div(".cluster")[
            take,
            edit_button(card, trick, "edit"),
            icon_button(icon("trash-2"), forget, Play(Unlist("tricks", trick.id), toast=True)),
        ]

    return [owned_tricks(card, "edit"), table_tricks(table, card, screen, "edit", spare)]
