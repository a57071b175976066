"""Three twenty-sided dice, with the verdict and its working."""

from collections.abc import Iterable

from ashneon.core.text import dotted, percent, plain, signed
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.checks.entries import Roll
from ashneon.games.neuroshima.checks.opposed_entries import Called, Opposed
from ashneon.games.neuroshima.effects.sentences import terms
from ashneon.games.neuroshima.rules.check import (
    DICE,
    SIDES,
    Check,
    CheckResult,
    Die,
    dice_to_reroll,
)
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.kit import tags as h
from ashneon.kit.layout import cached, note
from ashneon.kit.markup import Markup, Node
from ashneon.kit.tray import tray, verdict, working


def rolled_dice(result: CheckResult, *, small: bool = False) -> Node:
    return dice_row(result.dice, small=small)


def dice_row(dice: Iterable[Die], *, small: bool = False) -> Node:
    drawn: list[Node] = [_rolled_die(die, small) for die in dice]
    return h.div(".ns-dice")[drawn]


@cached
def unrolled_dice(faces: tuple[int, ...], count: int = DICE) -> Node:
    """The dice before the roll, showing the faces entered so far."""
    entered = [_die("entered", face, "") for face in faces]
    blank = _die("blank", "?", "")
    return h.div(class_="ns-dice" if faces else "ns-dice idle")[
        entered, [blank] * (count - len(faces))
    ]


def plain_dice(faces: tuple[int, ...]) -> Node:
    """Dice that nothing here judges."""
    return h.div(".ns-dice")[[_die("entered", face, "") for face in faces]]


def rolled_tray(roll: Roll, step: int, *extra: Node) -> Node:
    result = roll.working()
    return tray(
        _("Dice tray"),
        step,
        rolled_dice(result),
        verdict(roll.verdict, roll.tone, dotted(roll.score, roll.demand)),
        result_working(result, roll.influences),
        extra,
    )


def reroll_prompt(check: Check, faces: tuple[int, ...]) -> Node:
    """While real dice that have failed are thrown again."""
    more = dice_to_reroll(check, faces[:DICE]) if len(faces) >= DICE else 0
    one, three = _("Failed. Roll the highest die again."), _("Failed. Roll all three again.")
    return bool(more) and [
        note(one if more == 1 else three),
        len(faces) > DICE and unrolled_dice(faces[DICE:], more),
    ]


def ready_tray(check: Check, faces: tuple[int, ...], goal: str = "") -> Node:
    points = ngettext("{count} point to spend", "{count} points to spend", check.points)
    return tray(
        _("Dice tray"),
        0,
        unrolled_dice(faces[:DICE]),
        reroll_prompt(check, faces),
        verdict(percent(chance(check)), "plain", [_("chance to pass"), goal and f" · {goal}"]),
        working(
            _path(check, check.step(), ()),
            _target(check, check.step(), check.points and points.format(count=check.points)),
        ),
    )


def result_working(result: CheckResult, influences: str = "") -> Node:
    check = result.check
    spent = ngettext(
        "{spent} of {count} point spent", "{spent} of {count} points spent", check.points
    )
    return working(
        _path(check, result.step, result.faces),
        _target(
            check,
            result.step,
            check.points and spent.format(spent=result.spent, count=check.points),
        ),
        *filter(None, [influences]),
    )


@cached
def _rolled_die(die: Die, small: bool) -> Markup:
    if die.dropped:
        look, mark, word = "dropped", "–", _("dropped")
    elif die.success:
        look, mark, word = "hit", "✓", _("success")
    else:
        look, mark, word = "miss", "✕", _("miss")
    if small:
        caption = f"{mark} −{die.spent}" if die.spent else mark
    else:
        caption = f"{mark} −{die.spent} → {die.lowered_to}" if die.spent else f"{mark} {word}"
    natural = {1: " one", SIDES: " twenty"}.get(die.face, "")
    return _die(look + natural, die.face, caption)


def _path(check: Check, step: Difficulty, faces: tuple[int, ...]) -> str:
    """From the named difficulty to the one that counts, with the reason for each move."""
    path = check.difficulty.label
    if check.penalty:
        why = _("penalties {percent}%").format(percent=signed(check.penalty))
        path += _leg(check.difficulty, check.start, [why])
    reasons = [terms(Effect("steps", check.steps))] if check.steps else []
    if check.ceiling:
        reasons.append(terms(Effect("ceiling", of=check.ceiling)))
    if check.combat:
        reasons.append(_("in combat"))
    else:
        if check.ability_shift:
            reasons.append(_("ability {level}").format(level=check.points))
        if ones := faces.count(1):
            reasons.append(ngettext("a 1", "{count} ones", ones).format(count=ones))
        if twenties := faces.count(SIDES):
            reasons.append(ngettext("a 20", "{count} twenties", twenties).format(count=twenties))
    return path + (_leg(check.start, step, reasons) if reasons else "")


def _leg(start: Difficulty, end: Difficulty, reasons: list[str]) -> str:
    return f"{'' if start == end else ' → ' + end.label} ({', '.join(reasons)})"


def _target(check: Check, step: Difficulty, points: str | int) -> Node:
    modifier = step.modifier
    sum_ = (
        f"{check.attribute} {'−' if modifier < 0 else '+'} {abs(modifier)} = " if modifier else ""
    )
    return [
        _("Target"),
        f" {sum_}",
        h.b[plain(check.attribute + modifier)],
        f" · {points}" if points else "",
    ]


@cached
def _die(look: str, face: int | str, caption: str) -> Node:
    picture = h.svg(".die", viewBox="0 0 100 100", role="img", aria_label=face)[
        h.path(d="M50 2 92 26V74L50 98 8 74V26Z"),
        h.path(
            d="M50 20 79 69H21ZM50 2V20L8 26 21 69 8 74M50 20 92 26 79 69 92 74M21 69 50 98 79 69"
        ),
        h.text(x=50, y=63)[face],
    ]
    return h.figure(class_=f"ns-die {look}")[picture, h.figcaption[caption]]


def opposed_tray(entry: Opposed, step: int) -> Node:
    rolls = zip(entry.names, entry.sides, strict=True)
    return tray(
        _("Dice tray"),
        step,
        verdict(entry.verdict, "plain" if entry.winner == "draw" else "good"),
        working(entry.remark),
        h.div(".ns-opposed")[[_side_result(name, roll) for name, roll in rolls]],
    )


def _side_result(name: str, roll: Roll | Called) -> Node:
    if isinstance(roll, Called):
        return h.div[h.p[h.strong[name], " ", roll.score], working(roll.detail)]
    result = roll.working()
    score = roll.verdict if result.triumph or result.disaster else roll.score
    return h.div[
        rolled_dice(result, small=True),
        h.p[h.strong[name], " ", h.span(class_=roll.tone)[score]],
        result_working(result, roll.influences),
    ]
