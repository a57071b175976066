"""Why a pool or an attack came out as it did, a sentence a step."""

from ashneon.core.text import dotted
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.rulings import RULINGS
from ashneon.games.cyberpunk.model.throws import Exchange, Throw

BOTCHES = {
    "more": N_("More 1s than successes: no successes count, and the GM sets a penalty."),
    "bare": N_("A 1 with no success at all: the roll fails, and the GM sets a penalty."),
    "half": N_("1s on half the pool or more: no successes count, and the GM sets a penalty."),
    "none": N_("This table plays without botches: a 1 is just no success."),
}


def _listed(faces: tuple[int, ...]) -> str:
    return ", ".join(map(str, sorted(faces, reverse=True)))


def pool_reasons(throw: Throw) -> list[str]:
    recipe = throw.recipe
    if throw.veiled:
        return [throw.tally()]
    counted = _("Each {faces} is a success, which makes {count}.").format(
        faces=RULINGS["success"].answer(recipe.success), count=throw.successes
    )
    return [
        _("The pool: {working}.").format(working=recipe.working()),
        _("The dice show {faces}.").format(faces=_listed(throw.faces)) if throw.faces else "",
        _("Each 6 earns another die: {faces}.").format(faces=_listed(throw.rerolls))
        if throw.rerolls
        else "",
        counted,
        _(BOTCHES[recipe.botch]) if throw.pool.botched else "",
    ]


def check_reasons(throw: Throw, difficulty: int) -> list[str]:
    words = _("Successes: {count}. It takes {needs} to pass.")
    return [*pool_reasons(throw), words.format(count=throw.pool.counted, needs=difficulty)]


def side_reasons(name: str, throw: Throw) -> str:
    return " ".join(filter(None, [f"{name}:", *pool_reasons(throw)]))


def attack_reasons(exchange: Exchange) -> list[str]:
    attack, defence = exchange.sides
    lead = _(
        "The attack has {attack} successes, and the defence {defence}. The lead is the damage."
    )
    return [
        side_reasons(attack.recipe.roller or _("Attacker"), attack),
        side_reasons(defence.recipe.roller or _("Defender"), defence),
        lead.format(attack=attack.pool.counted, defence=defence.pool.counted),
        exchange.hit_words(),
        dotted(exchange.verdict(), exchange.effect),
    ]
