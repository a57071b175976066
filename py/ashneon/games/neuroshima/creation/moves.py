"""Guided creation. The card is on the table from the first step, so every step is saved."""

from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.dice import Dice, throw
from ashneon.core.log import Changed, as_key, logged_name
from ashneon.core.model import Name, find
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.edits import CardMove
from ashneon.games.neuroshima.character.entries import CreationFinished, Listed, logged_origin
from ashneon.games.neuroshima.character.moves import level_changed
from ashneon.games.neuroshima.checks.entries import AttributesRolled
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.model.card import Card, Creation
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import creation as rules
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, ORIGINS, PACK_OF, Attribute
from ashneon.games.neuroshima.rules.check import DICE, SIDES
from ashneon.games.neuroshima.rules.reputation import STARTING_REPUTATION, home_region
from ashneon.games.neuroshima.tricks.moves import check_confirmed
from ashneon.games.neuroshima.tricks.requirements import requirement_obstacle
from ashneon.play.cards.edits import add_cards, edit_card


def _with_bases(card: Card, progress: Creation, bases: Iterable[int]) -> Card:
    card = replace(card, creation=progress)
    for attribute, base in zip(ATTRIBUTES, bases, strict=True):
        card = stats.with_level(card, attribute, base + budgets.bonus(card, attribute))
    return card


def _bases(card: Card) -> dict[Attribute, int]:
    return {attribute: budgets.base(card, attribute) for attribute in ATTRIBUTES}


def _check_affordable(before: Card, after: Card) -> None:
    left, would_be = budgets.ability_points(before), budgets.ability_points(after)
    if would_be.free < min(0, left.free):
        reason = _("Not enough ability points: {points} short.").format(points=-would_be.free)
        raise Refusal("too_few_points", budgets.with_specialist_points(reason, would_be))


class StartCreation(Move[Table]):
    gm: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = Card("", gambles=rules.STARTING_GAMBLES, creation=Creation(), gm=self.gm)
        return add_cards(table, [card])


class ChooseOrigin(CardMove):
    """`bonus` counts only for an origin of the player's own."""

    origin: Name = ""
    bonus: Attribute | None = None

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        bonus = ORIGINS[self.origin].bonus if self.origin in ORIGINS else self.bonus
        progress = replace(budgets.progress(card), bonus=bonus)
        changed = _with_bases(replace(card, origin=self.origin), progress, _bases(card).values())
        after = logged_origin(changed) + (f" ({as_key(ATTRIBUTES[bonus])} +1)" if bonus else "")
        return edit_card(
            table, changed, Changed(logged_name(card), N_("Origin"), logged_origin(card), after)
        )


class RollAttributes(Move[Table]):
    card: str

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = find(table.cards, self.card)
        throws = (throw(dice, DICE, SIDES) for _roll in range(rules.ATTRIBUTE_ROLLS))
        rolls = tuple((first, second, third) for first, second, third in throws)
        progress = replace(budgets.progress(card), rolls=rolls)
        changed = _with_bases(card, progress, rules.kept_attributes(rolls))
        return edit_card(table, changed, AttributesRolled(logged_name(card), rolls))


class BuyAttributes(CardMove):
    """Back from rolled attributes to an even spread of the points."""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        progress = budgets.progress(card)
        if progress.rolls:
            even = [rules.ATTRIBUTE_POINTS // len(ATTRIBUTES)] * len(ATTRIBUTES)
            card = _with_bases(card, replace(progress, rolls=()), even)
        return edit_card(table, card, Changed(logged_name(card), N_("How attributes are set")))


class SetBought(CardMove):
    """It may overspend, so that attributes can be set in any order; finishing may not."""

    attribute: Attribute
    level: int

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        base = rules.BOUGHT_ATTRIBUTES.check(stats.label(self.attribute), self.level)
        level = base + budgets.bonus(card, self.attribute)
        changed = stats.with_level(card, self.attribute, level)
        return edit_card(table, changed, level_changed(card, changed, self.attribute))


class SwapRolled(CardMove):
    attribute: Attribute
    other: Attribute

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        bases = _bases(card)
        bases[self.attribute], bases[self.other] = bases[self.other], bases[self.attribute]
        changed = _with_bases(card, budgets.progress(card), bases.values())
        entries = (level_changed(card, changed, each) for each in (self.attribute, self.other))
        return edit_card(table, changed, *entries)


class Train(CardMove):
    stat: Name
    level: int

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        level = rules.STARTING_ABILITIES.check(stats.label(self.stat), self.level)
        changed = stats.with_level(card, self.stat, level)
        _check_affordable(card, changed)
        return edit_card(table, changed, level_changed(card, changed, self.stat))


class TakePack(CardMove):
    """The pack that holds this ability."""

    ability: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        fresh = [each for each in PACK_OF[self.ability].abilities if each not in card.abilities]
        changed = replace(card, abilities=card.abilities | dict.fromkeys(fresh, 1))
        _check_affordable(card, changed)
        return edit_card(table, changed, *(level_changed(card, changed, each) for each in fresh))


class ChooseFirstTrick(CardMove):
    trick: Name
    confirmed: bool = False

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        budgets.progress(card)
        trick = find(table.tricks, self.trick)
        if obstacle := requirement_obstacle(card, trick):
            raise obstacle
        check_confirmed(trick, self.confirmed)
        changed = replace(card, tricks=(trick,))
        return edit_card(table, changed, Listed(logged_name(card), "trick", trick.name))


class FinishCreation(CardMove):
    """`freely` leaves the guide for the editor, whatever the budgets say."""

    freely: bool = False

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        faults = budgets.faults(card)
        if faults and not self.freely:
            raise Refusal("unfinished", " ".join(faults.values()))
        if (home := home_region(card.origin)) and not card.reputation:
            card = replace(card, reputation={home: STARTING_REPUTATION})
        return edit_card(table, replace(card, creation=None), CreationFinished(logged_name(card)))
