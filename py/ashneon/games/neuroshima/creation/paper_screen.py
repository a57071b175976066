"""Copying a paper card in: one screen, in the sheet's order."""

from typing import Literal

from msgspec.structs import replace

from ashneon.core.model import LINE_LENGTH, find, lookup, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import CardScreen, Editor
from ashneon.games.neuroshima.character.edits import unwritten_card
from ashneon.games.neuroshima.character.identity_widgets import (
    origin_fields,
    profession_fields,
    specialisation_chips,
)
from ashneon.games.neuroshima.character.moves import TEXT_LABELS, SetGambles, SetLevel, SetText
from ashneon.games.neuroshima.character.widgets import text_line
from ashneon.games.neuroshima.creation.addresses import Paper
from ashneon.games.neuroshima.creation.paper_moves import CopyAbilities, CopyTrick
from ashneon.games.neuroshima.creation.widgets import still_creating
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.moves import SetOpeningBalance
from ashneon.games.neuroshima.gear.addresses import Shop
from ashneon.games.neuroshima.health.addresses import Diseases
from ashneon.games.neuroshima.model.card import GAMBLES, XP, Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.reputation.addresses import Reputation
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, KNOWLEDGE, PACKS, Attribute
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS, ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.tricks.moves import RemoveTrick
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, icon_button, switch
from ashneon.kit.fields import Choice, number_cell, run, select, text_area, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, note, section
from ashneon.kit.markup import Node

_ONE_DIGIT = 9


@draws(Paper)
def draw(asked: Paper, scene: Scene[Table]) -> Page:
    unwritten = asked.new and not lookup(scene.table.cards, asked.card)
    card = (
        unwritten_card(asked.card, asked.gm) if unwritten else find(scene.table.cards, asked.card)
    )
    if card.creation:
        return still_creating(card, Editor(card=card.id))
    screen = replace(asked, result=0)
    high = switch(
        _("Abilities above 9"),
        asked.high,
        replace(screen, high=not asked.high),
        _("Wait for a second digit"),
    )
    body = run(
        h.div(".columns")[
            text_line(card, "name"), profession_fields(scene.table, card), origin_fields(card)
        ],
        h.div(".ns-segments")[specialisation_chips(card)],
        [text_line(card, field) for field in ("origin_trait", "profession_trait", "disease")],
        note(_("Tap a line and type its level: the next line opens by itself. A 0 skips one.")),
        high,
        [_column(card, attribute, asked.high) for attribute in ATTRIBUTES],
        _amounts(card),
        section(_("Own abilities"), _own_abilities(card, screen)),
        section(_("Tricks"), _tricks(card)),
        [
            text_area(_(TEXT_LABELS[field]), SetText(card.id, field, getattr(card, field)), "text")
            for field in ("gear", "biography", "notes")
        ],
        not unwritten and section(_("On screens of their own"), _further(card)),
    )
    done = CardScreen(card="" if unwritten else card.id)
    actions = button(_("Done"), done, "primary")
    return Page(_("Copy from paper"), body, name_of(card), actions, tab="cards", back=done)


def _column(card: Card, attribute: Attribute, high: bool) -> Node:
    packs = [pack for pack in PACKS if pack.attribute == attribute]
    own = (each for each in card.own_abilities if each.attribute == attribute)
    groups = [(pack.label, stats.in_pack(card, pack)) for pack in packs]
    groups.append((_("Own abilities"), [each.name for each in own if not each.knowledge]))
    move = SetLevel(card.id, attribute, stats.level(card, attribute))
    return h.section(".ns-paper")[
        number_cell(
            stats.label(attribute), move, "level", ATTRIBUTE_LEVELS, usual=ATTRIBUTE_LEVELS.high
        ),
        [
            _pack(card.id, title, tuple((each, stats.level(card, each)) for each in names), high)
            for title, names in groups
            if names
        ],
        KNOWLEDGE in packs and _abilities_line(card, KNOWLEDGE.label, "knowledge"),
    ]


@cached
def _pack(card: str, title: str, levels: tuple[tuple[str, int], ...], high: bool) -> Node:
    usual = ABILITY_LEVELS.high if high else _ONE_DIGIT
    cells = [
        number_cell(
            stats.label(stat), SetLevel(card, stat, level), "level", ABILITY_LEVELS, usual=usual
        )
        for stat, level in levels
    ]
    return h.div[h.h3[title], cells]


def _abilities_line(card: Card, label: str, under: Attribute | Literal["knowledge"]) -> Node:
    move, example = CopyAbilities(card.id, under), _("History 2, Chess 1")
    return text_field(
        label, Play(move, toast=True), "move.text", limit=LINE_LENGTH, example=example
    )


def _own_abilities(card: Card, screen: Paper) -> Node:
    homes = (Choice(attribute, _(name)) for attribute, name in ATTRIBUTES.items())
    return h.div(".columns")[
        select(_("It belongs to"), screen, "under", homes),
        _abilities_line(card, _("Names and levels"), screen.under),
    ]


def _amounts(card: Card) -> Node:
    opening = SetOpeningBalance(card.id, ledger.opening_balance(card))
    return h.div(".ns-amounts.columns")[
        number_cell(_("Unspent XP"), opening, "xp", XP, usual=XP.high),
        number_cell(
            _("Gambles"), SetGambles(card.id, card.gambles), "gambles", GAMBLES, usual=GAMBLES.high
        ),
    ]


def _tricks(card: Card) -> Node:
    rows = [
        h.li[
            h.span[trick.name],
            icon_button(
                icon("x"),
                _("Remove {name}").format(name=trick.name),
                Play(RemoveTrick(card.id, trick.id), toast=True),
            ),
        ]
        for trick in card.tricks
    ]
    return [
        text_field(_("Trick’s name"), CopyTrick(card.id), "name"),
        rows and h.ul(".ns-lines")[rows],
    ]


def _further(card: Card) -> Node:
    return h.div(".cluster")[
        button([icon("backpack"), _("Weapons and armour")], Shop(card=card.id)),
        button([icon("pill"), _("Stages of a disease")], Diseases(card=card.id)),
        button([icon("star"), _("Reputation")], Reputation(card=card.id)),
    ]
