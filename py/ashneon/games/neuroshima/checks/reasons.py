"""Why a test came out as it did, a sentence a step."""

from ashneon.core.text import plain, signed
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.effects.sentences import terms
from ashneon.games.neuroshima.rules.check import DICE, SIDES, CheckResult, Die
from ashneon.games.neuroshima.rules.effects import Effect


def reasons(result: CheckResult) -> list[str]:
    check, step = result.check, result.step
    named = _("The difficulty is {step}.").format(step=check.difficulty.label)
    burdened = _("Penalties of {percent}% make that {step}.")
    target = _("The target is the attribute, {attribute}, with {modifier} for {step}: {target}.")
    steps = [
        named,
        check.penalty and burdened.format(percent=signed(check.penalty), step=check.start.label),
        *_shifts(result),
        check.ceiling and f"{_('Effects')}: {terms(Effect('ceiling', of=check.ceiling))}.",
        target.format(
            attribute=check.attribute,
            modifier=signed(step.modifier),
            step=step.label,
            target=plain(result.target),
        ),
        *(die_reason(die, result.target) for die in result.dice),
        _outcome(result),
    ]
    return [each for each in steps if isinstance(each, str) and each]


def _shifts(result: CheckResult) -> list[str]:
    check, faces = result.check, result.faces
    causes = [(_("Effects"), check.steps)]
    if not check.combat:
        causes += [
            (_("An ability of {level}").format(level=check.points), check.ability_shift),
            (_("Dice that show 1"), -faces.count(1)),
            (_("Dice that show 20"), faces.count(SIDES)),
        ]
    return [_shift(cause, steps) for cause, steps in causes if steps]


def _shift(cause: str, steps: int) -> str:
    harder = ngettext("{cause}: {count} step harder.", "{cause}: {count} steps harder.", abs(steps))
    easier = ngettext("{cause}: {count} step easier.", "{cause}: {count} steps easier.", abs(steps))
    return (harder if steps > 0 else easier).format(cause=cause, count=abs(steps))


def die_reason(die: Die, target: int) -> str:
    if die.dropped:
        words = _("{face} is the worst die, which an open test drops.")
    elif die.spent and die.success:
        words = _("{face}, less {spent} from the ability, is {lowered}: a success.")
    elif die.spent:
        words = _("{face}, less {spent} from the ability, is {lowered}: still a miss.")
    elif die.success:
        words = _("{face} is a success.")
    else:
        words = (
            _("{face} is over the target: a miss.") if die.face > target else _("{face} is a miss.")
        )
    return words.format(face=die.face, spent=die.spent, lowered=die.lowered_to)


def _outcome(result: CheckResult) -> str:
    if DICE in (result.faces.count(1), result.faces.count(SIDES)):
        return _("Three 1s always pass.") if result.triumph else _("Three 20s always fail.")
    if result.success_points is not None:
        words = _("The target less the worse die that counts gives the success points: {points}.")
        return words.format(points=plain(result.success_points))
    words = _("Successes: {count}. It takes {needs} to pass.")
    return words.format(count=result.successes, needs=result.check.needs)
