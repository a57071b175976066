"""The rules of a fight in brief. The tables are drawn from the rules themselves."""

from ashneon.core.text import plain, signed
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.fight.widgets import segments_words
from ashneon.games.neuroshima.rules.combat import SEGMENTS
from ashneon.games.neuroshima.rules.hits import LOCATIONS
from ashneon.games.neuroshima.rules.melee import CALLED_STRIKES
from ashneon.games.neuroshima.rules.ranges import (
    BANDS,
    CALLED_SHOTS,
    CIRCUMSTANCES,
    COVERS,
    RANGE_CLASSES,
    Penalty,
)
from ashneon.games.neuroshima.rules.turn import ACTIONS
from ashneon.games.neuroshima.rules.wounds import PLACES
from ashneon.games.neuroshima.ruleset.rule_widgets import figures, rule
from ashneon.kit.markup import Node


def simple_rules() -> Node:
    order = _("One Agility test each: most successes first, then Agility. One action a turn.")
    shot = _("A test of the weapon’s ability, at the GM’s difficulty. Reloading is an action.")
    bout = _("An opposed test of Brawling or Melee weapons. A winner who passed wounds the loser.")
    damage = _("The weapon’s, and a grade more with three successes. Another 1d20 says where.")
    return [
        rule(_("Initiative"), order),
        rule(_("Shooting"), shot),
        rule(pgettext("kind of fight", "Melee"), bout),
        rule(_("Damage"), damage),
    ]


def round_rules() -> Node:
    def taking(segments: int) -> str:
        return ", ".join(_(a.name).lower() for a in ACTIONS.values() if a.segments == segments)

    order = _(
        "One open Agility test for the whole fight. A round is three segments, each in order."
    )
    pool = _("An ability is a pool of points for the round. Two abilities give half each.")
    return [
        rule(_("Initiative"), f"{order} {pool}"),
        [rule(segments_words(count), f"{taking(count)}.") for count in range(1, SEGMENTS + 1)],
    ]


def shooting_rules() -> Node:
    def bands(penalties: tuple[int, ...]) -> str:
        last = dict(zip(penalties, BANDS, strict=False))
        return ", ".join(f"{metres}\xa0m:\xa0{plain(percent)}%" for percent, metres in last.items())

    shot = _(
        "Roll 1d20, and one more per segment of aiming. The lowest hits at the target or under."
    )
    burst = _("One hit, and one more per success point, up to the rounds fired.")
    jam = _("On the gun’s jam number or more, roll 1d20: 1–10 stuck, 11–18 damaged, 19–20 broken.")
    covers = (Penalty(each.name, each.percent) for each in COVERS.values() if each.percent)
    penalties = (*covers, *CIRCUMSTANCES.values())
    return [
        rule(_("Shooting"), shot),
        rule(_("Bursts"), burst),
        rule(_("Jams"), jam),
        [
            rule(_(each.name), bands(each.by_band) or f"{each.per_metre}% / m")
            for each in RANGE_CLASSES.values()
        ],
        figures((_("Circumstances"), "%"), ((_(p.name), signed(p.percent)) for p in penalties)),
    ]


def hit_rules(*, calls: bool = True) -> Node:
    lows = (1, *(highest + 1 for highest in LOCATIONS.values()))
    rows = (
        (_(PLACES[place]), f"{low}–{high}", f"{CALLED_SHOTS[place]}%", f"{CALLED_STRIKES[place]}%")
        for low, (place, high) in zip(lows, LOCATIONS.items(), strict=False)
    )
    headings = _("Location"), _("A die"), _("Called shot"), _("Called strike")
    columns = len(headings) if calls else 2
    hit = _("The head adds a grade. Armour takes off its reduction, less the penetration.")
    enemy = _("Wounds weigh 1, 3, 9 and 27, and kill at the damage limit. There is no pain test.")
    return [
        figures(headings[:columns], (row[:columns] for row in rows)),
        rule(_("A hit"), hit),
        rule(_("Enemies"), enemy),
    ]


def melee_rules() -> Node:
    bout = _(
        "Both roll 3d20 and play a die a segment. A success against a failure is the attacker’s "
        "hit, or wins the defender the advantage."
    )
    combined = _("Two or three successes at once, for more damage. Only as many stop it.")
    several = _("The others’ strikes meet free dice, at a target lowered by their number.")
    berserk = _("Never defends, and strikes even without the advantage.")
    return [
        rule(pgettext("kind of fight", "Melee"), bout),
        rule(_("Combined strike"), combined),
        rule(_("Several opponents"), several),
        rule(_("Berserker"), berserk),
        rule(_("Fury"), _("+2 in attack. Losing the advantage is also a hit taken") + "."),
        rule(
            _("Full defence"),
            _("+2 in defence. The advantage takes two won segments in a row") + ".",
        ),
        rule(_("Flight"), _("The one who flees takes a sure hit of the foe’s first damage.")),
    ]
