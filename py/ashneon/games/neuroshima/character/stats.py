"""A card's attributes and abilities, by name."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.refusal import Gone
from ashneon.core.span import Span
from ashneon.core.text import matches
from ashneon.core.words import _
from ashneon.games.neuroshima.model.card import Card, OwnAbility
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, KNOWLEDGE, PACK_OF, Attribute, Pack
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS, ATTRIBUTE_LEVELS

_POSITIONS: dict[str, int] = {attribute: place for place, attribute in enumerate(ATTRIBUTES)}
_ATTRIBUTE_OF: dict[str, Attribute] = {attribute: attribute for attribute in ATTRIBUTES} | {
    ability: pack.attribute for ability, pack in PACK_OF.items()
}
NAMES: dict[str, str] = {str(key): name for key, name in ATTRIBUTES.items()} | {
    ability: pack.abilities[ability] for ability, pack in PACK_OF.items()
}


def label(stat: str) -> str:
    return _(NAMES[stat]) if stat in NAMES else stat


def has(card: Card, stat: str) -> bool:
    return stat in NAMES or any(own.name == stat for own in card.own_abilities)


def own_ability(card: Card, stat: str) -> OwnAbility:
    for own in card.own_abilities:
        if own.name == stat:
            return own
    reason = _("{name} has no ability called “{ability}”.")
    raise Gone("no_such_ability", reason.format(name=name_of(card), ability=stat))


def attribute_of(card: Card, stat: str) -> Attribute:
    return _ATTRIBUTE_OF.get(stat) or own_ability(card, stat).attribute


def pack_of(card: Card, ability: str) -> Pack | None:
    if ability in PACK_OF:
        return PACK_OF[ability]
    return KNOWLEDGE if own_ability(card, ability).knowledge else None


def answers(card: Card, ability: str, search: str) -> bool:
    """A search finds an ability by its own name, its pack's or its attribute's."""
    pack = pack_of(card, ability)
    names = (label(ability), pack.label if pack else "", label(attribute_of(card, ability)))
    return matches(search, " ".join(names))


def is_specialist(card: Card, ability: str) -> bool:
    pack = pack_of(card, ability)
    return pack is not None and card.specialisation in pack.specialisations


def abilities(card: Card, attribute: Attribute) -> list[str]:
    """All that sit under the attribute, trained or not: the rules' own, then the player's."""
    listed = [ability for ability, pack in PACK_OF.items() if pack.attribute == attribute]
    return listed + [own.name for own in card.own_abilities if own.attribute == attribute]


def trained(card: Card, attribute: Attribute) -> list[str]:
    return [ability for ability in abilities(card, attribute) if ability in card.abilities]


def in_pack(card: Card, pack: Pack) -> list[str]:
    if pack is KNOWLEDGE:
        return [own.name for own in card.own_abilities if own.knowledge]
    return list(pack.abilities)


def level(card: Card, stat: str) -> int:
    if stat in _POSITIONS:
        return card.attributes[_POSITIONS[stat]]
    return card.abilities.get(stat, 0)


def levels_of(stat: str) -> Span:
    return ATTRIBUTE_LEVELS if stat in ATTRIBUTES else ABILITY_LEVELS


def with_level(card: Card, stat: str, new: int) -> Card:
    attribute_of(card, stat)  # refuses a stat that the card lacks
    levels_of(stat).check(label(stat), new)
    if stat in _POSITIONS:
        levels = (new if key == stat else level(card, key) for key in ATTRIBUTES)
        return replace(card, attributes=tuple(levels))
    changed = card.abilities | {stat: new}
    return replace(card, abilities={key: value for key, value in changed.items() if value})
