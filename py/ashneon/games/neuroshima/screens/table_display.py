"""The order and the last roll, as players may see them."""

from collections.abc import Sequence

from ashneon.core.log import Entry, in_words, worded
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import stats
from ashneon.games.neuroshima.model.entries import Tested
from ashneon.games.neuroshima.model.fight_entries import (
    DEEDS,
    MeleeRolled,
    ShotRolled,
    Struck,
    Wounded,
)
from ashneon.games.neuroshima.model.public_order import PublicFighter, PublicOrder, public_order
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.model.wounds import wound_label
from ashneon.games.neuroshima.rules.wounds import PAIN_ABILITY
from ashneon.games.neuroshima.screens.widgets.dice import unrolled_dice
from ashneon.games.neuroshima.screens.widgets.fighters import CONDITIONS, moment_words
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.display import DisplayScreen, PublicRoll, display_order, display_row
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node


class TableDisplay(DisplayScreen[Table], tag="display"):
    def order(self, table: Table) -> Node:
        return order_view(public_order(table)) if table.fight else None

    def gm_screen(self) -> Screen:
        return screens.FightScreen()

    def public_roll(self, entry: Entry, later: Sequence[Entry]) -> PublicRoll | None:
        """Faces and verdicts only: a target would give away an enemy's numbers."""
        wounds = ", ".join(
            wound_label(each.grade, each.place, each.bruise)
            for each in reversed(later)
            if isinstance(each, Wounded) and each.grade
        )
        if isinstance(entry, ShotRolled):
            title, verdict, _working, tone = worded(entry)
            return PublicRoll(title, _faces(entry.faces), verdict, tone, wounds)
        if isinstance(entry, Struck):
            title, verdict, _working, tone = worded(entry)
            sides = [h.div[_faces(faces)] for faces in (entry.attack, entry.defence) if faces]
            return PublicRoll(title, h.div(".sides")[sides], verdict, tone, wounds)
        if isinstance(entry, MeleeRolled):
            sides = [h.div[h.p[in_words(each.who)], _faces(each.faces)] for each in entry.sides]
            return PublicRoll(_("Melee dice"), h.div(".sides")[sides], "", "plain")
        if isinstance(entry, Tested) and not _follows_a_wound(entry):
            roll = entry.roll
            title = f"{roll.who} · {stats.label(roll.stat)}" if roll.who else _("Test")
            return PublicRoll(title, _faces(roll.faces), roll.verdict, roll.tone, roll.score)
        return None


def _follows_a_wound(entry: Tested) -> bool:
    """Such a test would push the shot that caused it off the display."""
    return entry.roll.stat == PAIN_ABILITY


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
    return display_row(fighter.name, place, fighter.cue, look, badge, doing)
