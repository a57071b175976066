"""Pieces of a card's gear that several screens draw."""

from collections.abc import Sequence

from ashneon.core.model import name_of
from ashneon.core.text import dotted
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character.moves import SetGambles
from ashneon.games.neuroshima.gear import descriptions
from ashneon.games.neuroshima.gear.trade_moves import Acquire
from ashneon.games.neuroshima.model.card import GAMBLES, Card
from ashneon.games.neuroshima.model.gear import Ammo, ArmourPiece, Gear, Item, Melee, Ranged
from ashneon.games.neuroshima.rules.gear import Load
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button, icon
from ashneon.kit.fields import stepper
from ashneon.kit.markup import Node

KINDS: dict[type[Gear], str] = {
    Item: N_("Item"),
    Ranged: N_("Ranged weapon"),
    Melee: N_("Melee weapon"),
    ArmourPiece: N_("Armour"),
    Ammo: N_("Ammunition"),
}
GROUPS: tuple[tuple[str, tuple[type[Gear], ...]], ...] = (
    (N_("Weapons"), (Ranged, Melee)),
    (N_("Ammunition"), (Ammo,)),
    (N_("Armour"), (ArmourPiece,)),
    (N_("Items and supplies"), (Item,)),
)


def grouped(things: Sequence[Gear]) -> list[tuple[str, list[Gear]]]:
    """The groups that have something, under their titles."""
    groups = (
        (_(title), [each for each in things if type(each) in kinds]) for title, kinds in GROUPS
    )
    return [(title, found) for title, found in groups if found]


def picture(gear: Gear) -> Node:
    match gear:
        case Ranged():
            return icon("crosshair")
        case Melee():
            return icon("axe")
        case ArmourPiece():
            return icon("shield")
        case Ammo():
            return icon("tally-4")
    return icon("utensils") if gear.daily else icon("package")


def in_brief(gear: Gear) -> str:
    """The figures that tell it from its like."""
    figures = descriptions.figures(gear)
    return dotted(*(figures[:3] if isinstance(gear, Ranged | Melee) else figures))


def purse(card: Card) -> Node:
    move = SetGambles(card.id, card.gambles)
    field = stepper(_("Gambles"), move, "gambles", GAMBLES, amount=True)
    return not card.creation and h.div(".ns-wide")[field]


def load_label(load: Load) -> str:
    # Rounded up, so that a load which is over never reads as just within.
    carried, free = descriptions.kilograms(-(-load.grams // 100) * 100), load.free
    words = _("{carried} carried, {free} without penalty")
    return words.format(carried=carried, free=descriptions.kilograms(free))


def with_purse(card: Card) -> str:
    return f"{name_of(card)} · {descriptions.gambles_label(card.gambles)}"


def acquiring(card: Card, gear: Gear, count: int, then: Screen) -> Node:
    """The buttons that put a new thing on the card. In creation it has to be bought."""
    add, buy = (Play(Acquire(card.id, gear, count, paid), then, True) for paid in (False, True))
    total = _("Buy for {total}").format(total=descriptions.gambles_label(gear.price * count))
    if card.creation:
        return button(total, buy, "primary")
    if not gear.price:
        return button(_("Add it"), add, "primary")
    return [button(_("Add for free"), add), button(total, buy, "primary")]
