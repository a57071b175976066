"""Editing a card freely."""

from ashneon.core.model import find, name_of
from ashneon.core.words import N_, _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.ability_widgets import ability_steppers
from ashneon.games.neuroshima.character.addresses import CardScreen, Editor, EditorPart, Printout
from ashneon.games.neuroshima.character.identity_widgets import (
    origin_fields,
    profession_fields,
    specialisation_chips,
)
from ashneon.games.neuroshima.character.link_widgets import belongings
from ashneon.games.neuroshima.character.moves import CopyCard, SetLevel, SetOwner, SetText
from ashneon.games.neuroshima.character.widgets import delete_button, text_line, traits
from ashneon.games.neuroshima.creation.widgets import still_creating
from ashneon.games.neuroshima.effects.addresses import TraitForm
from ashneon.games.neuroshima.effects.sentences import clauses
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.moves import SetOpeningBalance
from ashneon.games.neuroshima.gear.widgets import purse
from ashneon.games.neuroshima.lists.moves import Unlist
from ashneon.games.neuroshima.model.card import NOTES_LENGTH, XP, Card, Trick
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.tricks.moves import GiveTrick
from ashneon.games.neuroshima.tricks.widgets import edit_button, owned_tricks, table_tricks
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, icon_button, row
from ashneon.kit.fields import stepper, text_area
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.secrets.widgets import (
    owner_choice,
)

PARTS: dict[EditorPart, str] = {
    "identity": N_("Basics"),
    "abilities": N_("Abilities"),
    "tricks": N_("Tricks"),
    "gear": N_("Gear"),
}


@draws(Editor)
def draw(screen: Editor, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    if card.creation:
        return still_creating(card, screen)
    parts = (
        Option(_(label), Editor(card=card.id, part=part), part == screen.part)
        for part, label in PARTS.items()
    )
    match screen.part:
        case "identity":
            body = _basics(scene, card)
        case "abilities":
            body = ability_steppers(card, screen)
        case "tricks":
            body = _tricks(scene.table, card, screen)
        case "gear":
            body = _gear(card)
    done = CardScreen(card=card.id)
    return Page(
        _("Edit the card"),
        [h.div(".ns-segments.ns-pinned")[chips(_("Parts of the card"), parts)], body],
        name_of(card),
        button(_("Done"), done, "primary"),
        tab="cards",
        back=done,
    )


def _basics(scene: Scene[Table], card: Card) -> Node:
    attributes = [
        stepper(_(name), SetLevel(card.id, key, stats.level(card, key)), "level", ATTRIBUTE_LEVELS)
        for key, name in ATTRIBUTES.items()
    ]
    opening = SetOpeningBalance(card.id, ledger.opening_balance(card))
    hint = _("Unspent XP from a paper card")
    copy = Play(CopyCard(card.id), CardScreen(), toast=True)
    return [
        h.div(".columns")[
            text_line(card, "name"),
            profession_fields(scene.table, card),
            origin_fields(card),
        ],
        section(pgettext("Neuroshima", "Attributes"), h.div(".columns")[attributes]),
        section(_("Specialisation"), specialisation_chips(card)),
        traits(card),
        h.div(".rows")[_trait_effects(card)],
        h.div(".ns-wide")[
            stepper(_("Opening balance"), opening, "xp", XP, step=10, hint=hint, amount=True)
        ],
        owner_choice(scene, card.gm, lambda gm: SetOwner(card.id, gm)),
        h.div(".cluster")[
            button([icon("printer"), _("Print")], Printout(card=card.id)),
            button([icon("copy"), _("Copy the card")], copy),
            delete_button(card),
        ],
    ]


def _trait_effects(card: Card) -> Node:
    origin, profession = TraitForm(card=card.id), TraitForm(card=card.id, trait="profession")
    return [
        row(icon("tag"), _("The origin’s effects"), clauses(card.origin_effects), origin),
        row(
            icon("tag"), _("The profession’s effects"), clauses(card.profession_effects), profession
        ),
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
