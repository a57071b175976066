"""Pieces of a card that several screens draw."""

from msgspec.structs import replace

from ashneon.core.model import find, lookup
from ashneon.core.text import dotted
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.character.moves import TEXT_LABELS, DeleteCard, SetText, TextField
from ashneon.games.neuroshima.checks.addresses import Group, Side
from ashneon.games.neuroshima.checks.penalties import level_now
from ashneon.games.neuroshima.creation.addresses import NewCard
from ashneon.games.neuroshima.effects.sentences import clauses
from ashneon.games.neuroshima.effects.sources import ready_effects
from ashneon.games.neuroshima.health.wounds import mortal_danger, total_penalty
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, tile
from ashneon.kit.fields import text_area, text_field
from ashneon.kit.game import Scene
from ashneon.kit.layout import cached, empty, note, section
from ashneon.kit.markup import Node


def current(scene: Scene[Table], card: str = "") -> Card | None:
    """The card named, or else the one last looked at, or else the first."""
    cards = scene.table.cards
    if card:
        return find(cards, card)
    return lookup(cards, scene.card) or next(iter(scene.table.party or cards), None)


def no_cards(picture: Node, advice: str) -> Node:
    return empty(picture, _("No cards yet"), advice, button(_("Add a card"), NewCard()))


def wounds_label(card: Card) -> str:
    if not card.wounds:
        return _("No wounds")
    count = len(card.wounds)
    text = ngettext("{count} wound, {percent}%", "{count} wounds, {percent}%", count)
    return text.format(count=count, percent=total_penalty(card))


def danger_note(card: Card) -> Node:
    warning = {
        "none": "",
        "dying": _("These wounds weigh as a critical one: death, without first aid at once."),
        "dead": _("These wounds weigh as two critical ones: death outright. The GM decides."),
    }[mortal_danger(card)]
    return warning and note(warning, warning=True)


def no_match() -> Node:
    return note(_("No ability matches that search."))


def stat_sections(card: Card, to: "Side | Group", *, everything: bool, search: str = "") -> Node:
    """Each attribute over its abilities. A tap leads `to` that screen, with the stat filled in."""
    sections, ready = [], ready_effects(card)
    shown = {*card.abilities, *(each.effect.on for each in ready if each.effect.kind == "levels")}
    for attribute in ATTRIBUTES:
        under = stats.abilities(card, attribute)
        abilities = [each for each in under if each in shown]
        if everything:
            abilities += [each for each in under if each not in shown]
        if search:
            abilities = [each for each in abilities if stats.answers(card, each, search)]
            if not abilities:
                continue
        levels = (
            (stat, level_now(card, stat, ready) if isinstance(to, Side) else None)
            for stat in (attribute, *abilities)
        )
        sections.append(_stat_section(tuple(levels), to))
    return h.div(".ns-stats")[sections] if sections else no_match()


@cached
def _stat_section(levels: tuple[tuple[str, int | None], ...], to: "Side | Group") -> Node:
    """The first of the `levels` is the attribute's."""
    attribute, *abilities = (
        tile(stats.label(stat), h.i["0"] if level == 0 else level, replace(to, stat=stat))
        for stat, level in levels
    )
    return h.section[h.h2[attribute], abilities and h.div(".tiles")[abilities]]


def text_line(card: Card, field: TextField) -> Node:
    return text_field(_(TEXT_LABELS[field]), SetText(card.id, field, getattr(card, field)), "text")


def trait_texts(card: Card) -> list[tuple[str, str]]:
    texts: dict[TextField, str] = {
        "origin_trait": dotted(card.origin_trait, clauses(card.origin_effects)),
        "profession_trait": dotted(card.profession_trait, clauses(card.profession_effects)),
    }
    return [(_(TEXT_LABELS[field]), text) for field, text in texts.items() if text]


def traits(card: Card) -> Node:
    names: tuple[TextField, ...] = ("origin_trait", "profession_trait", "disease")
    fields = [
        text_area(_(TEXT_LABELS[name]), SetText(card.id, name, getattr(card, name)), "text")
        for name in names
    ]
    return section(_("Traits"), h.div(".stack.ns-traits")[fields])


def delete_button(card: Card) -> Node:
    delete = Play(DeleteCard(card.id), CardScreen(), toast=True)
    return button([icon("trash-2"), _("Delete the card")], delete, "danger")
