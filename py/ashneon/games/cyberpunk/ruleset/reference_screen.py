"""The rules on one screen, as this table plays them."""

from ashneon.core.words import N_, _, pgettext
from ashneon.games.cyberpunk.model.rulings import RULINGS, Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.dice_widgets import die
from ashneon.games.cyberpunk.ruleset.addresses import Reference
from ashneon.kit import tags as h
from ashneon.kit.controls import icon
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node

_SIXES = {
    "again": N_("A 6 earns another die, and so does every 6 after it."),
    "once": N_("A 6 in the first throw earns another die."),
    "never": N_("Sixes are not rerolled."),
}
_BOTCHES = {
    "more": N_("More 1s than successes: no successes count, and the GM sets a penalty."),
    "bare": N_("A 1 with no success at all: the roll fails, and the GM sets a penalty."),
    "half": N_("1s on half the pool or more: no successes count, and the GM sets a penalty."),
    "none": N_("This table plays without botches: a 1 is just no success."),
}
_DAMAGE = {
    "dice": N_(
        "Attribute + weapon skill + damage dice, against attribute + Dodge (up close, "
        "Melee or Brawl will do). The lead in successes is the damage."
    ),
    "points": N_(
        "Attribute + weapon skill, against attribute + Dodge (up close, Melee or Brawl will "
        "do). A hit does the lead in successes plus the weapon's damage value."
    ),
}
_TIES = {
    "defender": N_("A tie sets off the weapon's effect."),
    "attacker": N_("A tie counts as a lead of one, and sets off the weapon's effect."),
}


def _topic(sign: Node, title: str, *lines: str) -> tuple[Node, str, str]:
    return sign, title, " ".join(filter(None, lines))


def topics(rulings: Rulings) -> list[tuple[Node, str, str]]:
    pool = _("Throw attribute + skill in d6. A die succeeds on {faces}.")
    rerolled = _("Rerolled 1s count too.") if rulings.ones_count else _("Rerolled 1s do not count.")
    aid = _(
        "Someone else rolls attribute + First Aid at difficulty {needed}. That heals one box, plus "
        "one per success above your Physical Resistance. Once only, until you are hurt again."
    )
    return [
        _topic(
            die(6),
            _("Pool"),
            pool.format(faces=RULINGS["success"].answer(rulings.success)),
            _(_SIXES[rulings.sixes]),
            _("The difficulty is the number of successes needed."),
        ),
        _topic(
            die(1),
            _("Botch"),
            _(_BOTCHES[rulings.botch]),
            rerolled if rulings.botch in ("more", "half") else "",
        ),
        _topic(
            icon("swords"),
            _("Initiative"),
            _("d6 + both Prowesses, highest first. Ties: higher Prowesses, then a roll-off."),
            _("Roll it each round.")
            if rulings.initiative == "round"
            else _("Roll it once a fight."),
        ),
        _topic(icon("crosshair"), _("Attack"), _(_DAMAGE[rulings.damage]), _(_TIES[rulings.ties])),
        _topic(
            icon("skull"),
            pgettext("topic", "Dying"),
            _(
                "With every box filled you last one turn per point of Physical Resistance. On "
                "each, roll a d6: 5 or 6 makes you stable. Healing a box puts you back up."
            ),
        ),
        _topic(icon("heart-pulse"), _("First aid"), aid.format(needed=rulings.aid)),
    ]


@draws(Reference)
def draw(screen: Reference, scene: Scene[Table]) -> Page:
    return Page(
        title=_("Rules in brief"),
        tab="table",
        body=[
            h.dl(".columns.reference")[
                [
                    h.div[h.dt[sign, title], h.dd[text]]
                    for sign, title, text in topics(scene.table.rulings)
                ]
            ],
            note(_("An independent playtest game, not R. Talsorian's Cyberpunk 2020 or RED.")),
        ],
    )
