"""The best use of a turn's dice, against a foe who also plays best.

The dice lie open, so the turn is searched to its end. A side wants first the most weight of wounds
dealt less wounds taken, after armour; then the advantage at the end; then to spend the least now.
"""

from functools import lru_cache

from ashneon.games.neuroshima.rules.berserkers import Answer, Onslaught, answers, clash, onslaughts
from ashneon.games.neuroshima.rules.bout import (
    Bout,
    Exchange,
    attacks,
    check_legal,
    defences,
    exchange,
)
from ashneon.games.neuroshima.rules.melee import Play, spent

# The advantage counts 1 to its holder, so the lightest wound must count more than a swing of 2.
_PER_WEIGHT = 3


def best_attack(bout: Bout) -> Play:
    return max(attacks(bout), key=lambda attack: (_attack_worth(bout, attack), -spent(attack)))


def best_defence(bout: Bout, attack: Play) -> Play:
    check_legal(tuple(sorted(attack)), attacks(bout))
    return min(
        defences(bout, attack),
        key=lambda defence: (_worth_of(bout, exchange(bout, attack, defence)), spent(defence)),
    )


def best_onslaught(bout: Bout) -> Onslaught:
    return min(
        onslaughts(bout),
        key=lambda each: (_onslaught_worth(bout, each), spent(*each.strikes), -_dice(each.strikes)),
    )


def best_answer(bout: Bout, onslaught: Onslaught) -> Answer:
    check_legal(onslaught, onslaughts(bout))
    return max(
        answers(bout, onslaught),
        key=lambda answer: (
            _worth_of(bout, clash(bout, onslaught, answer)),
            -spent(*answer.parries, *answer.strikes),
        ),
    )


def _dice(strikes: tuple[Play, ...]) -> int:
    return sum(map(len, strikes))


def _worth_of(bout: Bout, result: Exchange) -> int:
    """Like every worth here, it is to the side that has the advantage in `bout`."""
    weight = sum(
        blow.weight if blow.striker == bout.advantage else -blow.weight for blow in result.blows
    )
    rest = 1 if result.bout.over else _worth(result.bout)
    return _PER_WEIGHT * weight + (-rest if result.advantage_passed else rest)


@lru_cache(maxsize=1024)
def _worth(bout: Bout) -> int:
    if bout.berserk:
        return min(_onslaught_worth(bout, each) for each in onslaughts(bout))
    first, *others = attacks(bout)
    best = _attack_worth(bout, first)
    for attack in others:
        worths = []
        for defence in defences(bout, attack):
            worths.append(_worth_of(bout, exchange(bout, attack, defence)))
            if worths[-1] <= best:
                break  # this defence holds the attack to what another gives already
        else:
            best = min(worths)
    return best


@lru_cache(maxsize=1024)
def _attack_worth(bout: Bout, attack: Play) -> int:
    return min(_worth_of(bout, exchange(bout, attack, each)) for each in defences(bout, attack))


@lru_cache(maxsize=256)
def _onslaught_worth(bout: Bout, onslaught: Onslaught) -> int:
    return max(_worth_of(bout, clash(bout, onslaught, each)) for each in answers(bout, onslaught))
