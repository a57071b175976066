"""What this game adds to the turn order: long actions, bouts that take two, and a fresh pool."""

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.core.model import find, lookup, swap
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import Acted, Noted, RoundBegan
from ashneon.games.neuroshima.fight.melee import pairing
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.gear import changes, descriptions
from ashneon.games.neuroshima.gear.catalogue import ammunition
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.fight import Fighter, Fired, Manoeuvres, Task, Turn
from ashneon.games.neuroshima.model.gear import COUNTS, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.play.conditions.moves import run_out
from ashneon.play.fight.contract import Step
from ashneon.play.fight.model import running

_EFFECTS: dict[str, dict[str, object]] = {
    "kneel": {"posture": "kneeling"},
    "drop_prone": {"posture": "prone"},
    "rise_from_kneeling": {"posture": "none"},
    "rise_from_prone": {"posture": "none"},
    "lean_out": {"hidden": False},
    "duck_back": {"hidden": True},
    "draw": {"unpinned": ""},
    "pump": {"unworked": ""},
    "work_bolt": {"unworked": ""},
}
RELOADS = ("change_magazine", "load_round", "ready_missile")


def with_fighters(table: Table, *changed: Fighter) -> Table:
    return replace(table, fight=running(table.fight).with_fighters(*changed))


def occupied(table: Table, fighter: Fighter, segments: int, task: Task) -> Table:
    """The fighter, acting or not, gives this segment and the next ones to a task.

    A task whose effect is still to come (not `landed`) gets a turn in its last segment.
    """
    fight = running(table.fight)
    if fighter.card != fight.acting and fighter.card not in fight.done:
        fight = replace(fight, done=(*fight.done, fighter.card))
    task = replace(task, ends=fight.clock + segments - 1)
    fighter = replace(fighter, task=task if segments > 1 else None)
    skipped = max(0, segments - (1 if task.landed or task.deed == "aim" else 2))
    return replace(table, fight=fight.with_fighters(fighter).skip(fighter.card, skipped))


def broken_off(table: Table, fighter: Fighter) -> Step[Table]:
    """Drop an action that has not landed. Segments that have passed stay lost."""
    if fighter.task is None or fighter.task.landed:
        return table, ()
    return pairing.interrupted(table, fighter.card)


def end_turn(table: Table) -> Step[Table]:
    return begin_turn(replace(table, fight=running(table.fight).end_turn()))


def after_attack(table: Table, shot: Fired | None) -> Step[Table]:
    """A shot before turns begin uses up no turn, and the first in the order is then up."""
    if shot is None or not shot.choice.early:
        return end_turn(table)
    return begin_turn(replace(table, fight=replace(running(table.fight), spent=False, acting="")))


def begin_turn(table: Table) -> Step[Table]:
    """Every change of turn comes through here. What needs no decision is played at once."""
    entries: list[Entry] = []
    while not running(table.fight).pending:
        table = _tidied(_as_ruled(table), entries)
        fight = running(table.fight)
        moved = fight.advance(fighters.able(table), lambda old: tuple(map(_fresh, old.order)))
        if moved.round != fight.round:
            entries.append(RoundBegan(moved.round))
            away = (each if each.card == moved.stepped_out else _fresh(each) for each in moved.away)
            moved = replace(moved, away=tuple(away))
        table = replace(table, fight=moved)
        if moved.clock != fight.clock:
            table = _tidied(table, entries)
        fighter = running(table.fight).fighter(moved.acting)
        if fighter is None:
            break
        table, used = _resumed(table, fighter, entries)
        if fighter.task and not used:
            table = _tidied(table, entries)
        if not used and not _must_wait(table, fighters.fighter_of(table, fighter.card)):
            break
        table = replace(table, fight=running(table.fight).end_turn())
    table, ended = run_out(_without_lapsed_attack(table, entries))
    return table, (*entries, *ended)


def _without_lapsed_attack(table: Table, entries: list[Entry]) -> Table:
    fight = running(table.fight)
    held = fight.held
    if held is None or (
        held.card == fight.acting and fight.fighter(held.target) and fight.simple != bool(held.shot)
    ):
        return table
    if attacker := lookup(table.everyone, held.card):
        entries.append(Noted("attack_refused", logged_name(attacker)))
    return replace(table, fight=replace(fight, held=None))


def settle(table: Table) -> Step[Table]:
    """Bring the fight in line with cards that have gone or changed."""
    if table.fight is None:
        return table, ()
    gone = table.fight.named() - {card.id for card in table.everyone}
    fight = table.fight.forget(gone) if gone else table.fight
    if fight.pending and fight.pending.card in gone:
        fight = replace(fight, pending=replace(fight.pending, card="", shot=None))
    if fight.pending:
        blows = tuple(blow for blow in fight.pending.blows if blow.victim not in gone)
        # A shot whose target has gone is still to be paid for.
        kept = replace(fight.pending, blows=blows) if blows or fight.pending.card else None
        fight = replace(fight, pending=kept)
    return begin_turn(replace(table, fight=fight))


def _as_ruled(table: Table) -> Table:
    """When the ruling changes, the order stands and the other kind of fight leaves nothing."""
    fight, simple = running(table.fight), table.rulings.simple_fights
    if fight.simple == simple:
        return table
    order, away = (
        tuple(Fighter(each.card, each.scores, out=each.out, fired=each.fired) for each in some)
        for some in (fight.order, fight.away)
    )
    fight = replace(fight, simple=simple, segment=1, busy=(), order=order, away=away)
    return replace(table, fight=fight)


def _fresh(fighter: Fighter) -> Fighter:
    declared = Manoeuvres() if fighter.turn.rolled else fighter.manoeuvres
    return replace(fighter, turn=Turn(), manoeuvres=declared)


def _tidied(table: Table, entries: list[Entry]) -> Table:
    """End what has outlasted its time, and the tasks and turn of those who have fallen or left."""
    fight, able = running(table.fight), fighters.able(table)
    now = fight.clock
    for fighter in fight.order:
        task = fighter.task
        if (task or fighter.pace) and fighter.card not in able:
            still = replace(fighter, task=None, pace="").in_turn(prepared=0)
            fight = fight.with_fighters(still)
            if task and not task.landed:
                fight = fight.free(fighter.card)
                entries.append(Acted(logged_name(table.card(fighter.card)), task.deed, "dropped"))
        elif task and task.ends < now:
            if not (task.landed or task.deed == "aim"):  # its last segment was spent away
                entries.append(Acted(logged_name(table.card(fighter.card)), task.deed, "dropped"))
            fight = fight.with_fighters(replace(fighter, task=None))
    table = replace(table, fight=fight if fight.acting in able else fight.end_turn())
    table, begun = pairing.paired(table)
    entries += begun
    return table


def _must_wait(table: Table, fighter: Fighter) -> bool:
    """An exchange takes a segment of both sides, so it waits until the foe has one too."""
    other, fight = fighters.partner(table, fighter), running(table.fight)
    return other is not None and other.card not in fight.ready({other.card})


def _resumed(table: Table, fighter: Fighter, entries: list[Entry]) -> tuple[Table, bool]:
    """Finish the fighter's task, and say whether that took this segment."""
    task, now = fighter.task, running(table.fight).clock
    if task is None:
        return table, False
    if task.deed == "first_aid" and task.ends == now:
        return table, False  # it ends in a roll, which is the player's to make
    if task.ends > now:
        return table, True
    fighter = replace(fighter, task=None)
    if task.landed or task.deed == "aim":
        return with_fighters(table, fighter), task.ends == now
    table, entry = landed(table, fighter, task)
    entries.append(entry)
    return table, task.ends == now


def landed(table: Table, fighter: Fighter, task: Task) -> tuple[Table, Entry]:
    card = table.card(fighter.card)
    fighter = replace(fighter, **_EFFECTS.get(task.deed, {}))
    if task.deed == "sight":
        fighter = replace(fighter, sighted=task.target)
    elif task.deed == "pull_pin":
        fighter = replace(fighter, unpinned=task.weapon)
    elif task.deed == "pick_up":
        place = fighter.thrown.index(task.weapon)
        fighter = replace(fighter, thrown=fighter.thrown[:place] + fighter.thrown[place + 1 :])
    try:
        card = handled(table, card, task)
    except Refusal:  # the gear was changed meanwhile
        return with_fighters(table, fighter), Acted(logged_name(card), task.deed, "dropped")
    weapon = lookup(card.equipment, task.weapon)
    loaded = descriptions.magazine(weapon) if isinstance(weapon, Ranged) else ""
    detail = f"{weapon.name} {loaded}".strip() if weapon else ""
    entry = Acted(logged_name(card), task.deed, detail=detail)
    return with_fighters(table.with_card(card), fighter), entry


def handled(table: Table, card: Card, task: Task) -> Card:
    """The card after a task that is done to a weapon."""
    gear, simple = card.equipment, running(table.fight).simple
    if task.deed == "draw":
        gear = changes.holding(gear, task.weapon)
    elif task.deed == "pick_up":
        line = find(gear, task.weapon)
        gear = changes.holding(
            swap(gear, replace(line, count=COUNTS.clamp(line.count + 1))), line.id
        )
    elif task.deed == "unload":
        gun = shots.missile(card, task.weapon)
        if not gun.loaded:
            raise Refusal("empty", _("{weapon}: not loaded.").format(weapon=gun.name))
        gear = changes.unloaded(gear, gun, ammunition(table, gun.calibre))
    elif task.deed == "clear_jam":
        gear = swap(gear, replace(shots.missile(card, task.weapon), jammed=""))
    elif task.deed in RELOADS:
        gun = shots.missile(card, task.weapon)
        gear = changes.reloaded(gear, gun, by_round=gun.by_round and not simple)
    return replace(card, equipment=gear)
