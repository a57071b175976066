"""The card, for changing."""

from ashneon.core.model import LINE_LENGTH
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.card import BOXES, LEVELS, WEAPON_DAMAGE, Card, Weapon
from ashneon.games.cyberpunk.moves.cards import (
    TEXT_FIELDS,
    WEAPON_FIELDS,
    AddWeapon,
    CopyCard,
    DeleteCard,
    EditWeapon,
    RemoveWeapon,
    SetLevel,
    SetSide,
    SetText,
    TextField,
)
from ashneon.games.cyberpunk.moves.health import SetBoxes
from ashneon.games.cyberpunk.screens import Editor, Lists, Paper, Sheet
from ashneon.games.cyberpunk.table import Table, Trait
from ashneon.games.cyberpunk.traits import Kind
from ashneon.games.cyberpunk.views.health import state_controls
from ashneon.games.cyberpunk.views.parts import weapon_skills
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, switch
from ashneon.kit.fields import select, stepper, text_area, text_field
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Node


def editor_page(scene: Scene[Table], screen: Editor) -> Page:
    table = scene.table
    card = table.card(screen.card)
    done = Sheet(card=card.id)
    return Page(
        title=card.label,
        context=_("Editing the card"),
        tab="cards",
        back=done,
        body=[
            h.div(".pair")[_text(card, "name"), _text(card, "role")],
            section(_("Attributes"), _levels(card, "attributes", table.attributes)),
            section(
                _("Skills"),
                _levels(card, "skills", table.skills),
                aside=button(_("Change the list"), Lists(), "quiet"),
            ),
            section(
                _("Weapons"),
                [_weapon(card.id, index, weapon) for index, weapon in enumerate(card.weapons)],
                button([icon("plus"), _("Add a weapon")], AddWeapon(card.id)),
            ),
            section(
                _("Health"),
                stepper(_("Health boxes"), SetBoxes(card.id, card.boxes), "boxes", BOXES),
                state_controls(card),
            ),
            _text(card, "gear"),
            _text(card, "notes"),
            switch(
                _("Enemy"),
                card.enemy,
                SetSide(card.id, not card.enemy),
                _("Players see its health only as a word"),
            ),
            h.div(".cluster")[
                button([icon("copy"), _("Copy card")], CopyCard(card.id)),
                button([icon("printer"), _("Print")], Paper(card=card.id)),
                button([icon("trash-2"), _("Delete card")], DeleteCard(card.id), "danger"),
            ],
        ],
        actions=button(_("Done"), done, "primary"),
    )


def _text(card: Card, field: TextField) -> Node:
    box = text_field if field in ("name", "role") else text_area
    return box(_(TEXT_FIELDS[field]), SetText(card.id, field, getattr(card, field)), "text")


def _levels(card: Card, kind: Kind, traits: tuple[Trait, ...]) -> Node:
    levels, lowest = card.levels(kind), LEVELS[kind].low
    return h.div(".columns")[
        [_level(card.id, kind, trait, levels.get(trait.key, lowest)) for trait in traits]
    ]


@cached
def _level(card: str, kind: Kind, trait: Trait, level: int) -> Node:
    return stepper(trait.label, SetLevel(card, kind, trait.key, level), "level", LEVELS[kind])


def weapon_fields(action: Action, name_field: str) -> Node:
    labels = {field: _(label) for field, label in WEAPON_FIELDS.items()}
    return [
        h.div(".pair")[
            text_field(labels["name"], action, name_field),
            select(labels["skill"], action, "skill", weapon_skills()),
        ],
        stepper(labels["damage"], action, "damage", WEAPON_DAMAGE),
        text_field(labels["tie"], action, "tie", limit=LINE_LENGTH, example=_("None")),
    ]


@cached
def _weapon(card: str, index: int, weapon: Weapon) -> Node:
    edit = EditWeapon(card, index, weapon.name, weapon.skill, weapon.damage, weapon.tie)
    return h.div(".panel.stack", role="group", aria_label=weapon.label)[
        weapon_fields(edit, "name"),
        button([icon("trash-2"), _("Remove the weapon")], RemoveWeapon(card, index), "danger"),
    ]
