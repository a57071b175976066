"""A card as it is read from another program, with all that has no place on it."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ashneon.core.model import NAME_LENGTH, TEXT_LENGTH, Item, changed, derived_id
from ashneon.core.outside_json import Imported
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.model import card as limits
from ashneon.games.neuroshima.model.card import Award, Card, OwnAbility, Status, Trick, Wound
from ashneon.games.neuroshima.model.disease import MAX_DISEASES, Disease
from ashneon.games.neuroshima.model.gear import MAX_GEAR, Gear, Ranged
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.games.neuroshima.rules.reputation import REPUTATIONS
from ashneon.games.neuroshima.rules.wounds import Grade, Place


class Draft:
    """Ids are derived from the file, so reading it again gives the very same card."""

    def __init__(self, program: str) -> None:
        self.program = program
        self.card = Card("")
        self._set_aside: list[str] = []
        self._assumed: list[str] = []
        self._attributes: set[str] = set()

    def set(self, **fields: object) -> None:
        self.card = replace(self.card, **fields)

    def set_aside(self, label: str, words: object) -> None:
        """For the notes."""
        if words:
            self._set_aside.append(f"{label}: {words}" if label else str(words))

    def assume(self, what: str) -> None:
        if what not in self._assumed:
            self._assumed.append(what)

    def number(self, label: str, value: int, span: Span) -> int:
        if span.clamp(value) != value:
            words = _("{value} in the file, {kept} on the card")
            self.set_aside(label, words.format(value=value, kept=span.clamp(value)))
        return span.clamp(value)

    def name(self, text: str) -> str:
        text = " ".join(text.split())
        if len(text) > NAME_LENGTH:
            self.set_aside(_("Name in full"), text)
        return text[:NAME_LENGTH]

    def text(self, label: str, *parts: str, between: str = "\n") -> str:
        text = between.join(filter(None, parts))
        if len(text) <= TEXT_LENGTH:
            return text
        space = text.rfind(" ", 1, TEXT_LENGTH + 1)
        end = space if space > 0 else TEXT_LENGTH
        self.set_aside(_("{label}, continued").format(label=label), text[end:].lstrip())
        return text[:end]

    def identity(self, name: str, origin: str, profession: str, specialisation: str) -> None:
        self.set(
            name=self.name(name),
            origin=spellings.origin(origin) or self.name(origin),
            profession=self.name(profession),
            specialisation=spellings.specialisation(specialisation),
        )
        if self.card.specialisation is None:
            self.set_aside(_("Specialisation"), specialisation)

    def level(self, stat: str, level: int) -> None:
        """Of two levels for one ability, the higher stands."""
        level = self.number(stats.label(stat), level, stats.levels_of(stat))
        if stat in ATTRIBUTES:
            self._attributes.add(stat)
        elif had := stats.level(self.card, stat):
            level, lower = max(level, had), min(level, had)
            self.set_aside(_("{name}, a second time").format(name=stats.label(stat)), lower)
        self.card = stats.with_level(self.card, stat, level)

    def stat(self, name: str) -> str | None:
        """One of the rules', or an ability of the player's own that has been read."""
        wanted = " ".join(name.split())[:NAME_LENGTH].casefold()
        own = (each.name for each in self.card.own_abilities if each.name.casefold() == wanted)
        return spellings.stat(name) or next(own, None)

    def ability(self, name: str, level: int, under: Attribute | None, *, knowledge: bool) -> None:
        """One that the rules do not know becomes the player's own."""
        stat, own = self.stat(name), self.card.own_abilities
        if stat is None and name and len(own) < limits.MAX_OWN_ABILITIES:
            stat = self.name(name)
            if under is None:
                self.assume(
                    _("{name} has no attribute, and is under Cleverness.").format(name=stat)
                )
            self.set(own_abilities=(*own, OwnAbility(stat, under or "cleverness", knowledge)))
        if stat is None or stat in ATTRIBUTES:
            self.set_aside(name or _("Ability"), level)
        else:
            self.level(stat, level)

    def experience(self, earned: int, spent: int) -> None:
        balance = self.number(_("Opening balance"), earned - spent, limits.XP)
        self.set(ledger=(Award(derived_id([0]), 0, balance),) if balance else ())
        if spent:
            words = _("{earned} XP earned, {spent} spent").format(earned=earned, spent=spent)
            self.set_aside(_("Experience"), words)

    def reputation(self, name: str, points: int) -> None:
        region = spellings.region(name)
        if region is None or region in self.card.reputation:
            self.set_aside(f"{_('Reputation')} · {name}", points)
        elif points := self.number(name, points, REPUTATIONS):
            self.set(reputation=self.card.reputation | {region: points})

    def trick(
        self,
        name: str,
        effect: str,
        requires: Sequence[dict[str, int]] = (),
        effects: Sequence[Effect] = (),
    ) -> bool:
        """Whether it found a place on the card."""
        trick = Trick(
            self.name(name), self.text(name, effect), tuple(requires), effects=tuple(effects)
        )
        tricks = self.card.tricks
        taken = any(each.name == trick.name for each in tricks)
        if taken or not name or len(tricks) == limits.MAX_CARD_TRICKS:
            self.set_aside(_("Trick"), dotted(name, trick.effect))
            return False
        self.set(tricks=(*tricks, trick))
        return True

    def status(self, name: str, effects: Sequence[Effect]) -> bool:
        """Whether there was room for it."""
        room = len(self.card.penalties) < limits.MAX_PENALTIES
        if room:
            status = Status("", self.name(name) or _("Effect"), effects=tuple(effects))
            self.set(penalties=self._with(self.card.penalties, status, [name]))
        return room

    def medicine(self, text: str) -> tuple[str, str]:
        """Its name, and words for the disease's description: a sentence can name no item."""
        if spellings.is_sentence(text):
            return _("Medicine"), f"{_('Medicine')}: {text}"
        return self.name(text), ""

    def wound(
        self, grade: Grade, place: Place, penalty: int, *, bruise: bool = False, treated: int = 0
    ) -> None:
        label = wound_label(grade, place, bruise)
        if not penalty or len(self.card.wounds) == limits.MAX_WOUNDS:
            self.set_aside(label, f"{penalty}%")
            return
        # Some players write a penalty with a minus.
        penalty = self.number(label, abs(penalty), limits.WOUND_PENALTIES)
        wound = Wound("", grade, place, penalty, treated, bruise=bruise)
        self.set(wounds=self._with(self.card.wounds, wound, [grade, place]))

    def gear(self, gear: Gear) -> None:
        gear = replace(gear, name=gear.name or _("Unnamed"))
        # With no capacity it would fire without rounds.
        if isinstance(gear, Ranged) and gear.calibre and not gear.capacity:
            gear = replace(gear, capacity=max(1, gear.loaded))
            words = _("{name} has no capacity, and gets {number}.")
            self.assume(words.format(name=gear.name, number=gear.capacity))
        if len(self.card.equipment) == MAX_GEAR:
            self.set_aside(_("Gear"), f"{gear.name} ×{gear.count} {gear.note}".strip())
        else:
            self.set(equipment=self._with(self.card.equipment, gear, gear.name))

    def disease(self, disease: Disease) -> None:
        if len(self.card.diseases) == MAX_DISEASES:
            self.set_aside(_("Disease"), f"{disease.name} {disease.note}".strip())
        else:
            self.set(diseases=self._with(self.card.diseases, disease, disease.name))

    def _with(self, items: tuple[Item, ...], item: Item, like: object) -> tuple[Item, ...]:
        card = self.card
        kinds = card.equipment, card.diseases, card.wounds, card.penalties
        taken = {each.id for kind in kinds for each in kind}
        return (*items, changed(item, id=derived_id(like, taken)))

    def finished(self, notes: str) -> Imported[Card]:
        """A later export of the same character gets the same id, and so meets the first."""
        for attribute in (each for each in ATTRIBUTES if each not in self._attributes):
            words = _("The file has no {attribute}, so it is {level}.")
            level = stats.level(self.card, attribute)
            self.assume(words.format(attribute=stats.label(attribute), level=level))
        heading = _("From {program}:").format(program=self.program)
        added = "\n".join([heading, *self._set_aside]) if self._set_aside else ""
        notes = "\n\n".join(filter(None, (notes, added)))
        if len(notes) > limits.NOTES_LENGTH:
            words = _("This file would need {count} characters of notes, and a card holds {limit}.")
            raise Refusal("too_long", words.format(count=len(notes), limit=limits.NOTES_LENGTH))
        who = self.card.name or [self.card.attributes, self.card.abilities]
        key = derived_id([self.program, who]) + derived_id([who, self.program])
        self.set(id=key, notes=notes)
        return Imported(self.program, self.card, self._set_aside, self._assumed)


def first_number(text: str, usual: int) -> int:
    """The 18 of "18-20"."""
    found = re.search("[0-9]{1,9}", text)
    return int(found[0]) if found else usual


def listed(parts: Iterable[str]) -> str:
    return "; ".join(filter(None, parts))
