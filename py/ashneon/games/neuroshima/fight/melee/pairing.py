"""Keeping every melee mutual: whoever is attacked and free to fight back is in a bout."""

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import Acted, Noted
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.table import Table
from ashneon.play.fight.contract import Step
from ashneon.play.fight.model import running


def facing(fighter: Fighter, foe: str) -> Fighter:
    return replace(fighter, foe=foe, pace="", hidden=False, sighted="").in_turn(prepared=0)


def interrupted(table: Table, card: str) -> Step[Table]:
    """Drop a task. One that had landed, such as a burst, has still taken the present segment."""
    fight, fighter = running(table.fight), fighters.fighter_of(table, card)
    if (task := fighter.task) is None:
        return table, ()
    fight = fight.with_fighters(replace(fighter, task=None).in_turn(prepared=0)).free(card)
    if task.landed and task.ends >= fight.clock and card not in (fight.acting, *fight.done):
        fight = replace(fight, done=(*fight.done, card))
    entry = Acted(logged_name(table.card(card)), task.deed, "dropped")
    return replace(table, fight=fight), () if task.deed == "melee" else (entry,)


def paired(table: Table) -> Step[Table]:
    """End the melees of those who fell or left, and pair those whom that leaves free."""
    fight = running(table.fight)
    if not any(each.foe or each.advantage for each in fight.order):
        return table, ()
    table, entries = _without_the_fallen(table), list[Entry]()
    for card in fight.ids():
        attacker = fighters.fighter_of(table, card)
        victim = fighters.foe_of(table, attacker)
        if victim and not fighters.is_occupied(table, victim):
            table = _bout(table, attacker, victim)
            names = (logged_name(table.card(each.card)) for each in (attacker, victim))
            entries.append(Noted("melee_goes_on", *names))
    return table, tuple(entries)


def _without_the_fallen(table: Table) -> Table:
    """Someone who is still being attacked keeps the advantage and the dice, for the next foe."""
    fight, able = running(table.fight), fighters.able(table)
    attacked = {each.foe for each in fight.order if each.card in able} & able
    changed = [
        replace(each, foe="").in_turn(opening=False)
        if each.card in attacked
        else each.out_of_melee()
        for each in fight.order
        if (each.foe or each.advantage) and not able.issuperset((each.card, each.foe))
    ]
    return replace(table, fight=fight.with_fighters(*changed))


def _bout(table: Table, attacker: Fighter, victim: Fighter) -> Table:
    """The attacker has the advantage, unless the victim had it or this round's strikes are made."""
    has_struck = attacker.task is not None
    leads = attacker.advantage or not (victim.advantage or has_struck)
    for each in (attacker, victim):
        table = interrupted(table, each.card)[0]
    attacker = replace(attacker, task=None, advantage=leads)
    victim = replace(facing(victim, attacker.card), task=None, advantage=not leads)
    if has_struck:
        attacker = attacker.in_turn(dice=())
    return replace(table, fight=running(table.fight).with_fighters(attacker, victim))
