"""The card, for changing."""

from ashneon.core.model import name_of
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen, Editor, Printout
from ashneon.games.cyberpunk.character.moves import (
    TEXT_FIELDS,
    AddWeapon,
    CopyCard,
    DeleteCard,
    EditWeapon,
    RemoveWeapon,
    SetArmour,
    SetLevel,
    SetSide,
    SetText,
    TextField,
)
from ashneon.games.cyberpunk.character.weapon_widgets import weapon_fields
from ashneon.games.cyberpunk.health.moves import SetBoxes
from ashneon.games.cyberpunk.health.widgets import state_controls
from ashneon.games.cyberpunk.model.card import BOXES, LEVELS, Card, Weapon
from ashneon.games.cyberpunk.model.ruleset import RuleSet, Trait
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import Kind
from ashneon.games.cyberpunk.rules.attack import ARMOUR
from ashneon.games.cyberpunk.ruleset.addresses import TraitLists
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, icon
from ashneon.kit.fields import stepper, text_area, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, note, section
from ashneon.kit.markup import Node
from ashneon.play.secrets.widgets import (
    owner_choice,
)


@draws(Editor)
def draw(screen: Editor, scene: Scene[Table]) -> Page:
    table = scene.table
    card = table.card(screen.card)
    done = CardScreen(card=card.id)
    delete = Play(DeleteCard(card.id), CardScreen(), toast=True)
    return Page(
        title=name_of(card),
        context=_("Editing the card"),
        tab="cards",
        back=done,
        body=[
            h.div(".pair")[_text(card, "name"), _text(card, "role")],
            section(_("Attributes"), _levels(card, "attributes", table.attributes)),
            section(
                _("Skills"),
                _levels(card, "skills", table.skills),
                aside=button(_("Change the list"), TraitLists(), "quiet"),
            ),
            section(
                _("Weapons"),
                [
                    _weapon(table.rules, card.id, index, weapon)
                    for index, weapon in enumerate(card.weapons)
                ],
                button([icon("plus"), _("Add a weapon")], AddWeapon(card.id)),
            ),
            section(
                _("Health"),
                stepper(_("Health boxes"), SetBoxes(card.id, card.boxes), "boxes", BOXES)
                if table.rulings.health == "number"
                else note(
                    _("Health boxes: {number}, from Physical Resistance.").format(number=card.boxes)
                ),
                table.rulings.armour != "none"
                and stepper(_("Armour"), SetArmour(card.id, card.armour), "armour", ARMOUR),
                state_controls(card),
            ),
            _text(card, "gear"),
            _text(card, "notes"),
            owner_choice(
                scene,
                card.gm,
                lambda gm: SetSide(card.id, False, gm),
                Option(_("Enemy"), SetSide(card.id, True), card.enemy),
            ),
            h.div(".cluster")[
                button([icon("copy"), _("Copy card")], Play(CopyCard(card.id), Editor())),
                button([icon("printer"), _("Print")], Printout(card=card.id)),
                button([icon("trash-2"), _("Delete card")], delete, "danger"),
            ],
        ],
        actions=[_points_left(table.rulings, card), button(_("Done"), done, "primary")],
    )


def _points_left(rulings: Rulings, card: Card) -> Node:
    """The GM may allow more, so it warns and refuses nothing."""
    if not rulings.budget or card.enemy:
        return None
    left = rulings.budget - rulings.points_spent(card)
    text = (
        _("Points left: {left} of {budget}")
        if left >= 0
        else _("Over the budget of {budget} by {left}")
    )
    return h.div(role="status")[
        note(text.format(left=abs(left), budget=rulings.budget), warning=left < 0)
    ]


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


@cached
def _weapon(rules: RuleSet, card: str, index: int, weapon: Weapon) -> Node:
    edit = EditWeapon(card, index, weapon.name, weapon.skill, weapon.damage, weapon.tie)
    remove = Play(RemoveWeapon(card, index), toast=True)
    return h.div(".panel.stack", role="group", aria_label=weapon.label)[
        weapon_fields(rules, edit, "name", weapon.skill),
        button([icon("trash-2"), _("Remove the weapon")], remove, "danger"),
    ]
