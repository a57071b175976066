"""Where a card stands in guided creation: the points it has left, and what is still wrong."""

from typing import Literal

from ashneon.core.refusal import Gone, Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.model.card import Card, Creation
from ashneon.games.neuroshima.rules import creation as rules
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, PACKS, Attribute, Pack
from ashneon.games.neuroshima.tricks.requirements import requirement_obstacle

Step = Literal["origin", "attributes", "specialisation", "abilities", "trick"]


def progress(card: Card) -> Creation:
    if card.creation is None:
        raise Gone("already_created", _("This character is already finished."))
    return card.creation


def check_finished(card: Card) -> None:
    """Free edits wait for the end of creation, whose limits they would get round."""
    if card.creation:
        reason = _("This character is still being created. Finish it, or skip the guide, first.")
        raise Refusal("still_created", reason)


def bonus(card: Card, attribute: Attribute) -> int:
    return rules.ORIGIN_BONUS if progress(card).bonus == attribute else 0


def base(card: Card, attribute: Attribute) -> int:
    """The attribute as rolled or bought, before the origin's bonus."""
    return stats.level(card, attribute) - bonus(card, attribute)


def attribute_points(card: Card) -> int:
    return rules.ATTRIBUTE_POINTS - sum(base(card, attribute) for attribute in ATTRIBUTES)


def ability_points(card: Card) -> rules.Budgets:
    groups: list[tuple[Pack | None, list[str]]] = [
        (pack, stats.in_pack(card, pack)) for pack in PACKS
    ]
    groups.append((None, [own.name for own in card.own_abilities if not own.knowledge]))
    levels = [(pack, [stats.level(card, each) for each in names]) for pack, names in groups]
    return rules.budgets(card.specialisation, levels)


def leftovers(card: Card) -> list[str]:
    """What finishing now would give up. An overspent card has nothing to spare."""
    if overspent(card):
        return []
    attributes = 0 if progress(card).rolls else attribute_points(card)
    abilities = sum(ability_points(card))
    found = (
        attributes > 0 and _("Attribute points not spent: {points}.").format(points=attributes),
        abilities > 0 and _("Ability points not spent: {points}.").format(points=abilities),
        not card.tricks and _("The free trick is not taken."),
    )
    return [each for each in found if each]


def overspent(card: Card) -> dict[Step, str]:
    found: dict[Step, str] = {}
    if not progress(card).rolls and (left := attribute_points(card)) < 0:
        found["attributes"] = _("The attributes are over budget by {points}.").format(points=-left)
    if (budgets := ability_points(card)).free < 0:
        over = _("The abilities are over budget by {points}.").format(points=-budgets.free)
        found["abilities"] = with_specialist_points(over, budgets)
    return found


def with_specialist_points(shortfall: str, left: rules.Budgets) -> str:
    """A shortfall beside points that are still left needs its reason."""
    why = _("Specialisation points pay only for the specialisation’s packs.")
    return f"{shortfall} {why}" if left.specialist else shortfall


def faults(card: Card) -> dict[Step, str]:
    """What keeps the card from being finished, by the step that can mend it."""
    found: dict[Step, str] = {}
    if not card.origin or progress(card).bonus is None:
        found["origin"] = _("Choose an origin and the attribute it raises.")
    if card.specialisation is None:
        found["specialisation"] = _("Choose a specialisation.")
    found |= overspent(card)
    for trick in card.tricks:
        if obstacle := requirement_obstacle(card, trick):
            found["trick"] = f"{trick.name}. {obstacle}"
    return found
