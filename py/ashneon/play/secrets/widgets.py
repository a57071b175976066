"""Choosing whose a card is, and whether a roll is secret."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from ashneon.core.log import CardAdded
from ashneon.core.model import Named, changed, name_of
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.controls import Option, aria, chips, icon, tap
from ashneon.kit.game import Scene
from ashneon.kit.markup import Node
from ashneon.play.secrets.cast import is_met
from ashneon.play.secrets.model import Character

# Fewer rolls than this only try a new card out.
ROLLS_OF_PLAY = 5
_SEARCHED_RECORDS = 200


def is_gms(card: Named) -> bool:
    """One of the GM's own characters, and not at present an enemy."""
    return getattr(card, "side", "") == "gm"


def marked_name(card: Named) -> Node:
    if not is_gms(card):
        return name_of(card)
    return icon("eye-off"), name_of(card), h.span(".sr-only")[f" ({_('The GM’s own')})"]


def gm_badge() -> Node:
    return h.span(".badge.gms")[icon("eye-off"), _("The GM’s own")]


def starts_as_gms(scene: Scene[Any], asked: bool | None) -> bool:
    """A new card is a player's while the party is being made, and after that the GM's own."""
    if scene.is_player or asked is not None:
        return bool(asked) and not scene.is_player
    if not scene.table.party:
        return False
    if next(card for card in reversed(scene.table.cards) if card.side != "enemy").gm:
        return True
    rolls = 0
    for record in islice(scene.log(), _SEARCHED_RECORDS):
        if isinstance(record.entry, CardAdded) or rolls == ROLLS_OF_PLAY:
            break
        rolls += record.entry.is_roll()
    return rolls == ROLLS_OF_PLAY


def owner_choice(
    scene: Scene[Any], gm: bool, choose: Callable[[bool], Action], enemy: Option | None = None
) -> Node:
    """`enemy` is a third choice, where enemies are cards too."""
    if scene.is_player:
        return None
    hostile = enemy is not None and enemy.chosen
    options = [
        Option(_("A player’s"), choose(False), not (gm or hostile)),
        Option(_("The GM’s own"), choose(True), gm and not hostile),
        *([enemy] if enemy else []),
    ]
    if gm or hostile:
        hint = _("Kept apart from the party, and off the players’ phones.")
    else:
        hint = _("In the party: every player’s phone gets this card.")
    return h.div(".owner")[chips(_("Whose card"), options), h.small(".dim")[hint]]


def has_unmet(scene: Scene[Any], rollers: Iterable[Character | None]) -> bool:
    """Whether the roll is secret whatever the tray says."""
    return any(card and card.secret and not is_met(scene.table, card) for card in rollers)


def secret_toggle(scene: Scene[Any], screen: Screen, *rollers: Character | None) -> Node:
    """For the action bar of a screen that has a field `secret`."""
    if scene.mine or has_unmet(scene, rollers):
        return None
    on, label = screen.rolls_in_secret(), _("Roll in secret")
    toggled = changed(screen, secret=not on, result=0)
    return tap("button square", toggled, aria_pressed=aria(on), aria_label=label, title=label)[
        icon("eye-off")
    ]
