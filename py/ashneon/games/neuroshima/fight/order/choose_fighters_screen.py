"""Who starts a fight, or joins one, and how it begins."""

from msgspec.structs import replace

from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.moves import AddReadyMade
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import (
    ChooseFighters,
    EnemyScreen,
    FightScreen,
    NewEnemies,
)
from ashneon.games.neuroshima.fight.enemies.encounter_moves import StartEncounter
from ashneon.games.neuroshima.fight.enemies.encounters_screen import Encounters
from ashneon.games.neuroshima.fight.enemies.moves import DeleteEnemies
from ashneon.games.neuroshima.fight.order.initiative_moves import RollInitiative
from ashneon.games.neuroshima.fight.real_dice_screen import roll_buttons
from ashneon.games.neuroshima.fight.widgets import CONDITIONS, weapon_words
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.initiative import ALERTNESS
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, switch
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.encounters.widgets import offered_encounters
from ashneon.play.fight.picker_widgets import candidate_lists, no_candidates


@draws(ChooseFighters)
def draw(asked: ChooseFighters, scene: Scene[Table]) -> Page:
    table, screen = scene.table, replace(asked, result=0)
    title = _("Add to the fight") if table.fight else _("Who fights?")
    back = FightScreen() if table.fight else None
    cards = fighters.bystanders(table)
    if not cards:
        party = Play(AddReadyMade(), FightScreen())
        body = no_candidates(bool(table.fight), NewEnemies(), party)
        return Page(title, [_encounters(asked, table, ()), body], tab="fight", back=back)
    # A new fight is offered to all the living; a running one, to nobody.
    chosen = [
        card.id
        for card in cards
        if asked.is_chosen(card.id, not table.fight and fighters.condition(card) != "dead")
    ]
    rows: dict[bool, list[Node]] = {False: [], True: []}
    for card in cards:
        row = screen.candidate(card, card.id in chosen, _hint(asked, card), None)
        rows[isinstance(card, Enemy)].append(row)
    add = NewEnemies(picker=None if screen == ChooseFighters() else screen)
    clear = None if table.fight else Play(DeleteEnemies(), toast=True)
    lists = [
        _encounters(asked, table, tuple(card.id for card in table.cards if card.id in chosen)),
        candidate_lists(rows[False], rows[True], add, clear),
        bool(table.enemies) and button(_("Enemies’ stat blocks"), EnemyScreen()),
        _how_it_begins(screen),
    ]
    actions = roll_buttons(RollInitiative(tuple(chosen), asked.opening), _("Roll initiative"))
    return Page(title, lists, actions=actions, tab="fight", back=back)


def _encounters(screen: ChooseFighters, table: Table, party: tuple[str, ...]) -> Node:
    def start(encounter: str) -> Play:
        return Play(StartEncounter(encounter, party, screen.opening), FightScreen())

    return offered_encounters(table, Encounters(), start)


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
