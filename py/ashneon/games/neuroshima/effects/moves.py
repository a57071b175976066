"""Giving statuses, starting effects that last, and spending those of once a game session."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Id, Name, derived_id, find, lookup, new_id, swap, within, without
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Gone, Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import CardMove, required_name
from ashneon.games.neuroshima.effects import sources
from ashneon.games.neuroshima.effects.entries import EffectNoted, StatusGiven
from ashneon.games.neuroshima.effects.sources import Borne
from ashneon.games.neuroshima.effects.statuses import timed, with_status, without_status
from ashneon.games.neuroshima.gear.queries import plain_name
from ashneon.games.neuroshima.model.card import Card, Status
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.effects import LENGTHS, Duration, Effect, Effects
from ashneon.play.cards.edits import edit_card
from ashneon.play.conditions.entries import ConditionEnded
from ashneon.play.conditions.model import Change
from ashneon.play.conditions.moves import give_to_each


class GiveStatus(Move[Table]):
    """It replaces one of the same name."""

    card: Id
    name: Name
    change: Change = 0
    effects: Effects = ()
    lasts: Duration = ""
    length: Annotated[int, within(LENGTHS)] = 1
    others: tuple[Id, ...] = ()
    """Who get the same."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        if self.others:
            each = (replace(self, card=card, others=()) for card in (self.card, *self.others))
            return give_to_each(table, each, dice)
        card, name = table.card(self.card), required_name(self.name)
        same = (each.id for each in card.statuses if each.name.casefold() == name.casefold())
        status = Status(next(same, new_id()), name, self.change, effects=self.effects)
        status = timed(table, card, status, self.lasts, self.length)
        changed = with_status(card, status, seen=table.fight is not None and not status.hours)
        return Outcome(table.with_card(changed), (StatusGiven(logged_name(card), status),))


class EndStatus(Move[Table]):
    card: Id
    status: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        who, name = logged_name(card), find(card.statuses, self.status).name
        if lookup(card.conditions, self.status):
            left = without(card.conditions, self.status)
            return Outcome(table.with_conditions(card.id, left), (ConditionEnded(who, name),))
        entry = EffectNoted(who, name, "over")
        return Outcome(table.with_card(without_status(card, self.status)), (entry,))


def started(table: Table, card: Card, lasting: Sequence[Borne]) -> tuple[Card, list[Entry]]:
    """One source's effects as statuses, one for each duration. Starting again renews them."""
    by_time: dict[tuple[Duration, int], list[Effect]] = {}
    for each in lasting:
        running = replace(each.effect, once=False, lasts="", length=1)
        by_time.setdefault((each.effect.lasts, each.effect.length), []).append(running)
    entries: list[Entry] = []
    for time, effects in by_time.items():
        name = lasting[0].name
        status = timed(
            table,
            card,
            Status(derived_id([plain_name(name), time]), name, effects=tuple(effects)),
            *time,
        )
        card = with_status(card, status)
        entries.append(StatusGiven(logged_name(card), status))
    return sources.after_spending(card, (each.key for each in lasting if each.effect.once)), entries


class StartEffects(CardMove):
    """Those of one source that last for a time. An item that does so is used up."""

    source: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        item = lookup(card.equipment, self.source.removeprefix(sources.GEAR))
        # An item that was left behind can be used up too.
        borne = sources.of_item(item) if isinstance(item, Item) else sources.all_effects(card)
        own = (each for each in borne if each.source == self.source)
        lasting = [each for each in own if each.effect.lasts and not sources.is_spent(card, each)]
        if not lasting:
            raise Refusal("spent", _("That is used up."))
        card, entries = started(table, card, lasting)
        if isinstance(item, Item) and not all(each.effect.once for each in lasting):
            card = replace(
                card, equipment=swap(card.equipment, replace(item, count=item.count - 1))
            )
        return edit_card(table, card, *entries)


class SetSpent(CardMove):
    key: Name
    spent: bool

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        borne = next((each for each in sources.all_effects(card) if each.key == self.key), None)
        if borne is None:
            raise Gone("gone", _("That is no longer on this table."))
        if self.spent:
            changed = sources.after_spending(card, [self.key])
        else:
            changed = replace(card, spent={k: n for k, n in card.spent.items() if k != self.key})
        entry = EffectNoted(logged_name(card), borne.name, "spent" if self.spent else "back")
        return edit_card(table, changed, entry)


class SetTraitEffects(CardMove):
    trait: Literal["origin", "profession"]
    effects: Effects

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        changed = replace(card, **{f"{self.trait}_effects": self.effects})
        return edit_card(table, changed, EffectNoted(logged_name(card), "", "changed"))
