"""What this game adds to the turn order: rolling initiative, and turns of dying."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, logged_name
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.entries import Initiatives, Scored, Turn
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.fight import Fight, Fighter
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.entries import DyingTurn
from ashneon.games.cyberpunk.rules.initiative import roll_off
from ashneon.play.conditions.moves import run_out
from ashneon.play.fight.contract import Step
from ashneon.play.fight.model import placed, running


def new_fighter(
    table: Table, fight: Fight, card: Card, dice: Dice, real: int | None = None
) -> Fighter:
    """With a new score, or the `real` dice's, and the last weapon and target of this fight."""
    die = 0 if real else dice.roll(6)
    known = fight.fighter(card.id) or fight.former(card.id)
    weapon, target = (known.weapon, known.target) if known else (0, "")
    bonus = table.rulings.initiative_bonus(card)
    return Fighter(card.id, real or die + bonus, bonus, die, (), weapon, target)


def ranked(
    order: Sequence[Fighter], newcomers: Sequence[Fighter], dice: Dice
) -> tuple[Fighter, ...]:
    """The order with the newcomers placed by score, and ties rolled off."""
    everyone = [*order, *newcomers]
    parted = roll_off([fighter.initiative for fighter in everyone], dice)
    everyone = [
        replace(fighter, roll_off=entry.roll_off)
        for fighter, entry in zip(everyone, parted, strict=True)
    ]
    return placed(everyone[: len(order)], everyone[len(order) :], lambda each: each.initiative)


def scores(
    table: Table, fighters: Iterable[Fighter], before: Iterable[Fighter], after: Iterable[Fighter]
) -> Initiatives:
    """With the dice of roll-offs that the order has gained between `before` and `after`."""
    names = {card.id: logged_name(card) for card in table.cards}
    old = {fighter.card: len(fighter.roll_off) for fighter in before}
    new = ((names[each.card], each.roll_off[old.get(each.card, 0) :]) for each in after)
    return Initiatives(
        tuple(Scored(names[each.card], each.score, each.die) for each in fighters),
        tuple((who, faces) for who, faces in new if faces),
        table.rules.stamp,
    )


def ties_parted(
    table: Table, before: Iterable[Fighter], after: Iterable[Fighter]
) -> tuple[Entry, ...]:
    entry = scores(table, (), before, after)
    return (entry,) if entry.roll_offs else ()


def end_turn(table: Table, dice: Dice) -> Step[Table]:
    """Pass the turn on. A dying fighter who did not roll has spent the turn all the same."""
    entries: tuple[Entry, ...] = ()
    fight, table = running(table.fight), replace(table, pending=table.waiting_hit())
    card = table.card(fight.acting)
    if fight.roll_due and card.state == "dying":
        card = card.with_health(card.health.after_dying_turn(None))
        table = table.with_card(card)
        entries = (DyingTurn(who=logged_name(card), state=card.state, turns_left=card.turns_left),)
    table, begun = begin_turn(table, fight.end_turn(), dice)
    return table, entries + begun or (Noted("nobody_acts"),)


def begin_turn(table: Table, fight: Fight, dice: Dice) -> Step[Table]:
    rolled: list[Entry] = []

    def reroll(fight: Fight) -> tuple[Fighter, ...]:
        fighters = [new_fighter(table, fight, table.card(card), dice) for card in fight.ids()]
        order = ranked((), fighters, dice)
        rolled.append(scores(table, order, (), order))
        return order

    fight = fight.advance(table.able(), reroll if table.rulings.initiative == "round" else None)
    table = replace(table, fight=fight)
    table, begun = announce(table) if fight.acting else (table, ())
    return table, (*rolled, *begun)


def announce(table: Table) -> Step[Table]:
    """Log the turn that has just been given."""
    fight = running(table.fight)
    card = table.card(fight.acting)
    fight = replace(fight, roll_due=card.state == "dying")
    table, ended = run_out(replace(table, fight=fight))
    return table, (Turn(logged_name(card), fight.round), *ended)


def settle(table: Table, dice: Dice) -> Step[Table]:
    """Bring the fight in line with a change of health, or of who is in it."""
    fight = table.fight
    if fight is None:
        return table, ()
    if not fight.acting:
        return begin_turn(table, fight, dice)
    state = table.card(fight.acting).state
    roll_due = fight.roll_due and state == "dying"
    # Whoever goes down on their own turn has had it.
    spent = fight.spent or (state != "up" and not roll_due)
    return replace(table, fight=replace(fight, roll_due=roll_due, spent=spent)), ()


def spend(table: Table, card: str) -> Table:
    return replace(table, fight=table.fight and table.fight.spend(card))


def join(table: Table, cards: Sequence[Card], real: Mapping[str, int], dice: Dice) -> Step[Table]:
    """Start a fight, or add latecomers, who sit this round out if their place has passed."""
    fight = table.fight or Fight()
    newcomers = [new_fighter(table, fight, card, dice, real.get(card.id)) for card in cards]
    before, fight = fight.order, fight.join(ranked(fight.order, newcomers, dice), table.able())
    ids = fight.ids()
    newcomers.sort(key=lambda fighter: ids.index(fighter.card))
    table, begun = settle(replace(table, fight=fight), dice)
    return table, (scores(table, newcomers, before, fight.order), *begun)


def forget(table: Table, gone: Collection[str], dice: Dice) -> Step[Table]:
    """Drop all that refers to cards that are about to be deleted."""
    if table.pending and table.pending.target in gone:
        table = replace(table, pending=None)
    return settle(replace(table, fight=table.fight and table.fight.forget(gone)), dice)
