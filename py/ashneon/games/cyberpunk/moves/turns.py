"""Whose turn it is.

A fight remembers who is done this round, not a position in the order. So moving, adding and
removing fighters cannot give anyone a second turn or cost anyone their first.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.games.cyberpunk.card import Card
from ashneon.games.cyberpunk.entries import Entry, Initiatives, Scored, Struggled, Turn
from ashneon.games.cyberpunk.rules.initiative import place, roll_off
from ashneon.games.cyberpunk.table import ROUND, Fight, Fighter, Table

Step = tuple[Table, tuple[Entry, ...]]


def enlist(card: Card, dice: Dice, typed: int | None = None) -> Fighter:
    if typed is not None:
        return Fighter(card=card.id, score=typed, prowess=card.prowess)
    die = dice.roll(6)
    return Fighter(card=card.id, score=die + card.prowess, prowess=card.prowess, die=die)


def seated(
    order: Sequence[Fighter], newcomers: Sequence[Fighter], dice: Dice
) -> tuple[Fighter, ...]:
    """The order with the newcomers placed by score, and ties rolled off."""
    everyone = [*order, *newcomers]
    parted = roll_off([fighter.initiative for fighter in everyone], dice)
    everyone = [
        replace(fighter, roll_off=entry.roll_off)
        for fighter, entry in zip(everyone, parted, strict=True)
    ]
    fighters, entries = everyone[: len(order)], parted[: len(order)]
    for fighter, entry in zip(everyone[len(order) :], parted[len(order) :], strict=True):
        index = place(entries, entry)
        fighters.insert(index, fighter)
        entries.insert(index, entry)
    return tuple(fighters)


def scores(table: Table, fighters: Iterable[Fighter]) -> Initiatives:
    names = {card.id: card.label for card in table.cards}
    return Initiatives(
        scores=tuple(Scored(who=names[f.card], score=f.score, die=f.die) for f in fighters)
    )


def end_turn(table: Table, fight: Fight, dice: Dice) -> Step:
    """Pass the turn on. A dying fighter who did not roll has spent the turn all the same."""
    entries: tuple[Entry, ...] = ()
    card = table.card(fight.acting)
    if fight.roll_due and card.state == "dying":
        card = card.with_health(card.health.after_dying_turn(None))
        table = table.with_card(card)
        entries = (Struggled(who=card.label, state=card.state, turns_left=card.turns_left),)
    table, begun = begin_turn(table, after(fight), dice)
    return table, entries + begun


def after(fight: Fight) -> Fight:
    """The fight between two turns."""
    return replace(fight, done=(*fight.done, fight.acting), acting="", roll_due=False)


def begin_turn(table: Table, fight: Fight, dice: Dice) -> Step:
    """Give the turn to the first who is owed one, in a new round if nobody is."""
    able = table.able()
    if not any(fighter.card in able for fighter in fight.order):
        return replace(table, fight=fight), ()
    entries: tuple[Entry, ...] = ()
    if not any(card in able for card in fight.waiting()):
        order = fight.order
        if table.rulings.initiative == "round":
            order = seated((), [enlist(table.card(f.card), dice) for f in order], dice)
            entries = (scores(table, order),)
        fight = Fight(round=ROUND.clamp(fight.round + 1), order=order)
    waiting = fight.waiting()
    skipped = next(index for index, card in enumerate(waiting) if card in able)
    fight = replace(fight, done=(*fight.done, *waiting[:skipped]))
    table, begun = give_turn(table, fight, table.card(waiting[skipped]))
    return table, entries + begun


def give_turn(table: Table, fight: Fight, card: Card) -> Step:
    fight = replace(fight, acting=card.id, roll_due=card.state == "dying")
    return replace(table, fight=fight), (Turn(who=card.label, round=fight.round),)


def settle(table: Table, dice: Dice) -> Step:
    """Bring the fight in line with a change of health, or of who is in it."""
    fight = table.fight
    if fight is None:
        return table, ()
    if not fight.acting:
        return begin_turn(table, fight, dice)
    if fight.roll_due and table.card(fight.acting).state != "dying":
        return replace(table, fight=replace(fight, roll_due=False)), ()
    return table, ()


def withdraw(table: Table, leaving: set[str], dice: Dice) -> Step:
    """Take fighters out. Those who are done stay so, in case they rejoin in this round."""
    fight = table.fight
    if fight is None:
        return table, ()
    if fight.acting in leaving:
        fight = after(fight)
    order = tuple(fighter for fighter in fight.order if fighter.card not in leaving)
    return settle(replace(table, fight=replace(fight, order=order)), dice)


def join(table: Table, cards: Sequence[Card], typed: Mapping[str, int], dice: Dice) -> Step:
    """Start a fight, or add latecomers, who sit this round out if their place has passed."""
    fight = table.fight or Fight()
    newcomers = [enlist(card, dice, typed.get(card.id)) for card in cards]
    order = seated(fight.order, newcomers, dice)
    ids = [fighter.card for fighter in order]
    # Someone may be acting out of turn, ahead of others whose places have not come.
    to_come = [ids.index(card) for card in (fight.acting, *fight.waiting())] if fight.acting else []
    ahead = ids[: min(to_come, default=0)]
    late = [card.id for card in cards if card.id in ahead and card.id not in fight.done]
    fight = replace(fight, order=order, done=(*fight.done, *late))
    newcomers.sort(key=lambda fighter: ids.index(fighter.card))
    table, begun = settle(replace(table, fight=fight), dice)
    return table, (scores(table, newcomers), *begun)


def discard(table: Table, gone: set[str], dice: Dice) -> Step:
    """Delete cards, and all that refers to them."""
    table, entries = withdraw(table, gone, dice)
    fight, pending = table.fight, table.pending
    if fight:
        fight = replace(fight, done=tuple(card for card in fight.done if card not in gone))
    if pending and pending.target in gone:
        pending = None
    cards = tuple(card for card in table.cards if card.id not in gone)
    return replace(table, cards=cards, fight=fight, pending=pending), entries
