"""The order and the last roll, as players may see them."""

from collections.abc import Iterable, Sequence

from ashneon.core.log import Entry, in_words, worded
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.dice_widgets import dice_row, unrolled_dice
from ashneon.games.neuroshima.checks.entries import GroupTested, Roll, SeenRoll, Tested, TestSeen
from ashneon.games.neuroshima.checks.opposed_entries import OpposedTest
from ashneon.games.neuroshima.fight.addresses import FightScreen
from ashneon.games.neuroshima.fight.aftermath import aftermath_of
from ashneon.games.neuroshima.fight.entries import (
    DEEDS,
    MeleeRolled,
    ShotRolled,
    Struck,
    Wounded,
)
from ashneon.games.neuroshima.fight.order.public_order import (
    PublicFighter,
    PublicOrder,
    public_order,
)
from ashneon.games.neuroshima.fight.widgets import CONDITIONS, moment_words
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.reputation.entries import ReputationTested
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.play.fight.display_widgets import DisplayScreen, PublicRoll, display_order, display_row

MAX_MEMBERS = 6
MAX_WOUNDS = 3


class TableDisplay(DisplayScreen[Table], tag="display"):
    def order(self, table: Table) -> Node:
        return order_view(public_order(table)) if table.fight else None

    def gm_screen(self) -> Screen:
        return FightScreen()

    def public_roll(self, step: Sequence[Entry], later: Sequence[Entry]) -> PublicRoll | None:
        struck = [each for each in step if isinstance(each, ShotRolled | Struck)]
        if struck:
            return _attack(struck[-1], [*step, *later])
        # The tests that a wound calls for would push the attack that caused it off the display.
        if any(isinstance(each, Wounded) for each in step):
            return None
        tests = [each.roll for each in step if isinstance(each, Tested)]
        match next((each for each in step if each.is_roll()), None):
            case MeleeRolled(sides):
                thrown = [(each.who, _faces(each.faces)) for each in sides]
                return PublicRoll(_("Melee dice"), _sides(thrown), "", "plain")
            case OpposedTest() as opposed:
                dice = (_judged(s) if isinstance(s, SeenRoll) else s.score for s in opposed.sides)
                rolls = _sides(zip(opposed.names, dice, strict=True))
                return PublicRoll(worded(opposed).title, rolls, opposed.verdict, "plain")
            case ReputationTested() as reputation:
                return PublicRoll(reputation.who, _judged(reputation), *reputation.verdict())
            case GroupTested() as group:
                members = [(roll.who, _judged(roll)) for roll in tests[:MAX_MEMBERS]]
                title, verdict, _working, tone = worded(group)
                return PublicRoll(title, _sides(members), verdict, tone)
            case Tested(roll) | TestSeen(roll):
                return PublicRoll(
                    roll.seen().title, _judged(roll), roll.verdict, roll.tone, roll.score
                )
        return None


def _attack(entry: ShotRolled | Struck, since: Sequence[Entry]) -> PublicRoll:
    title, verdict, _working, tone = worded(entry)
    wounds = [
        wound_label(each.grade, each.place, each.bruise)
        for each in aftermath_of(entry, since)
        if isinstance(each, Wounded) and each.grade
    ]
    aside = ", ".join(wounds[:MAX_WOUNDS]) + ("…" if wounds[MAX_WOUNDS:] else "")
    if isinstance(entry, ShotRolled):
        return PublicRoll(title, _faces(entry.faces), verdict, tone, aside)
    sides = ((entry.who, entry.attack), (entry.whom, entry.defence))
    dice = _sides((name, _faces(faces)) for name, faces in sides if faces)
    return PublicRoll(title, dice, verdict, tone, aside)


def _sides(sides: Iterable[tuple[str, Node]]) -> Node:
    return h.div(".sides")[[h.div[h.p[in_words(name)], dice] for name, dice in sides]]


def _judged(roll: SeenRoll | ReputationTested) -> Node:
    """Without the points spent on each."""
    if not isinstance(roll, Roll | ReputationTested):
        return _faces(roll.faces)
    return dice_row((die._replace(lowered_to=die.face) for die in roll.working().dice), small=True)


def _faces(faces: tuple[int, ...]) -> Node:
    return unrolled_dice(faces, len(faces))


def order_view(public: PublicOrder) -> Node:
    named = {fighter.cue: fighter.name for fighter in public.order}
    rows = [_row(place, fighter) for place, fighter in enumerate(public.order, 1)]
    return display_order(moment_words(public.round, public.segment), named, rows)


@cached
def _row(place: int, fighter: PublicFighter) -> Node:
    condition = fighter.condition
    penalty = f" {fighter.penalty}%" if fighter.penalty and condition != "dead" else ""
    badge = h.span(class_=f"badge {condition}")[_(CONDITIONS[condition]), penalty]
    doing = fighter.doing and h.span(".badge.ns-doing")[_(DEEDS[fighter.doing])]
    look = f"{condition} enemy" if fighter.enemy else condition
    return display_row(
        fighter.name, place, fighter.cue, look, badge, doing, conditions=fighter.conditions
    )
