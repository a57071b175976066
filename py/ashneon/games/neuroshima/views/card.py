"""The card as it is used in play: for reading and rolling."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima import ledger, sheet
from ashneon.games.neuroshima.entries import xp_label
from ashneon.games.neuroshima.moves.cards import TEXT_LABELS, AddBlank, AddReadyMade, SetGambles
from ashneon.games.neuroshima.moves.creation import StartCreation
from ashneon.games.neuroshima.ready_made import ready_made
from ashneon.games.neuroshima.screens import Cards, Editor, Experience, Guide, NewCard, Tray, Wounds
from ashneon.games.neuroshima.table import GAMBLES, Card, Table
from ashneon.games.neuroshima.views.parts import (
    current,
    danger_note,
    stat_sections,
    trick_block,
    wounds_label,
)
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button, row
from ashneon.kit.fields import search_field, stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import facts, note, section
from ashneon.kit.markup import Node
from ashneon.kit.roster import ReadyMade, card_strip, newcomers


def new_card_page(scene: Scene[Table], screen: NewCard) -> Page:
    ready = [
        ReadyMade(card.name, sheet.identity(card), AddReadyMade(card.id)) for card in ready_made()
    ]
    hint = _("Origin, attributes, abilities and a trick, by the rules")
    guide = row(icon("signpost"), _("Create step by step"), hint, StartCreation())
    body = newcomers(ready, AddReadyMade(), AddBlank(), guide)
    return Page(_("New card"), body, tab="cards", back=Cards() if scene.table.cards else None)


def card_page(scene: Scene[Table], screen: Cards) -> Page:
    card = current(scene, screen.card)
    if card is None:
        return new_card_page(scene, NewCard())
    screen = replace(screen, card=card.id, result=0)
    strip = card_strip(
        scene.table.cards,
        card.id,
        lambda other: Cards(card=other),
        icon_button(icon("plus"), _("Add a card"), NewCard()),
    )
    stats = stat_sections(
        card,
        Tray(card=card.id),
        everything=screen.everything,
        search=screen.search,
    )
    if screen.everything:
        body: Node = [strip, search_field(_("Find an ability"), screen, "search"), stats]
        toggle = button(_("Trained only"), Cards(card=card.id))
    else:
        advice = _("No trained abilities yet. Edit the card, or tap an attribute to roll it.")
        hint = None if card.abilities else note(advice)
        body = [strip, _plate(card), danger_note(card), hint, stats, _belongings(card)]
        toggle = button([icon("search"), _("All abilities")], replace(screen, everything=True))
    if card.creation:
        edit = button(_("Continue creating"), Guide(card=card.id), "primary")
    else:
        edit = button([icon("pencil"), _("Edit")], Editor(card=card.id))
    return Page(_("Cards"), body, actions=[toggle, edit], tab="cards")


def _plate(card: Card) -> Node:
    gambles = ngettext("{count} gamble", "{count} gambles", card.gambles)
    wounds = [icon("heart-pulse"), wounds_label(card)]
    return h.div(".ns-plate")[
        h.h2[name_of(card)],
        h.p[sheet.identity(card)],
        h.div[
            button(xp_label(ledger.balance(card)), Experience(card=card.id), "quiet"),
            button(gambles.format(count=card.gambles), Editor(card=card.id, part="gear"), "quiet"),
            button(wounds, Wounds(card=card.id), "danger" if card.wounds else "quiet"),
        ],
    ]


def _belongings(card: Card) -> Node:
    traits = [
        (_(TEXT_LABELS[field]), text)
        for field in TEXT_LABELS
        if field in ("origin_trait", "profession_trait", "disease")
        and (text := getattr(card, field))
    ]
    penalties = [(penalty.name, f"{penalty.percent}%") for penalty in card.penalties]
    purse = stepper(_("Gambles"), SetGambles(card.id, card.gambles), "gambles", GAMBLES)
    return [
        bool(card.tricks)
        and section(_("Tricks"), [trick_block(card, trick) for trick in card.tricks]),
        traits and section(_("Traits"), facts(traits)),
        penalties and section(_("Standing penalties"), facts(penalties)),
        section(_("Gear"), card.gear and h.p(".prose")[card.gear], h.div(".ns-wide")[purse]),
        card.notes and section(_("Notes"), h.p(".prose")[card.notes]),
    ]
