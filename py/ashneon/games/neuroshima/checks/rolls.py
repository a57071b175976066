"""A test that is set up, thrown and read."""

from ashneon.core.dice import Dice, throw
from ashneon.core.log import logged_name
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks import choices
from ashneon.games.neuroshima.checks.entries import (
    MAX_NAMED,
    Roll,
)
from ashneon.games.neuroshima.checks.penalties import effect_names, spent_by
from ashneon.games.neuroshima.effects.sources import after_spending
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE, SIDES, after_reroll, dice_to_reroll, resolve


def rolled(setup: choices.Setup, dice: Dice, faces: tuple[int, ...], open_test: bool) -> Roll:
    """The test on the real dice in `faces`, or on the app's when there are none."""
    thrown = faces[:DICE] or throw(dice, DICE, SIDES)
    more = dice_to_reroll(setup.check, thrown, open_test=open_test)
    again = faces[DICE : DICE + more]
    again += throw(dice, more - len(again), SIDES)
    result = resolve(setup.check, after_reroll(thrown, again), open_test=open_test)
    first, second, third = result.faces
    usual = setup.card and stats.attribute_of(setup.card, setup.stat)
    return Roll(
        faces=(first, second, third),
        target=result.target,
        successes=result.successes,
        passed=result.passed,
        points=result.success_points,
        who=logged_name(setup.card) if setup.card else "",
        stat=setup.stat,
        real_dice=bool(faces),
        card=setup.card.id if setup.card else "",
        instead=None if setup.attribute == usual else setup.attribute,
        effects=effect_names(setup.counted)[:MAX_NAMED],
        rerolled=thrown if again else (),
        **setup.check._asdict(),
    )


def spent(table: Table, setup: choices.Setup, roll: Roll) -> Table:
    """After the roll has used up what was once a game session."""
    keys = spent_by(setup.counted, rerolled=bool(roll.rerolled))
    if not (setup.card and keys):
        return table
    return table.with_card(after_spending(table.card(setup.card.id), keys))
