"""Who starts a fight, or joins one, and how it begins."""

from functools import partial

from msgspec.structs import replace

from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.moves import AddReadyMade
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import (
    SCREENS,
    ChooseFighters,
    EnemyScreen,
    FightScreen,
)
from ashneon.games.neuroshima.fight.order.moves import RollInitiative, StartEncounter
from ashneon.games.neuroshima.fight.real_dice_screen import roll_buttons
from ashneon.games.neuroshima.fight.widgets import CONDITIONS, weapon_words
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.initiative import ALERTNESS
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, switch
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.fight.picker_screen import candidate, chosen_ids, picker_page


@draws(ChooseFighters)
def draw(asked: ChooseFighters, scene: Scene[Table]) -> Page:
    table, screen = scene.table, replace(asked, result=0)
    roll = RollInitiative(chosen_ids(screen, table), opening=screen.opening)
    blocks = bool(table.enemies) and button(_("Enemies’ stat blocks"), EnemyScreen(unfolded=True))
    return picker_page(
        screen,
        scene,
        SCREENS,
        row=lambda card, chosen: candidate(screen, card, chosen, _hint(screen, card)),
        start=partial(StartEncounter, opening=screen.opening),
        ready_made=Play(AddReadyMade(), FightScreen()),
        below=[blocks, not table.rulings.simple_fights and _how_it_begins(screen)],
        actions=roll_buttons(roll, _("Roll initiative")),
    )


def _hint(screen: ChooseFighters, card: Card) -> str:
    attribute, condition = screen.opening.attribute, fighters.condition(card)
    return dotted(
        f"{stats.label(attribute)} {attribute_now(card, attribute)}",
        weapon_words(queries.in_hand(card.equipment)),
        condition != "unhurt" and _(CONDITIONS[condition]),
    )


def _how_it_begins(screen: ChooseFighters) -> Node:
    opening = screen.opening

    def to(**fields: object) -> ChooseFighters:
        return replace(screen, opening=replace(opening, **fields))

    sides = {"": _("No ambush"), "party": _("On the party"), "enemies": _("On the enemies")}
    ambushes = (
        Option(label, to(surprised=side), side == opening.surprised)
        for side, label in sides.items()
    )
    watches = (
        Option(_(watch.name), to(alertness=key), key == opening.alertness)
        for key, watch in ALERTNESS.items()
    )
    by_chance = to(chance_meeting=not opening.chance_meeting)
    return section(
        _("How it begins"),
        h.div(".ns-segments")[chips(_("Ambush"), ambushes)],
        bool(opening.surprised) and h.div(".ns-segments")[chips(_("The ambushed are"), watches)],
        switch(_("A chance meeting"), opening.chance_meeting, by_chance, _("Perception decides")),
    )
