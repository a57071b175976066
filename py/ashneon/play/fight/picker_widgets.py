"""Choosing who starts a fight, or who joins one."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, Named, at_most, name_of
from ashneon.core.moves import Action, T
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, switch
from ashneon.kit.game import GameScreen
from ashneon.kit.layout import empty, section
from ashneon.kit.markup import Markup, Node

CardList = Annotated[str, at_most(40 * MAX_CARDS)]


class FighterPicker(GameScreen[T], tag=False):
    """With `typing`, the game takes real dice under each chosen card's switch."""

    flipped: CardList = ""
    """The ids, joined by dots, whose switch is not as it was offered."""
    typing: bool = False

    def is_chosen(self, card: str, offered: bool) -> bool:
        return offered != (card in self.flipped.split("."))

    def candidate(self, card: Named, chosen: bool, hint: str, entry: Node) -> Markup:
        flipped = (set(self.flipped.split(".")) - {""}) ^ {card.id}
        choice = switch(
            name_of(card), chosen, replace(self, flipped=".".join(sorted(flipped))), hint
        )
        return h.div(".stack")[choice, entry] if self.typing and chosen else choice

    def buttons(self, roll: Action) -> Node:
        other = _("The app's dice") if self.typing else _("My dice")
        return [
            button(other, replace(self, typing=not self.typing)),
            button(_("Roll initiative"), roll, "primary", key="r"),
        ]


def candidate_lists(
    party: list[Node], enemies: list[Node], add: Action, clear: Action | None
) -> Node:
    """`add` makes enemies, and `clear` deletes them all."""
    delete = (
        clear is not None and bool(enemies) and button(_("Delete all enemies"), clear, "danger")
    )
    buttons = h.div(".cluster")[button([icon("skull"), _("Add enemies")], add), delete]
    return [
        bool(party) and section(_("Party"), h.div(".people")[party]),
        section(_("Enemies"), h.div(".people")[enemies], buttons),
    ]


def no_candidates(has_cards: bool, add_enemies: Action, add_ready_made: Action) -> Markup:
    enemies = button([icon("skull"), _("Add enemies")], add_enemies)
    if has_cards:
        advice = _("Every card on this table is already fighting.")
        return empty(icon("swords"), _("Everyone is in"), advice, enemies)
    advice = _("A fight needs characters or enemies.")
    party = button(_("Take the ready-made characters"), add_ready_made)
    return empty(icon("swords"), _("Nobody here yet"), advice, enemies, party)
