"""The card as it is used in play: for reading and rolling."""

from typing import Literal

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.text import shortened
from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import CardScreen, Editor
from ashneon.games.neuroshima.character.entries import xp_label
from ashneon.games.neuroshima.character.link_widgets import belongings, symptoms
from ashneon.games.neuroshima.character.widgets import (
    current,
    danger_note,
    stat_sections,
    trait_texts,
    wounds_label,
)
from ashneon.games.neuroshima.checks.addresses import Tray
from ashneon.games.neuroshima.creation.addresses import Guide, NewCard
from ashneon.games.neuroshima.effects.widgets import effects_to_use, status_list
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.addresses import Experience
from ashneon.games.neuroshima.experience.notes_screen import Recap
from ashneon.games.neuroshima.gear.addresses import GearList
from ashneon.games.neuroshima.gear.descriptions import gambles_label
from ashneon.games.neuroshima.gear.widgets import purse
from ashneon.games.neuroshima.health.addresses import Wounds
from ashneon.games.neuroshima.health.condition_screen import NewCondition
from ashneon.games.neuroshima.model.card import Card, identity
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.tricks.widgets import trick_block
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button
from ashneon.kit.fields import search_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import facts, note, section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip
from ashneon.play.conditions.widgets import condition_button
from ashneon.play.secrets.widgets import (
    gm_badge,
)

_OPENING = 400


@draws(CardScreen)
def draw(asked: CardScreen, scene: Scene[Table]) -> Page:
    card = current(scene, asked.card)
    if card is None:
        return NewCard().draw(scene)
    screen = replace(asked, card=card.id, result=0)
    strip = card_strip(
        scene.table.cards,
        card.id,
        lambda other: CardScreen(card=other),
        icon_button(icon("plus"), _("Add a card"), NewCard()),
    )
    tiles = stat_sections(
        card, Tray(card=card.id), everything=screen.everything, search=screen.search
    )
    if screen.everything:
        body: Node = [strip, search_field(_("Find an ability"), screen, "search"), tiles]
        toggle = button(_("Trained only"), CardScreen(card=card.id))
    else:
        advice = _("No trained abilities yet. Edit the card, or tap an attribute to roll it.")
        hint = None if card.abilities else note(advice)
        body = [
            Recap().opening(scene),
            strip,
            _summary(card),
            danger_note(card),
            symptoms(card),
            status_list(scene.table, card),
            hint,
            tiles,
            _details(card, screen),
            condition_button(NewCondition(card=card.id, source=CardScreen(card=card.id))),
        ]
        toggle = button([icon("search"), _("All abilities")], replace(screen, everything=True))
    if card.creation:
        edit = button(_("Continue creating"), Guide(card=card.id), "primary")
    else:
        edit = button([icon("pencil"), _("Edit")], Editor(card=card.id))
    return Page(_("Cards"), body, actions=[toggle, edit], tab="cards", character=card.id)


def _summary(card: Card) -> Node:
    wounds = [icon("heart-pulse"), wounds_label(card)]
    return h.div(".ns-summary")[
        h.h2[name_of(card)],
        h.p[card.gm and [gm_badge(), " "], identity(card)],
        h.div[
            button(xp_label(ledger.balance(card)), Experience(card=card.id), "quiet"),
            button(
                [icon("backpack"), gambles_label(card.gambles)],
                GearList(card=card.id),
                "quiet",
            ),
            button(wounds, Wounds(card=card.id), "danger" if card.wounds else "quiet"),
        ],
    ]


def _details(card: Card, screen: CardScreen) -> Node:
    traits = trait_texts(card) + [(_("Disease"), card.disease)] * bool(card.disease)
    return [
        effects_to_use(card),
        bool(card.tricks)
        and section(_("Tricks"), [trick_block(card, trick) for trick in card.tricks]),
        traits and section(_("Traits"), facts(traits)),
        section(
            _("Gear"),
            belongings(card),
            card.gear and h.p(".prose")[card.gear],
            purse(card),
        ),
        _long_text(_("Biography"), card.biography, screen, "biography"),
        _long_text(_("Notes"), card.notes, screen, "notes"),
    ]


def _long_text(
    title: str, text: str, screen: CardScreen, field: Literal["biography", "notes"]
) -> Node:
    shown = text if screen.unfolded == field else shortened(text, _OPENING)
    label = [_("Read it all"), h.span(".sr-only")[" ", title]]
    more = shown != text and button(label, replace(screen, unfolded=field))
    return text and section(title, h.p(".prose")[shown], more)
