"""Who starts a fight, or joins one, and how it begins."""

from msgspec.structs import replace

from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import equipment, fighters, stats
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.penalties import attribute_now
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.cards import AddReadyMade
from ashneon.games.neuroshima.moves.encounters import StartEncounter
from ashneon.games.neuroshima.moves.enemies import DeleteEnemies
from ashneon.games.neuroshima.moves.initiative import Opening, RollInitiative
from ashneon.games.neuroshima.rules.initiative import ALERTNESS
from ashneon.games.neuroshima.screens.my_dice import roll_buttons
from ashneon.games.neuroshima.screens.widgets.fighters import CONDITIONS, weapon_words
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, switch
from ashneon.kit.encounters import offered_encounters
from ashneon.kit.fighter_picker import FighterPicker, candidate_lists, no_candidates
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import section
from ashneon.kit.markup import Node


class ChooseFighters(FighterPicker[Table], tag="muster"):
    opening: Opening = Opening()

    def draw(self, scene: Scene[Table]) -> Page:
        table, screen = scene.table, replace(self, result=0)
        title = _("Add to the fight") if table.fight else _("Who fights?")
        back = screens.FightScreen() if table.fight else None
        cards = fighters.bystanders(table)
        if not cards:
            party = Play(AddReadyMade(), screens.FightScreen())
            body = no_candidates(bool(table.fight), screens.NewEnemies(), party)
            return Page(title, [self._encounters(table, ()), body], tab="fight", back=back)
        # A new fight is offered to all the living; a running one, to nobody.
        chosen = [
            card.id
            for card in cards
            if self.is_chosen(card.id, not table.fight and fighters.condition(card) != "dead")
        ]
        rows: dict[bool, list[Node]] = {False: [], True: []}
        for card in cards:
            row = screen.candidate(card, card.id in chosen, self._hint(card), None)
            rows[isinstance(card, Enemy)].append(row)
        add = screens.NewEnemies(picker=None if screen == ChooseFighters() else screen)
        clear = None if table.fight else Play(DeleteEnemies(), toast=True)
        lists = [
            self._encounters(table, tuple(card.id for card in table.cards if card.id in chosen)),
            candidate_lists(rows[False], rows[True], add, clear),
            bool(table.enemies) and button(_("Enemies’ stat blocks"), screens.EnemyScreen()),
            screen._how_it_begins(),
        ]
        actions = roll_buttons(RollInitiative(tuple(chosen), self.opening), _("Roll initiative"))
        return Page(title, lists, actions=actions, tab="fight", back=back)

    def _encounters(self, table: Table, party: tuple[str, ...]) -> Node:
        def start(encounter: str) -> Play:
            return Play(StartEncounter(encounter, party, self.opening), screens.FightScreen())

        return offered_encounters(table, screens.Encounters(), start)

    def _hint(self, card: Card) -> str:
        attribute, condition = self.opening.attribute, fighters.condition(card)
        return dotted(
            f"{stats.label(attribute)} {attribute_now(card, attribute)}",
            weapon_words(equipment.in_hand(card.equipment)),
            condition != "unhurt" and _(CONDITIONS[condition]),
        )

    def _how_it_begins(self) -> Node:
        opening = self.opening

        def to(**fields: object) -> ChooseFighters:
            return replace(self, opening=replace(opening, **fields))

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
            bool(opening.surprised)
            and h.div(".ns-segments")[chips(_("The ambushed are"), watches)],
            switch(
                _("A chance meeting"), opening.chance_meeting, by_chance, _("Perception decides")
            ),
        )
