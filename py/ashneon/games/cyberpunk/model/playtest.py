"""What the log says about the game, beside what the odds predict."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ashneon.core.log import Record
from ashneon.games.cyberpunk.model.entries import Attacked, FightEnded, GameEntry, Struck
from ashneon.games.cyberpunk.model.throws import Throw
from ashneon.games.cyberpunk.rules.odds import botch_chance, mean_successes
from ashneon.games.cyberpunk.rules.pool import PoolRules


class Mean(NamedTuple):
    seen: float | None
    predicted: float | None = None


class Playtest(NamedTuple):
    rolls: int
    botches: Mean
    successes: Mean
    attacks: int
    damage: Mean
    applied: Mean
    fights: int
    rounds: Mean


def _mean(seen: list[int], predicted_total: float | None = None) -> Mean:
    if not seen:
        return Mean(None)
    predicted = None if predicted_total is None else predicted_total / len(seen)
    return Mean(sum(seen) / len(seen), predicted)


def _size(throw: Throw) -> tuple[int, PoolRules]:
    return throw.recipe.dice, throw.recipe.ruling


def playtest(records: Iterable[Record]) -> Playtest:
    """Each roll is predicted by its own pool, under the rulings of its time. Undone ones are out.

    A result typed into an attack may come from any pool, so it is taken as given, not as a roll.
    """
    entries = [r.entry for r in records if not r.undone and isinstance(r.entry, GameEntry)]
    exchanges = [entry.exchange for entry in entries if isinstance(entry, Attacked)]
    throws = [
        throw
        for entry in entries
        for throw in entry.throws()
        if not (throw.typed and isinstance(entry, Attacked))
    ]
    sizes = Counter(map(_size, throws))
    odds = (each.attack.damage_chances(each.defence) for each in exchanges)
    damage = sum(amount * chance for chances in odds for amount, chance in enumerate(chances))
    applied = sum(entry.damage for entry in entries if isinstance(entry, Struck))
    rounds = [entry.rounds for entry in entries if isinstance(entry, FightEnded)]
    return Playtest(
        rolls=len(throws),
        botches=_mean(
            [throw.pool.botched for throw in throws],
            sum(count * float(botch_chance(*size)) for size, count in sizes.items()),
        ),
        successes=_mean(
            [throw.successes for throw in throws],
            sum(count * mean_successes(*size) for size, count in sizes.items()),
        ),
        attacks=len(exchanges),
        damage=_mean([exchange.blow.damage for exchange in exchanges], damage),
        applied=Mean(applied / len(exchanges) if exchanges else None),
        fights=len(rounds),
        rounds=_mean(rounds),
    )
