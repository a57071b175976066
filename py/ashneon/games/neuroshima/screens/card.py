"""The card as it is used in play: for reading and rolling."""

from typing import Literal

from msgspec.structs import replace

from ashneon.core.model import Name, name_of
from ashneon.core.text import plain, shortened
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import ledger
from ashneon.games.neuroshima.model.card import Card, identity
from ashneon.games.neuroshima.model.descriptions import gambles_label
from ashneon.games.neuroshima.model.entries import xp_label
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.cards import TEXT_LABELS
from ashneon.games.neuroshima.screens.widgets.belongings import belongings, symptoms
from ashneon.games.neuroshima.screens.widgets.cards import (
    current,
    danger_note,
    stat_sections,
    wounds_label,
)
from ashneon.games.neuroshima.screens.widgets.gear import purse
from ashneon.games.neuroshima.screens.widgets.tricks import trick_block
from ashneon.kit import tags as h
from ashneon.kit.conditions import condition_button, condition_list
from ashneon.kit.controls import button, icon, icon_button
from ashneon.kit.fields import search_field
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import facts, note, section
from ashneon.kit.markup import Node
from ashneon.kit.roster import card_strip

_OPENING = 400


class CardScreen(GameScreen[Table], tag="card"):
    """Without a `card`, the first one. A long text shows its opening, unless it is `unfolded`."""

    card: str = ""
    everything: bool = False
    search: Name = ""
    unfolded: Literal["", "biography", "notes"] = ""

    def draw(self, scene: Scene[Table]) -> Page:
        card = current(scene, self.card)
        if card is None:
            return screens.NewCard().draw(scene)
        screen = replace(self, card=card.id, result=0)
        strip = card_strip(
            scene.table.cards,
            card.id,
            lambda other: CardScreen(card=other),
            icon_button(icon("plus"), _("Add a card"), screens.NewCard()),
        )
        tiles = stat_sections(
            card, screens.Tray(card=card.id), everything=screen.everything, search=screen.search
        )
        if screen.everything:
            body: Node = [strip, search_field(_("Find an ability"), screen, "search"), tiles]
            toggle = button(_("Trained only"), CardScreen(card=card.id))
        else:
            advice = _("No trained abilities yet. Edit the card, or tap an attribute to roll it.")
            hint = None if card.abilities else note(advice)
            body = [
                strip,
                _summary(card),
                danger_note(card),
                symptoms(card),
                condition_list(card, "percent", scene.table.fight),
                hint,
                tiles,
                _details(card, screen),
                condition_button(
                    screens.NewCondition(card=card.id, source=CardScreen(card=card.id))
                ),
            ]
            toggle = button([icon("search"), _("All abilities")], replace(screen, everything=True))
        if card.creation:
            edit = button(_("Continue creating"), screens.Guide(card=card.id), "primary")
        else:
            edit = button([icon("pencil"), _("Edit")], screens.Editor(card=card.id))
        return Page(_("Cards"), body, actions=[toggle, edit], tab="cards", character=card.id)


def _summary(card: Card) -> Node:
    wounds = [icon("heart-pulse"), wounds_label(card)]
    return h.div(".ns-summary")[
        h.h2[name_of(card)],
        h.p[identity(card)],
        h.div[
            button(xp_label(ledger.balance(card)), screens.Experience(card=card.id), "quiet"),
            button(
                [icon("backpack"), gambles_label(card.gambles)],
                screens.Inventory(card=card.id),
                "quiet",
            ),
            button(wounds, screens.Wounds(card=card.id), "danger" if card.wounds else "quiet"),
        ],
    ]


def _details(card: Card, screen: CardScreen) -> Node:
    traits = [
        (_(TEXT_LABELS[field]), text)
        for field in TEXT_LABELS
        if field in ("origin_trait", "profession_trait", "disease")
        and (text := getattr(card, field))
    ]
    penalties = [(penalty.name, f"{plain(penalty.percent)}%") for penalty in card.penalties]
    return [
        bool(card.tricks)
        and section(_("Tricks"), [trick_block(card, trick) for trick in card.tricks]),
        traits and section(_("Traits"), facts(traits)),
        penalties and section(_("Standing penalties"), facts(penalties)),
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
