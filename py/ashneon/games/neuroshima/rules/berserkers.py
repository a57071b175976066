"""A berserker without the advantage: it declares all its strikes, and the foe answers them."""

from collections.abc import Iterator
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.bout import (
    Bout,
    Exchange,
    Side,
    check_dice_left,
    check_legal,
    price_of_fury,
)
from ashneon.games.neuroshima.rules.melee import Play, landed, plays, strike_sets, succeeds


class Onslaught(NamedTuple):
    """With `seize`, the lightest strike that gets through takes the advantage and wounds nobody."""

    strikes: tuple[Play, ...]
    seize: bool = False


class Answer(NamedTuple):
    """`parries` has a play for each of the berserker's strikes, empty where it is let through."""

    parries: tuple[Play, ...]
    strikes: tuple[Play, ...]


def onslaughts(bout: Bout) -> tuple[Onslaught, ...]:
    check_dice_left(bout)
    if not bout.berserk:
        raise Refusal("not_berserk", _("Only a berserker strikes without the advantage."))
    side = bout.defender
    return tuple(
        Onslaught(strikes, seize)
        for strikes in strike_sets(side.faces, side.attack_target, side.pool)
        for seize in (False, True)
        if strikes or not seize
    )


def answers(bout: Bout, onslaught: Onslaught) -> tuple[Answer, ...]:
    return tuple(_answers(bout.attacker, onslaught.strikes, ()))


def _answers(side: Side, unmet: tuple[Play, ...], parries: tuple[Play, ...]) -> Iterator[Answer]:
    if not unmet:
        for strikes in strike_sets(side.faces, side.attack_target, side.pool):
            yield Answer(parries, strikes)
        return
    yield from _answers(side, unmet[1:], (*parries, ()))
    if not side.fighter.berserk:
        for parry in plays(side.faces, len(unmet[0]), side.defence_target, side.pool):
            if succeeds(parry):
                yield from _answers(side.after(parry), unmet[1:], (*parries, parry))


def resolve_onslaught(bout: Bout, onslaught: Onslaught, answer: Answer) -> Exchange:
    """Plays out the rest of the turn."""
    check_legal(onslaught, onslaughts(bout))
    check_legal(answer, answers(bout, onslaught))
    return clash(bout, onslaught, answer)


def clash(bout: Bout, onslaught: Onslaught, answer: Answer) -> Exchange:
    """`resolve_onslaught` for plays that are known to be legal."""
    foe, berserker = bout.attacker, bout.defender
    through = [
        landed(1 - bout.advantage, berserker.fighter, strike, foe.fighter)
        for strike, parry in zip(onslaught.strikes, answer.parries, strict=True)
        if not parry
    ]
    passes = onslaught.seize and bool(through)
    if passes:
        traded = min(through, key=lambda each: each.weight)
        through.remove(traded)
        through += price_of_fury(bout, traded.hit.number)
    sure = [
        landed(bout.advantage, foe.fighter, strike, berserker.fighter) for strike in answer.strikes
    ]
    left = bout.after(
        foe.after(*answer.parries, *answer.strikes)._replace(faces=()),
        berserker.after(*onslaught.strikes)._replace(faces=()),
        passes,
    )
    return Exchange(left, (*sure, *through), passes)
