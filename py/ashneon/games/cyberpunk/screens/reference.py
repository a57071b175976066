"""The rules on one screen, as this table plays them."""

from ashneon.core.words import N_, _, pgettext
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.screens.widgets.dice import die
from ashneon.kit import tags as h
from ashneon.kit.controls import icon
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note
from ashneon.kit.markup import Node

_SIXES = {
    "again": N_("A 6 earns another die, and so does every 6 after it."),
    "once": N_("A 6 in the first throw earns another die."),
    "never": N_("Sixes are not rerolled."),
}


def _topic(sign: Node, title: str, *lines: str) -> Node:
    return h.div[h.dt[sign, title], h.dd[" ".join(lines)]]


class Reference(GameScreen[Table], tag="rules"):
    def draw(self, scene: Scene[Table]) -> Page:
        rulings = scene.table.rulings
        topics = [
            _topic(
                die(6),
                _("Pool"),
                _("Throw attribute + skill in d6. Each 5 or 6 is a success."),
                _(_SIXES[rulings.sixes]),
                _("The difficulty is the number of successes needed."),
            ),
            _topic(
                die(1),
                _("Botch"),
                _("More 1s than successes: no successes count, and the GM sets a penalty."),
                _("Rerolled 1s count too.")
                if rulings.ones_count
                else _("Rerolled 1s do not count."),
            ),
            _topic(
                icon("swords"),
                _("Initiative"),
                _("d6 + both Prowesses, highest first. Ties: higher Prowesses, then a roll-off."),
                _("Roll it each round.")
                if rulings.initiative == "round"
                else _("Roll it once a fight."),
            ),
            _topic(
                icon("crosshair"),
                _("Attack"),
                _(
                    "Attribute + weapon skill + damage dice, against attribute + Dodge (up close, "
                    "Melee or Brawl will do). The lead in successes is the damage. A tie sets "
                    "off the weapon's effect."
                ),
            ),
            _topic(
                icon("skull"),
                pgettext("topic", "Dying"),
                _(
                    "With every box filled you last one turn per point of Physical Resistance. On "
                    "each, roll a d6: 5 or 6 makes you stable. Healing a box puts you back up."
                ),
            ),
            _topic(
                icon("heart-pulse"),
                _("First aid"),
                _(
                    "Someone else rolls attribute + First Aid. Three successes heal one box, plus "
                    "one per success above your Physical Resistance. Once only, until you are "
                    "hurt again."
                ),
            ),
        ]
        return Page(
            title=_("Rules in brief"),
            tab="table",
            body=[
                h.dl(".columns.reference")[topics],
                note(_("An independent playtest game, not R. Talsorian's Cyberpunk 2020 or RED.")),
            ],
        )
