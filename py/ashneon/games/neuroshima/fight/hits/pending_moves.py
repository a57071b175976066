"""Putting hits before the GM."""

from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.effects.sources import ready_effects
from ashneon.games.neuroshima.fight.real_dice_moves import Roller
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.fight import Blow, Pending, WoundTest
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.play.fight.model import running


def waiting(table: Table) -> Pending:
    pending = running(table.fight).pending
    if pending is None:
        raise Refusal("no_hit", _("No hit is waiting."))
    return pending


def with_pending(table: Table, pending: Pending, roller: Roller | None = None) -> Table:
    """With the app's dice, each wound's tests are rolled now, so the GM sees all that will land.

    They are rolled whether or not the wound calls for them, since its grade may yet be changed.
    """

    def rolled(test: WoundTest, dice: int) -> WoundTest:
        if roller is None or roller.takes_faces or len(test.faces) >= dice:
            return test
        return replace(test, faces=test.faces + roller.throw(dice - len(test.faces), ""))

    def tested(blow: Blow) -> Blow:
        victim = table.card(blow.victim)
        rerolls = any(
            each.effect.kind == "reroll"
            for each in ready_effects(victim)
            if not each.effect.is_switch
        )
        dice = 2 * DICE if rerolls else DICE
        pain = rolled(blow.pain, 0 if isinstance(victim, Enemy) else dice)
        return replace(blow, pain=pain, faint=rolled(blow.faint, dice * table.rulings.knockouts))

    pending = replace(pending, blows=tuple(map(tested, pending.blows)))
    fight = running(table.fight).spend(pending.card)
    return replace(table, fight=replace(fight, pending=pending))
